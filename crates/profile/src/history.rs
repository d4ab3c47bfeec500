//! What each day's ranked games add up to. These sums outlive the results, and show progress by week.

use std::collections::BTreeSet;

use engine::StartLevel;

use super::{Category, Entry, Table};

const DAY_MS: u64 = 86_400_000;

/// Of one rule set and mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sums {
    pub games: u64,
    /// The games' times or scores, added up.
    pub figures: u64,
    pub pieces: u64,
    pub ms: u64,
    /// The pieces whose finesse the coach has counted, and how many of them were faults.
    pub checked_pieces: u64,
    pub faults: u64,
    /// The games that were reviewed, and their percentages added up.
    pub reviews: u64,
    pub accuracy: u64,
    /// 0 while there is no game.
    pub best: u64,
}

impl Sums {
    /// `None` unless it is a ranked game. One that was left counts as it stands.
    pub fn of(entry: &Entry) -> Option<Self> {
        let counts = entry.table() == Some(Table::Ranked) && !entry.is_old_best();
        let best = entry.figure().filter(|_| counts)?;
        let (pieces, ms) = (entry.tally.pieces.into(), entry.time.into());
        Some(Self { games: 1, figures: best, pieces, ms, best, ..Self::default() })
    }

    /// What a game adds to the sums that already hold an `earlier` moment of it.
    pub(crate) fn since(mut self, earlier: Self) -> Self {
        self.games = 0;
        self.figures = self.figures.saturating_sub(earlier.figures);
        self.pieces = self.pieces.saturating_sub(earlier.pieces);
        self.ms = self.ms.saturating_sub(earlier.ms);
        self
    }

    /// In the order in which they are stored.
    pub(crate) fn numbers(self) -> [u64; 9] {
        let Self { games, figures, pieces, ms, checked_pieces, faults, reviews, accuracy, best } = self;
        [games, figures, pieces, ms, checked_pieces, faults, reviews, accuracy, best]
    }

    pub(crate) fn from_numbers(numbers: [u64; 9]) -> Self {
        let [games, figures, pieces, ms, checked_pieces, faults, reviews, accuracy, best] = numbers;
        Self { games, figures, pieces, ms, checked_pieces, faults, reviews, accuracy, best }
    }

    /// Joins the sums to the other's, and keeps the better best.
    fn join(&mut self, other: Self, category: Category, join: Join) {
        let is_beaten = self.best == 0 || other.best > 0 && category.prefers(other.best, self.best);
        let best = if is_beaten { other.best } else { self.best };
        *self = Self { best, ..Self::from_numbers(join(self.numbers(), other.numbers())) };
    }
}

pub(crate) fn monday_of(day: u32) -> u32 {
    // 1970-01-01 was a Thursday.
    day.saturating_sub((day % 7 + 3) % 7)
}

/// Makes one list of [`Sums::numbers`] out of two.
type Join = fn([u64; 9], [u64; 9]) -> [u64; 9];

/// No sum grows past what a document can hold.
fn plus(one: [u64; 9], other: [u64; 9]) -> [u64; 9] {
    std::array::from_fn(|index| one[index].saturating_add(other[index]).min(i64::MAX as u64))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub device: u32,
    pub category: Category,
    pub day: u32,
    pub sums: Sums,
    pub kind: RowKind,
}

/// What two devices may both have done has a row of its own, named by the identity of its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowKind {
    Day,
    /// The device went on from this moment of a game. The sums are the moment's, which were counted where it was
    /// played.
    Continued(u64),
    Reviewed(u64),
}

impl Row {
    pub fn new(device: u32, category: Category, day: u32, sums: Sums) -> Self {
        Self { device, category, day, sums, kind: RowKind::Day }
    }

    fn place(&self) -> (u32, u8, u8, Option<StartLevel>, RowKind, u32) {
        let Self { device, category, kind, day, .. } = *self;
        (device, category.rule_set as u8, category.mode as u8, category.start(), kind, day)
    }
}

/// Only a device adds to its own rows, so of two copies of a row the higher is the later, and a merge can
/// neither lose a game nor count one twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(Vec<Row>);

impl History {
    /// For a player whose results are from a release that kept no sums. Two devices may hold the same ones, so
    /// they go in a shared row, by days in UTC, on which both agree.
    pub fn of_old_results(results: &[Entry]) -> Self {
        let mut history = Self::default();
        for entry in results {
            if let Some(sums) = Sums::of(entry) {
                let (device, day) = (super::DeviceTotals::SHARED, (entry.when / DAY_MS) as u32);
                history.add(Row::new(device, entry.category, day, sums));
            }
        }
        history
    }

    /// By device, rule set, mode and kind.
    pub fn rows(&self) -> &[Row] {
        &self.0
    }

    pub fn add(&mut self, row: Row) {
        self.join(row, plus);
    }

    /// Takes in a copy of a row. The higher copy stays whole, because two copies of a shared row may hold different
    /// games, and one's figures divided by the other's games would be no mean.
    pub fn raise(&mut self, row: Row) {
        self.join(row, Ord::max);
    }

    /// The Monday and the sums of each week in which there was play, oldest first.
    pub fn weeks(&self, category: Category) -> Vec<(u32, Sums)> {
        let (mut weeks, mut seen) = (Self::default(), BTreeSet::new());
        for row in self.0.iter().filter(|row| row.category == category) {
            let counts = match row.kind {
                RowKind::Day => true,
                // A device adds only its new part, which the earlier moment makes into one whole game. Each
                // further device that went on from there has played another game, so the moment counts again.
                RowKind::Continued(_) => !seen.insert(row.kind),
                RowKind::Reviewed(_) => seen.insert(row.kind),
            };
            if counts {
                weeks.add(Row::new(0, category, monday_of(row.day), row.sums));
            }
        }
        weeks.0.into_iter().map(|row| (row.day, row.sums)).collect()
    }

    fn join(&mut self, row: Row, join: Join) {
        match self.0.binary_search_by_key(&row.place(), Row::place) {
            Ok(index) => self.0[index].sums.join(row.sums, row.category, join),
            Err(index) => self.0.insert(index, row),
        }
    }
}
