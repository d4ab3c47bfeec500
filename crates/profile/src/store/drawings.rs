//! The editor's drawings, each under a key of its own. The store knows their pages only as text.

use encoding::envelope::{self, ReadError};

use super::area::Owner;
use super::document::{Document, Writer, wide_number};
use super::names::{DRAWING, numbered};
use super::{Store, Subject};
use crate::SavedDrawing;

pub const VERSION: u32 = 3;
/// Version 2 had one drawing, and the one that it had replaced.
const OLD_NAMES: [&str; 2] = ["v2.drawing-before", "v2.drawing"];

impl Store {
    /// The one that was changed last comes first.
    pub fn drawings(&mut self) -> Vec<SavedDrawing> {
        self.upgrade_drawings();
        let mut drawings: Vec<_> =
            self.area.numbers(DRAWING).into_iter().filter_map(|id| self.drawing(id)).collect();
        drawings.sort_unstable_by_key(|it| std::cmp::Reverse((it.when, it.identity)));
        drawings
    }

    pub fn drawing(&mut self, id: u32) -> Option<SavedDrawing> {
        let loaded = read(&Document::parse(&self.area.get(&numbered(DRAWING, id))?, VERSION));
        loaded.map(|it| SavedDrawing { id, ..it }).map_err(|error| self.set_drawing_aside(id, error)).ok()
    }

    /// Stores a change to `drawing`. If another tab has changed it since this one read it, both are kept:
    /// this one takes `spare_id`.
    pub fn save_drawing(&mut self, drawing: &mut SavedDrawing, owner: Owner, spare_id: u32, when: u64) {
        match self.drawing(drawing.id) {
            Some(stored) if stored.identity != drawing.identity => drawing.id = spare_id,
            _ => self.note_change(drawing.item(), when),
        }
        drawing.note_change(when);
        self.area.set(&numbered(DRAWING, drawing.id), text(drawing), owner);
    }

    pub fn delete_drawing(&mut self, id: u32, when: u64) {
        let Some(item) = self.drawing(id).map(|drawing| drawing.item()) else { return };
        self.area.remove(&numbered(DRAWING, id));
        self.change_records(&mut |records| records.removals.delete(item, when));
    }

    /// For one that cannot be read.
    pub fn set_drawing_aside(&mut self, id: u32, error: ReadError) {
        self.area.set_aside(&numbered(DRAWING, id), Subject::Drawing, error);
    }

    /// Here, and not at the start of a visit, so that a first game does not carry it.
    fn upgrade_drawings(&mut self) {
        for (when, name) in (0..).zip(OLD_NAMES) {
            let Some(old) = self.area.get(name) else { continue };
            let drawing = SavedDrawing::of_text(old, when);
            let is_one_field =
                drawing.text.bytes().all(|it| it.is_ascii_alphanumeric() || b"._-".contains(&it));
            if let Some(error) = envelope::read_tag(&drawing.text, '.', 2)
                .err()
                .or((!is_one_field).then_some(ReadError::Damaged))
            {
                self.area.set_aside(name, Subject::Drawing, error);
                continue;
            }
            if !self.area.has(&numbered(DRAWING, drawing.id)) {
                self.area.set(&numbered(DRAWING, drawing.id), text(&drawing), Owner::Player);
                self.change_records(&mut |records| records.in_files.push(drawing.item()));
            }
            if self.area.is_all_stored() {
                self.area.remove(name);
            }
        }
    }
}

pub fn write(drawing: &SavedDrawing, writer: &mut Writer) {
    writer.number("id", drawing.id);
    writer.numbers("identity", &[drawing.identity]);
    writer.numbers("changed", &[drawing.when]);
    writer.field("name", &envelope::pack(&drawing.name));
    drawing.source.into_iter().for_each(|id| writer.number("source", id));
    writer.field("drawing", &drawing.text);
}

pub fn text(drawing: &SavedDrawing) -> String {
    let mut writer = Writer::new(VERSION);
    write(drawing, &mut writer);
    writer.finish()
}

pub fn read(document: &Document) -> Result<SavedDrawing, ReadError> {
    document.error.map_or(Ok(()), Err)?;
    let text = String::from(document.get("drawing").ok_or(ReadError::Damaged)?);
    if document.version < VERSION {
        return Ok(SavedDrawing::of_text(text, SavedDrawing::UNDATED));
    }
    let read = || {
        Some(SavedDrawing {
            id: document.number("id")?,
            identity: wide_number(document.get("identity")?)?,
            when: wide_number(document.get("changed")?)?,
            name: envelope::unpack(document.get("name")?)?,
            source: document.number("source"),
            text,
        })
    };
    read().ok_or(ReadError::Damaged)
}
