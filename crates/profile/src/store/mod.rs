//! The [`Profile`], kept in step with storage and so with other tabs. `docs/reference/formats.md` describes
//! each stored value.
//!
//! Settings, records, games, replays and drawings have keys of their own, so one bad value takes no other
//! with it. A value that cannot be read is kept aside and reported as a [`Problem`].

mod area;
mod current;
mod document;
mod drawings;
mod entry;
mod export;
mod game;
mod games;
mod history;
mod import;
mod imported;
mod kept;
mod merge;
mod migration;
mod names;
mod problem;
mod records;
mod replays;
mod results;
mod reviews;
mod settings;
mod totals;
mod unfinished;
mod version1;

use area::StorageArea;
pub use area::{Owner, Storage};
use current::Current;
use document::Document;
pub use export::Export;
pub use game::{GameToSave, SavedGame};
pub use import::{ImportPlan, ImportReport, Obstacle, Selection};
pub use imported::ImportedFile;
pub use names::PREFIX;
pub use problem::{Problem, Subject};
use replay::{Marks, Moment};

use crate::{Entry, ExtraFields, Item, Profile, Settings, Totals};

pub struct Store {
    area: StorageArea,
    profile: Profile,
    /// Tells this tab's saves from those of others.
    tab: u32,
    /// The id of this device's row of the totals. The first tab to count anything lends its own.
    device: u32,
    /// As this tab last read or wrote it.
    seen: Current,
    /// How far the game in progress is saved.
    saved: Option<(Moment, Marks)>,
    /// The game that this tab plays, and how much of it is in the totals.
    counted: Option<(u32, Totals)>,
    /// The results that are not yet in the daily sums, each with the earlier moment that it replaced.
    unsummed: Vec<(Entry, Option<Entry>)>,
    extra_of_game: ExtraFields,
}

/// Where the player is, for the next visit. None is exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Bookmark {
    /// The id of the drawing that the editor had open.
    #[strum(serialize = "v2.open-drawing")]
    Drawing,
    /// The practice that is under way.
    #[strum(serialize = "v2.practice")]
    Practice,
    /// The player has been told that the browser may clear its storage.
    #[strum(serialize = "v2.reminded")]
    Reminded,
    /// The slots of the pads that two players last had.
    #[strum(serialize = "v2.pads")]
    Pads,
}

impl Store {
    /// Reads the profile, and converts what earlier releases stored. `when` is the date, in milliseconds since 1970.
    pub fn open(storage: Box<dyn Storage>, tab: u32, when: u64) -> Self {
        let (profile, seen, saved, counted, unsummed, extra_of_game) = Default::default();
        let area = StorageArea::new(storage);
        let mut store =
            Self { area, profile, tab, device: tab.max(1), seen, saved, counted, unsummed, extra_of_game };
        store.load_and_upgrade(when);
        store
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Reads whatever other tabs have stored.
    pub fn refresh(&mut self) {
        self.load_settings();
        self.change_totals(&|_, _| {});
        self.change_records(&mut |_| {});
        self.profile.games = games::list(&mut self.area);
    }

    /// Another tab has stored `name`, which this one may hold only in memory.
    pub fn make_way_for(&mut self, name: &str) {
        if let Some(text) = self.area.forget(name).filter(|_| name == names::RECORDS) {
            let unstored = records::read(&Document::parse(&text, records::VERSION)).0.value;
            self.change_records(&mut |records| records.merge(&unstored));
        }
    }

    /// False while anything lasts only as long as the tab.
    pub fn is_all_stored(&self) -> bool {
        self.area.is_all_stored()
    }

    pub fn has_something_to_lose(&self) -> bool {
        let records = &self.profile.records;
        !records.entries().is_empty()
            || records.extra.iter().next().is_some()
            || self.area.has(Bookmark::Drawing.into())
            || !self.area.endings(names::IMPORTED).is_empty()
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.area.take_problems()
    }

    /// A change made through this lasts only as long as the tab, until [`Store::save_settings`].
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.profile.settings
    }

    /// For what is no part of the profile, and so must keep its keys clear of the [`PREFIX`].
    pub fn storage(&mut self) -> &mut dyn Storage {
        &mut *self.area.storage
    }

    pub fn bookmark(&self, bookmark: Bookmark) -> Option<String> {
        self.area.get(bookmark.into())
    }

    pub fn set_bookmark(&mut self, bookmark: Bookmark, value: Option<String>) {
        match value {
            Some(value) => self.area.set(bookmark.into(), value, Owner::Player),
            None => self.area.remove(bookmark.into()),
        }
    }

    /// Sees to it that an older copy of a game or a drawing, in a file, does not come back.
    fn note_change(&mut self, item: Item, when: u64) {
        if self.profile.records.in_files.contains(&item) {
            self.change_records(&mut |records| records.note_change(item, when));
        }
    }
}
