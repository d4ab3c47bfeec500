//! The game in progress and those that wait: which tab may save one, and when one leaves the list.

use super::current::Current;
use super::{GameToSave, Problem, SavedGame, Store, games};
use crate::envelope::Fault;
use crate::profile::{Entry, Summary};
use crate::replay::{Marks, Run, Scorecard};

impl Store {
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

    /// Of a round of versus, whether it waits on the list or is among the replays. It decodes the run, so ask once.
    pub fn scorecard_of(&self, entry: &Entry) -> Option<Scorecard> {
        if !entry.category.is_versus() {
            return None;
        }
        let waiting = games::run_text(&self.area, entry.id).map(|text| Run::decode(&text));
        waiting.or_else(|| self.load_replay(entry.id))?.ok()?.scorecard()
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
        self.extra_of_game = id.map(|id| games::extra_fields(&self.area, id)).unwrap_or_default();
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

    pub(super) fn trim_games(&mut self) {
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

    fn write_game(&mut self, game: Option<GameToSave>, is_paused: bool) {
        if let Some(game) = game {
            games::save(&mut self.area, &mut self.profile.games, game, &self.extra_of_game);
            self.mark_games_given_away_by(&game.summary);
        }
        self.saved = game.map(|game| (game.run.end(), game.run.marks));
        self.seen = Current::next(&self.area, self.tab, game.map(|game| game.run.id), is_paused);
        self.seen.save(&mut self.area);
    }

    fn mark_games_given_away_by(&mut self, game: &Summary) {
        let is_given_away = |other: &&Summary| other.entry.id != game.entry.id && game.gives_away(other);
        while let Some(id) = self.profile.games.all().iter().find(is_given_away).map(|it| it.entry.id) {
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
            self.enter_run(summary, run_text);
        }
    }
}
