//! The [`Profile`], kept in step with storage and so with other tabs. `docs/formats.md` describes
//! each stored value.
//!
//! Settings, records, games and replays have keys of their own, so one bad value takes no other
//! with it. A value that cannot be read is kept aside and reported as a [`Problem`].

mod area;
mod current;
mod document;
mod drawing;
mod entry;
mod export;
mod game;
mod games;
mod kept;
mod migration;
mod names;
mod problem;
mod records;
mod replays;
mod settings;
mod unfinished;
mod version1;

pub use area::Storage;
pub use export::Export;
pub use game::{GameToSave, SavedGame};
pub use names::PREFIX;
pub use problem::{Problem, Subject};

use area::StorageArea;
use current::Current;
use document::Document;

use crate::engine::Mode;
use crate::envelope::Fault;
use crate::profile::{Entry, ExtraFields, Profile, Records, Settings, Standing, Summary};
use crate::replay::{Marks, Moment, Run};

pub struct Store {
    area: StorageArea,
    profile: Profile,
    /// Tells this tab's saves from those of others.
    tab: u32,
    /// As this tab last read or wrote it.
    seen: Current,
    /// How far the game in progress is saved.
    saved: Option<(Moment, Marks)>,
    extra_of_game: ExtraFields,
}

impl Store {
    /// Nothing is read until [`Store::refresh`].
    pub fn new(storage: Box<dyn Storage>, tab: u32) -> Self {
        let (profile, seen, saved, extra_of_game) = Default::default();
        Self { area: StorageArea::new(storage), profile, tab, seen, saved, extra_of_game }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Reads whatever other tabs have stored. `when` is today's date, in milliseconds since 1970.
    pub fn refresh(&mut self, when: u64) {
        kept::load_settings(&mut self.area, &mut self.profile.settings);
        self.change_records(&mut |_| {});
        self.profile.games = games::list(&mut self.area);
        migration::take_in_version_1(&mut self.area, &mut self.profile, when);
    }

    /// Another tab has stored `name`, which this one may hold only in memory.
    pub fn make_way_for(&mut self, name: &str) {
        if let Some(text) = self.area.forget(name).filter(|_| name == names::RECORDS) {
            let unstored = records::read(&Document::parse(&text, records::VERSION)).value;
            self.change_records(&mut |records| records.take_in(&unstored, &Records::default()));
        }
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.area.take_problems()
    }

    /// A change made through this lasts only as long as the tab, until [`Store::save_settings`].
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.profile.settings
    }

    pub fn save_settings(&mut self) {
        kept::save_settings(&mut self.area, &self.profile.settings);
    }

    /// Enters a game in the records as it stands, with its replay.
    pub fn enter(&mut self, game: GameToSave) -> Standing {
        self.enter_run(game.summary, game.run.encode())
    }

    /// With its replay.
    pub fn delete_result(&mut self, id: u32) {
        self.change_records(&mut |records| records.delete(id));
    }

    pub fn has_replay(&self, entry: &Entry) -> bool {
        replays::has(&self.area, entry.id)
    }

    pub fn load_replay(&self, id: u32) -> Option<Result<Run, Fault>> {
        replays::load(&self.area, id)
    }

    pub fn export(&mut self) -> String {
        export::write(&mut self.area, &self.profile)
    }

    /// Adds a file's records, replays and games, and returns the id that its newest game has here.
    pub fn import(&mut self, mut export: Export) -> Option<u32> {
        export.drawing.take().into_iter().for_each(|text| self.take_in_drawing(text));
        self.change_records(&mut |records| records.take_in(&export.records, &Records::default()));
        let newest = export.add_runs(&mut self.area, &mut self.profile);
        self.trim_games();
        newest
    }

    /// On top of whatever other tabs have stored.
    pub fn change_records(&mut self, change: &mut dyn FnMut(&mut Records)) {
        kept::change_records(&mut self.area, &mut self.profile.records, change);
    }

    fn enter_run(&mut self, summary: Summary, run_text: String) -> Standing {
        let (entry, mut standing, mut is_new) = (summary.entry, Standing::default(), false);
        if entry.tally.pieces == 0 || summary.is_partial {
            return standing;
        }
        self.change_records(&mut |records| {
            standing = records.standing(&entry);
            is_new = records.add_latest(entry);
            if entry.is_ranked() && entry.category.mode == Mode::Daily {
                records.add_daily(summary.seed, summary.seed);
            }
        });
        if is_new {
            replays::save(&mut self.area, entry.id, run_text);
        }
        Standing { is_record: is_new && standing.is_record, ..standing }
    }
}
