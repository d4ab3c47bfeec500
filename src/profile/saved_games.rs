//! The list of unfinished games, and its rules.

use super::Entry;
use crate::engine::{Game, Mode};
use crate::replay::{Marks, Run};
use crate::text::Lang;

/// Besides the game in progress.
const MOST_WAITING: usize = 10;
/// This many of the newest never leave to make room.
const SAFE: usize = 3;
/// A game with fewer pieces may be a slip of the finger.
const REAL_GAME_PIECES: u32 = 10;

/// What is known of a saved game without playing it through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub entry: Entry,
    pub seed: u32,
    /// [`Game::pieces_dealt`](crate::engine::Game::pieces_dealt).
    pub dealt: u32,
    /// The run came from elsewhere and is long, so the figures are only those of its first stretch.
    pub is_partial: bool,
}

impl Summary {
    pub fn of(run: &Run, game: &Game, when: u64) -> Self {
        Self {
            entry: Entry::of(run, game, when),
            seed: run.setup.seed(),
            dealt: game.pieces_dealt(),
            is_partial: false,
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

    /// Its rules, mode and score.
    pub fn name(&self, lang: Lang) -> String {
        let more = if self.is_partial { "+" } else { "" };
        [&self.entry.category.name_on(self.seed, lang), " · ", &self.entry.tally.score.to_string(), more]
            .concat()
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
        let waiting: Vec<_> = self.0.iter().filter(|game| Some(game.entry.id) != in_play).collect();
        let may_leave = waiting.get(SAFE..).filter(|_| waiting.len() > MOST_WAITING)?;
        may_leave.iter().rev().min_by_key(|game| game.entry.tally.pieces).copied()
    }

    /// The order that makes the game `id` the newest.
    pub fn newest_order(&self, id: u32) -> u32 {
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
