//! The game in progress and those that wait: which tab may save one, and when one leaves the list.

use encoding::envelope::ReadError;
use replay::{Marks, Run, Scorecard};

use super::current::Current;
use super::{GameToSave, Problem, SavedGame, Store, games, replays};
use crate::{Entry, Summary, Totals};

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
    pub fn set_game_aside(&mut self, id: u32, error: ReadError) {
        games::set_aside(&mut self.area, id, error);
        self.profile.games.remove(id);
    }

    /// Makes `game` the one in progress, and this tab its owner. The score of the game that it
    /// replaces counts as it stands, and that game waits on the list.
    pub fn claim_game(&mut self, game: Option<GameToSave>, is_paused: bool) {
        let id = game.map(|game| game.run.id);
        self.profile.games = games::list(&mut self.area);
        let replaced = Current::load(&self.area).and_then(|it| it.game).filter(|&it| Some(it) != id);
        replaced.inspect(|&id| self.leave_waiting(id));
        self.extra_of_game = id.map(|id| games::extra_fields(&self.area, id)).unwrap_or_default();
        // Whatever it holds already was counted where it was played.
        self.counted = game.map(|game| (game.run.id, Totals::of(&game.summary.entry)));
        self.write_game(game, is_paused);
        game.inspect(|&game| games::save_rival(&mut self.area, game));
        self.trim_games();
        if replaced.is_some_and(|id| self.profile.games.get(id).is_some())
            && let Some(&next) = self.next_to_leave().filter(|game| game.is_real_game())
        {
            self.area.tell(Problem::ListIsFull(next));
        }
    }

    /// The game that the next one to be left unfinished will push off the list, if that is full.
    pub fn next_to_leave(&self) -> Option<&Summary> {
        self.profile.games.next_to_leave(self.seen.game)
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
            self.note_game_changed(id, None);
            games::remove(&mut self.area, &mut self.profile.games, id);
        }
    }

    /// For the player who deletes it: no tab has it in progress after this.
    pub fn delete_game(&mut self, id: u32, when: u64) {
        let Some(item) = self.profile.games.get(id).map(Summary::item) else { return };
        games::remove(&mut self.area, &mut self.profile.games, id);
        self.change_records(&mut |records| records.removals.delete(item, when));
        if Current::load(&self.area).is_some_and(|current| current.game == Some(id)) {
            self.write_game(None, false);
        }
        self.trim_games();
    }

    /// Takes from a game that waits its right to a record. What it has earned so far is entered first.
    pub fn mark_game(&mut self, id: u32, mark: Marks) {
        self.leave_waiting(id);
        self.note_game_changed(id, None);
        games::mark(&mut self.area, &mut self.profile.games, id, mark);
        self.profile.games.remove(id);
        // Or a tab that has it open would play on without the mark.
        if Current::load(&self.area).is_some_and(|current| current.game == Some(id)) {
            Current::next(&self.area, 0, Some(!id), true).save(&mut self.area);
        }
    }

    /// So that a file has a result for every game that it holds.
    pub fn enter_game_in_progress(&mut self) {
        self.profile.games = games::list(&mut self.area);
        Current::load(&self.area).and_then(|current| current.game).inspect(|&id| self.enter_saved(id));
    }

    fn trim_games(&mut self) {
        while let Some(&surplus) = self.profile.games.surplus(self.seen.game) {
            let run_text = games::run_text(&self.area, surplus.entry.id);
            games::remove(&mut self.area, &mut self.profile.games, surplus.entry.id);
            if surplus.is_real_game() {
                // The replay from when it was left may have aged out while it waited.
                let mut is_entered = false;
                self.change_records(&mut |records| {
                    is_entered = !surplus.is_partial && records.add_again(surplus.entry)
                });
                if let Some(text) = run_text.filter(|_| is_entered) {
                    replays::save(&mut self.area, surplus.entry.id, text);
                }
                self.area.tell(Problem::GameRemoved(surplus));
            }
        }
        games::remove_unused_rivals(&mut self.area);
        // What has just been removed may have been what filled the storage.
        self.area.store_remembered();
    }

    pub(super) fn write_game(&mut self, game: Option<GameToSave>, is_paused: bool) {
        if let Some(game) = game.map(|game| self.as_listed(game)) {
            self.count_play(&game.summary.entry);
            self.note_game_changed(game.run.id, Some(&game.summary.entry));
            games::save(&mut self.area, &mut self.profile.games, game, &self.extra_of_game);
            self.mark_games_given_away_by(&game.summary);
        }
        self.saved = game.map(|game| (game.run.end(), game.run.marks));
        self.seen = Current::next(&self.area, self.tab, game.map(|game| game.run.id), is_paused);
        self.seen.save(&mut self.area);
    }

    /// A game that an import gave another id keeps its identity until it is played on.
    pub(super) fn as_listed<'a>(&self, mut game: GameToSave<'a>) -> GameToSave<'a> {
        let entry = &mut game.summary.entry;
        if let Some(listed) = self.profile.games.get(entry.id).filter(|it| it.entry.is_same_moment(entry)) {
            entry.identity = listed.entry.identity;
        }
        game
    }

    fn mark_games_given_away_by(&mut self, game: &Summary) {
        let is_given_away = |other: &&Summary| other.entry.id != game.entry.id && game.gives_away(other);
        while let Some(id) = self.profile.games.all().iter().find(is_given_away).map(|it| it.entry.id) {
            self.mark_game(id, Marks::SEEN_AHEAD);
        }
    }

    /// `next` is what takes its place, if anything does.
    fn note_game_changed(&mut self, id: u32, next: Option<&Entry>) {
        if let Some(&game) = self.profile.games.get(id)
            && next.is_none_or(|next| next.identity != game.entry.identity)
        {
            self.note_change(game.item(), next.unwrap_or(&game.entry).when);
        }
    }

    fn leave_waiting(&mut self, id: u32) {
        if self.profile.games.get(id).is_some_and(|game| game.entry.tally.pieces == 0) {
            games::remove(&mut self.area, &mut self.profile.games, id);
        }
        self.enter_saved(id);
    }

    fn enter_saved(&mut self, id: u32) {
        if let Some((&summary, run_text)) = self.profile.games.get(id).zip(games::run_text(&self.area, id)) {
            self.enter_run(summary, run_text);
        }
    }
}
