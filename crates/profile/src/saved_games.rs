//! The list of unfinished games, and its rules.

use engine::{Game, Mode};
use replay::{Marks, Run};

use super::{Entry, Item, ItemKind};

/// This many of the newest never leave to make room.
const SAFE: usize = 3;
/// A game with fewer pieces may be a slip of the finger.
const REAL_GAME_PIECES: u32 = 10;

/// Each has places of its own on the list, so neither an import nor other people's runs push out the
/// games that were played here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Here,
    /// It goes on from someone else's run.
    Received,
    /// Until it is continued.
    Imported,
}

impl Origin {
    /// Besides the game in progress.
    fn places(self) -> usize {
        if self == Origin::Imported { 50 } else { 10 }
    }
}

/// What is known of a saved game without playing it through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub entry: Entry,
    pub seed: u32,
    /// [`Game::pieces_dealt`](engine::Game::pieces_dealt).
    pub dealt: u32,
    /// The run came from elsewhere and is long, so the figures are only those of its first stretch.
    pub is_partial: bool,
    pub is_imported: bool,
}

impl Summary {
    pub fn of(run: &Run, game: &Game, when: u64) -> Self {
        Self {
            entry: Entry::of(run, game, when),
            seed: run.setup.seed(),
            dealt: game.pieces_dealt(),
            is_partial: false,
            is_imported: false,
        }
    }

    pub fn item(&self) -> Item {
        ItemKind::Game.item(self.entry.identity)
    }

    pub fn origin(&self) -> Origin {
        match (self.is_imported, self.is_own()) {
            (true, _) => Origin::Imported,
            (false, true) => Origin::Here,
            (false, false) => Origin::Received,
        }
    }

    /// Whether this game shows pieces that are still to come in `other`, which could yet set a record.
    /// Everyone may play a Daily's pieces as often as they like.
    pub fn gives_away(&self, other: &Self) -> bool {
        let (own, theirs) = (self.entry.category, other.entry.category);
        (self.seed, own.rule_set) == (other.seed, theirs.rule_set)
            && self.dealt > other.dealt
            && other.entry.marks.is_empty()
            && theirs.mode != Mode::Daily
    }

    pub fn is_real_game(&self) -> bool {
        self.entry.tally.pieces >= REAL_GAME_PIECES
    }

    fn is_own(&self) -> bool {
        !self.entry.marks.intersects(Marks::RECEIVED | Marks::COACH)
    }
}

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGames(Vec<Summary>);

impl SavedGames {
    pub fn all(&self) -> &[Summary] {
        &self.0
    }

    pub fn get(&self, id: u32) -> Option<&Summary> {
        self.0.iter().find(|game| game.entry.id == id)
    }

    /// What Continue offers.
    pub fn to_continue(&self) -> Option<&Summary> {
        let own = || self.0.iter().filter(|game| game.is_own());
        own().find(|game| game.is_real_game()).or_else(|| own().next()).or(self.0.first())
    }

    /// The game that must leave, if too many wait besides the one in play.
    pub fn surplus(&self, in_play: Option<u32>) -> Option<&Summary> {
        [Origin::Here, Origin::Received, Origin::Imported]
            .into_iter()
            .find_map(|it| self.leaving(it, in_play, 0))
    }

    /// The game that will leave when the player next leaves one unfinished, if the list is full.
    pub fn next_to_leave(&self, in_play: Option<u32>) -> Option<&Summary> {
        self.leaving(Origin::Here, in_play, 1)
    }

    fn leaving(&self, origin: Origin, in_play: Option<u32>, newcomers: usize) -> Option<&Summary> {
        let waiting: Vec<_> =
            self.0.iter().filter(|game| Some(game.entry.id) != in_play && game.origin() == origin).collect();
        let is_imported = origin == Origin::Imported;
        let may_leave = waiting.get(if is_imported { 0 } else { SAFE - newcomers }..)?;
        // Of equal games the oldest. An import has no age to go by, and must choose the same each time.
        let worth = |it: &&&Summary| (it.entry.tally.pieces, if is_imported { it.entry.identity } else { 0 });
        may_leave
            .iter()
            .rev()
            .min_by_key(worth)
            .copied()
            .filter(|_| waiting.len() + newcomers > origin.places())
    }

    /// The order that makes the game `id` the newest.
    pub fn newest_order(&self, id: u32) -> u64 {
        self.0.first().map_or(0, |newest| newest.entry.order.saturating_add((newest.entry.id != id).into()))
    }

    pub fn put(&mut self, game: Summary) {
        self.remove(game.entry.id);
        self.0.insert(self.0.partition_point(|other| other.entry.order > game.entry.order), game);
    }

    pub fn remove(&mut self, id: u32) {
        self.0.retain(|game| game.entry.id != id);
    }
}
