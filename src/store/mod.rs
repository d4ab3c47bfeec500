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
mod version1;

pub use area::Storage;
pub use export::Export;
pub use game::{GameToSave, Rival, SavedGame};
pub use names::PREFIX;
pub use problem::{Problem, Subject};

use area::StorageArea;
use current::Current;
use document::Document;

use crate::engine::Mode;
use crate::envelope::Fault;
use crate::profile::{Entry, Profile, Records, Settings, Standing, Summary, UnknownFields};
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
    unknown_of_game: UnknownFields,
}

impl Store {
    /// Nothing is read until [`Store::refresh`].
    pub fn new(storage: Box<dyn Storage>, tab: u32) -> Self {
        let (profile, seen, saved, unknown_of_game) = Default::default();
        Self { area: StorageArea::new(storage), profile, tab, seen, saved, unknown_of_game }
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

    /// Enters a run in the records, with its replay.
    pub fn enter(&mut self, summary: Summary, run_text: String) -> Standing {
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

    /// Whether another tab has started, resumed or saved a game since this one last looked.
    pub fn has_newer_game(&self) -> bool {
        // Not `>`: the counter starts again when the value is cleared.
        Current::load(&self.area).is_some_and(|current| current.stamp != self.seen.stamp)
    }

    /// The game in progress as the last tab left it, and whether the player had paused it.
    pub fn load_current_game(&mut self) -> Option<(SavedGame, bool)> {
        self.seen = Current::load(&self.area).unwrap_or_default();
        self.saved = None;
        Some((self.load_game(self.seen.game?)?, self.seen.is_paused))
    }

    pub fn load_game(&mut self, id: u32) -> Option<SavedGame> {
        let game = games::load(&mut self.area, id);
        if game.is_none() {
            self.profile.games.remove(id);
        }
        game
    }

    /// For a game that turned out not to play as it was recorded.
    pub fn set_game_aside(&mut self, id: u32, fault: Fault) {
        games::set_aside(&mut self.area, id, fault);
        self.profile.games.remove(id);
    }

    /// Makes `game` the one in progress, and this tab its owner. The score of the game that it
    /// replaces counts as it stands, and that game waits on the list.
    pub fn claim_game(&mut self, game: Option<GameToSave>, is_paused: bool) {
        let id = game.map(|game| game.run.id);
        self.profile.games = games::list(&mut self.area);
        if let Some(replaced) = Current::load(&self.area).and_then(|it| it.game).filter(|&it| Some(it) != id)
        {
            self.leave_waiting(replaced);
        }
        self.unknown_of_game = id.map(|id| games::unknown_fields(&self.area, id)).unwrap_or_default();
        self.write_game(game, is_paused);
        game.inspect(|&game| games::save_rival(&mut self.area, game));
        self.trim_games();
    }

    /// Saves the game in progress if it has changed. A tab that has only read the game can change
    /// nothing but `is_paused`, and does not take the game from its owner by that.
    pub fn save_game(&mut self, game: GameToSave, is_paused: bool) {
        if self.seen.stamp.tab == self.tab && self.saved != Some((game.run.end(), game.run.marks)) {
            self.write_game(Some(game), is_paused);
        } else if self.seen.is_paused != is_paused {
            self.seen.is_paused = is_paused;
            self.seen.save(&mut self.area);
        }
    }

    /// Takes a game off the list, unless another tab is playing it on.
    pub fn remove_game(&mut self, id: u32) {
        if !(self.has_newer_game() && Current::load(&self.area).is_some_and(|it| it.game == Some(id))) {
            games::remove(&mut self.area, &mut self.profile.games, id);
        }
    }

    /// For the player who deletes it: no tab has it in progress after this.
    pub fn delete_game(&mut self, id: u32) {
        games::remove(&mut self.area, &mut self.profile.games, id);
        if Current::load(&self.area).is_some_and(|current| current.game == Some(id)) {
            self.write_game(None, false);
        }
        self.trim_games();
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

    fn write_game(&mut self, game: Option<GameToSave>, is_paused: bool) {
        if let Some(game) = game {
            games::save(&mut self.area, &mut self.profile.games, game, &self.unknown_of_game);
            self.mark_games_given_away_by(&game.summary);
        }
        self.saved = game.map(|game| (game.run.end(), game.run.marks));
        self.seen = Current::next(&self.area, self.tab, game.map(|game| game.run.id), is_paused);
        self.seen.save(&mut self.area);
    }

    fn mark_games_given_away_by(&mut self, game: &Summary) {
        while let Some(id) = self
            .profile
            .games
            .all()
            .iter()
            .find(|it| it.entry.id != game.entry.id && game.gives_away(it))
            .map(|it| it.entry.id)
        {
            self.leave_waiting(id);
            games::mark(&mut self.area, &mut self.profile.games, id, Marks::SEEN_AHEAD);
            self.profile.games.remove(id);
        }
    }

    fn leave_waiting(&mut self, id: u32) {
        let Some(&summary) = self.profile.games.get(id) else { return };
        if summary.entry.tally.pieces == 0 {
            games::remove(&mut self.area, &mut self.profile.games, id);
        } else if let Some(run_text) = games::run_text(&self.area, id) {
            self.enter(summary, run_text);
        }
    }

    fn trim_games(&mut self) {
        while let Some(&surplus) = self.profile.games.surplus(self.seen.game) {
            games::remove(&mut self.area, &mut self.profile.games, surplus.entry.id);
            if surplus.is_real_game() {
                self.area.tell(Problem::GameRemoved(surplus));
            }
        }
        games::remove_unused_rivals(&mut self.area);
        // What has just been removed may have been what filled the storage.
        self.area.store_remembered();
    }
}
