//! Results, best scores and the Daily streak. Bounded in size, and merged rather than replaced.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::engine::{End, Mode, Ms, Ranking, RuleSet, Tally};
use crate::replay::{Marks, Recording};

const TOP: usize = 10;
const RECENT: usize = 20;
/// Ranked results kept for the chart of each rule set and mode.
const HISTORY: usize = 40;
const STREAKS: usize = 30;

/// A rule set and a mode: each pair has its own records.
pub type Category = (RuleSet, Mode);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The run's.
    pub id: u32,
    /// Milliseconds since 1970, UTC.
    pub when: u64,
    pub category: Category,
    pub marks: Marks,
    pub ranked: bool,
    pub time: Ms,
    pub tally: Tally,
}

impl Entry {
    pub fn of(recording: &Recording, when: u64) -> Self {
        let (run, game) = (recording.run(), recording.game());
        let counts = match run.setup.mode().rules().ranking {
            Ranking::Score => game.tally().score > 0,
            Ranking::Time => game.end() == Some(End::Goal) && game.lines_left() == Some(0),
            Ranking::Unranked => false,
        };
        Self {
            id: run.id,
            when,
            category: (run.setup.rule_set(), run.setup.mode()),
            marks: run.marks,
            ranked: counts && run.marks == Marks::default(),
            time: game.elapsed(),
            tally: *game.tally(),
        }
    }

    pub fn is_ranked_by_time(&self) -> bool {
        self.ranked && self.category.1.rules().ranking == Ranking::Time
    }

    /// What it is ranked by: a time or a score.
    pub fn result(&self) -> u64 {
        if self.is_ranked_by_time() { self.time.into() } else { self.tally.score }
    }

    fn beats(&self, other: &Self) -> bool {
        if self.is_ranked_by_time() { self.result() < other.result() } else { self.result() > other.result() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Oldest first.
    entries: Vec<Entry>,
    bests: [[u64; Mode::VARIANTS.len()]; RuleSet::VARIANTS.len()],
    /// The first and last day of each unbroken run of Dailies, oldest first.
    streaks: Vec<(u32, u32)>,
}

impl Records {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn recent(&self) -> &[Entry] {
        &self.entries[self.entries.len().saturating_sub(RECENT)..]
    }

    /// The ranked results, oldest first.
    pub fn history(&self, category: Category) -> Vec<&Entry> {
        self.entries.iter().filter(|entry| entry.ranked && entry.category == category).collect()
    }

    /// The best ten; of two equal results, the earlier.
    pub fn top(&self, category: Category) -> Vec<&Entry> {
        let mut top: Vec<&Entry> = Vec::new();
        for entry in self.history(category) {
            top.insert(top.partition_point(|other| !entry.beats(other)), entry);
            top.truncate(TOP);
        }
        top
    }

    pub fn best(&self, (rule_set, mode): Category) -> u64 {
        self.bests[rule_set as usize][mode as usize]
    }

    pub fn streaks(&self) -> &[(u32, u32)] {
        &self.streaks
    }

    /// Days in a row with a finished Daily. Today's may be still to come.
    pub fn streak(&self, today: u32) -> u32 {
        let current =
            self.streaks.iter().find(|&&(first, last)| first <= today && today <= last.saturating_add(1));
        current.map_or(0, |&(first, last)| last.min(today) - first + 1)
    }

    /// A run enters once: if it is here already, the further of the two stays, unless only the
    /// other is ranked. Returns whether `entry` went in.
    pub fn add(&mut self, entry: Entry) -> bool {
        if entry.marks.is_unaided() {
            self.raise_best(entry.category, entry.tally.score);
        }
        if let Some(index) = self.entries.iter().position(|other| other.id == entry.id) {
            let progress = |entry: &Entry| (entry.ranked, entry.time, entry.tally.score);
            if progress(&entry) <= progress(&self.entries[index]) {
                return false;
            }
            self.entries.remove(index);
        }
        self.entries.insert(self.entries.partition_point(|other| other.when <= entry.when), entry);
        true
    }

    pub fn raise_best(&mut self, (rule_set, mode): Category, score: u64) {
        let best = &mut self.bests[rule_set as usize][mode as usize];
        // The stored text is read as a signed number.
        *best = score.min(i64::MAX as u64).max(*best);
    }

    pub fn add_daily(&mut self, mut first: u32, mut last: u32) {
        self.streaks.retain(|&(from, to)| {
            let apart = to.saturating_add(1) < first || last.saturating_add(1) < from;
            if !apart {
                (first, last) = (first.min(from), last.max(to));
            }
            apart
        });
        self.streaks.insert(self.streaks.partition_point(|streak| streak.0 < first), (first, last));
        if self.streaks.len() > STREAKS {
            self.streaks.remove(0);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for entry in &other.entries {
            self.add(*entry);
        }
        for category in categories() {
            self.raise_best(category, other.best(category));
        }
        for &(first, last) in &other.streaks {
            self.add_daily(first, last);
        }
        self.prune();
    }

    /// The runs whose replays are kept, the first to give way first: the recent ones from the
    /// oldest, then the records from tenth place up.
    pub fn replays(&self) -> Vec<u32> {
        let tops: Vec<_> = categories().map(|category| self.top(category)).collect();
        let mut ids: Vec<u32> = self.recent().iter().map(|entry| entry.id).collect();
        for place in (0..TOP).rev() {
            for entry in tops.iter().filter_map(|top| top.get(place)) {
                ids.retain(|&id| id != entry.id);
                ids.push(entry.id);
            }
        }
        ids
    }

    fn prune(&mut self) {
        let mut kept = self.replays();
        for category in categories() {
            kept.extend(self.history(category).iter().rev().take(HISTORY).map(|entry| entry.id));
        }
        self.entries.retain(|entry| kept.contains(&entry.id));
    }
}

pub fn categories() -> impl Iterator<Item = Category> {
    const MODES: usize = Mode::VARIANTS.len();
    (0..RuleSet::VARIANTS.len() * MODES)
        .map(|index| (RuleSet::VARIANTS[index / MODES], Mode::VARIANTS[index % MODES]))
}
