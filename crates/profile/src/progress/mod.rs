//! What a player has learnt. It lies among the records' extra fields, so a first game carries no code for it.
//!
//! The records merge those fields as a set. Reading joins whatever versions of a fact that leaves, in any order,
//! and writing puts back one of each.

mod attempts;
mod habits;
mod practice;
mod stars;
mod trend;

use std::collections::BTreeSet;

pub use attempts::{Attempts, Help};
pub use habits::{CostliestHabit, HabitChange, HabitTrend};
pub use practice::{PracticeCard, PracticeList};
pub use stars::{StarBook, stars_for};
pub use trend::{AccuracyTrend, Figure, ReviewedGame, Trend};

use crate::store::Store;
use crate::{ExtraFields, Records};

const STARS: &str = "stars";
const ATTEMPT: &str = "attempt";
const HABITS: &str = "habits";
const PRACTICE: &str = "practice";
const REVIEWED: &str = "reviewed";
const REVIEWED_RESULTS: &str = "reviewed-results";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub stars: StarBook,
    pub attempts: Attempts,
    pub habits: HabitTrend,
    pub practice: PracticeList,
    pub accuracy: AccuracyTrend,
    /// The ids of the results that have been reviewed, however long ago.
    pub reviewed_results: BTreeSet<u32>,
    /// All the fields that are not read here, a later release's kinds of these included.
    others: ExtraFields,
}

/// For the home screen, so it reads no more than the dates.
pub fn is_practice_due(records: &Records, today: u32) -> bool {
    records.extra.iter().any(|(name, value)| name == PRACTICE && practice::is_value_due(value, today))
}

impl Progress {
    pub fn of(records: &Records) -> Self {
        let mut progress = Self::default();
        for (name, value) in records.extra.iter() {
            let taken = match name {
                STARS => progress.stars.take_in(value),
                ATTEMPT => progress.attempts.take_in(value),
                HABITS => progress.habits.take_in(value),
                PRACTICE => progress.practice.take_in(value),
                REVIEWED => progress.accuracy.take_in(value),
                REVIEWED_RESULTS => {
                    let ids: Option<Vec<u32>> = value.split(',').map(|id| id.parse().ok()).collect();
                    ids.map(|ids| progress.reviewed_results.extend(ids))
                }
                _ => None,
            };
            if taken.is_none() {
                progress.others.keep(name, value);
            }
        }
        // Older records have only the trend to tell by.
        progress.reviewed_results.extend(progress.accuracy.games().iter().map(|game| game.id));
        progress.practice.trim();
        progress.accuracy.trim();
        progress.habits.trim();
        progress
    }

    /// Makes a change on top of whatever other tabs have stored, and stores it.
    pub fn change(store: &mut Store, mut change: impl FnMut(&mut Self)) {
        store.change_records(&mut |records| {
            let mut progress = Self::of(records);
            change(&mut progress);
            progress.write_to(records);
        });
    }

    /// `records` must be those that it was just read from.
    pub fn write_to(self, records: &mut Records) {
        records.extra = self.others;
        for (name, values) in [
            (STARS, self.stars.values()),
            (ATTEMPT, self.attempts.values()),
            (PRACTICE, self.practice.values()),
            (REVIEWED, self.accuracy.values()),
            (HABITS, self.habits.values()),
        ] {
            values.iter().for_each(|value| records.extra.keep(name, value));
        }
        let ids = self.reviewed_results.into_iter().filter(|&id| records.entry(id).is_some());
        let ids: Vec<_> = ids.map(|id| id.to_string()).collect();
        if !ids.is_empty() {
            records.extra.keep(REVIEWED_RESULTS, &ids.join(","));
        }
    }
}
