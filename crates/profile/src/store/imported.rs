//! The games that were imported from TETR.IO and Jstris, each file under a key of its own. The store knows
//! their moves only as text.

use encoding::envelope::{Checksum, ReadError};

use super::area::Owner;
use super::document::{Document, Writer, wide_number};
use super::names::{IMPORTED, numbered};
use super::{Store, Subject};
use crate::{Item, ItemKind, identity};

pub const VERSION: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedFile {
    /// The checksum of `text`, so the same replay has the same id on every device.
    pub id: u32,
    /// When it was imported, in milliseconds since 1970.
    pub when: u64,
    pub text: String,
}

impl ImportedFile {
    pub fn new(text: String, when: u64) -> Self {
        Self { id: Checksum::default().extended(&text).value(), when, text }
    }

    /// What one side's review and habits are kept under.
    pub fn id_of_side(file: u32, round: usize, side: usize) -> u32 {
        file.wrapping_add((2 * round + side) as u32)
    }

    pub(super) fn item(&self) -> Item {
        ItemKind::Imported.item(identity(self.id, []))
    }
}

impl Store {
    /// The newest first.
    pub fn imported_files(&mut self) -> Vec<ImportedFile> {
        let mut files: Vec<_> =
            self.area.numbers(IMPORTED).into_iter().filter_map(|id| self.imported_file(id)).collect();
        files.sort_unstable_by_key(|it| std::cmp::Reverse((it.when, it.id)));
        files
    }

    pub fn imported_file(&mut self, id: u32) -> Option<ImportedFile> {
        let name = numbered(IMPORTED, id);
        let loaded = read(&Document::parse(&self.area.get(&name)?, VERSION));
        loaded.map_err(|error| self.area.set_aside(&name, Subject::Imported, error)).ok()
    }

    /// It never pushes out a replay of the player's own.
    pub fn add_imported_file(&mut self, file: &ImportedFile) {
        self.area.set(&numbered(IMPORTED, file.id), text(file), Owner::Other);
        if self.profile.records.removals.is_deleted(file.item()) {
            self.change_records(&mut |records| records.removals.bring_back(file.item(), file.when));
        }
    }

    pub fn delete_imported_file(&mut self, id: u32, when: u64) {
        let Some(file) = self.imported_file(id) else { return };
        self.area.remove(&numbered(IMPORTED, id));
        self.change_records(&mut |records| records.removals.delete(file.item(), when));
    }
}

pub fn write(file: &ImportedFile, writer: &mut Writer) {
    writer.number("id", file.id);
    writer.numbers("imported", &[file.when]);
    writer.field("moves", &file.text);
}

pub fn text(file: &ImportedFile) -> String {
    let mut writer = Writer::new(VERSION);
    write(file, &mut writer);
    writer.finish()
}

pub fn read(document: &Document) -> Result<ImportedFile, ReadError> {
    document.error.map_or(Ok(()), Err)?;
    let read =
        || Some(ImportedFile::new(document.get("moves")?.into(), wide_number(document.get("imported")?)?));
    read().filter(|file| document.number("id") == Some(file.id)).ok_or(ReadError::Damaged)
}
