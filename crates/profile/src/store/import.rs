//! An import is [worked out](super::merge) first, as an [`ImportPlan`], so that the player can be told what it
//! will do, and so that it then happens whole or not at all.

use super::area::Change;
use super::current::Current;
use super::{Store, games};
use crate::{ItemKind, Summary};

/// What the player takes from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    /// With their replays, the totals, the daily sums, the progress in Learn and the imported games.
    pub records: bool,
    pub games: bool,
    pub drawings: bool,
    pub settings: bool,
    /// Whatever was deleted on one side, and the other still holds.
    pub deleted: bool,
}

impl Selection {
    pub const ALL: Self = Self { records: true, games: true, drawings: true, settings: true, deleted: false };

    pub(super) fn has(self, kind: ItemKind) -> bool {
        match kind {
            ItemKind::Result | ItemKind::Imported | ItemKind::Preset => self.records,
            ItemKind::Game => self.games,
            ItemKind::Drawing => self.drawings,
        }
    }
}

/// What an import does besides adding. Each number counts results, games or drawings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    /// The file holds them, but they were deleted here.
    pub deleted_here: usize,
    /// They are here, but were deleted where the file was made.
    pub deleted_there: usize,
    /// Unfinished here, but played on or finished there.
    pub games_played_on: usize,
    /// The player's own, which the file's newer or better ones push out of the lists.
    pub results_aged_out: usize,
    /// The same for replays whose results stay.
    pub replays_aged_out: usize,
    /// The file's, which are too old for the lists.
    pub results_left_out: usize,
    /// From this file or an earlier one. The list has no place for them.
    pub games_left_out: Vec<Summary>,
    /// The file's, for which storage has no room.
    pub replays_left_out: usize,
    pub obstacle: Option<Obstacle>,
}

/// Why nothing can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoRoom,
    /// It would write over what a later release has stored.
    NewerData,
}

#[derive(Debug, Default)]
pub struct ImportPlan {
    pub report: ImportReport,
    /// The id that the file's newest game has here.
    pub newest_game: Option<u32>,
    pub(super) changes: Vec<Change>,
}

impl Store {
    /// Returns whether it was made.
    pub fn import(&mut self, plan: &ImportPlan) -> bool {
        let current = |store: &Self| Some(store.profile.games.get(Current::load(&store.area)?.game?)?.item());
        let before = current(self);
        if plan.report.obstacle.is_some() || !self.area.change_all(&plan.changes) {
            return false;
        }
        self.refresh();
        // Or another tab would play on from the moment that has been replaced.
        if current(self) != before {
            self.write_game(None, false);
        }
        games::remove_unused_rivals(&mut self.area);
        true
    }
}

impl ImportPlan {
    pub(super) fn set(&mut self, name: String, value: Option<String>) {
        self.changes.retain(|(other, _)| *other != name);
        self.changes.push((name, value));
    }
}
