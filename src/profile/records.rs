//! Results, best scores and the Daily streak, bounded in size.

use super::{Category, Entry, ExtraFields, Totals};
use crate::replay::Marks;

const TOP: usize = 10;
const RECENT: usize = 20;
/// Ranked results kept for the chart of each rule set and mode.
const HISTORY: usize = 40;
const STREAKS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Oldest first.
    entries: Vec<Entry>,
    bests: Vec<(Category, u64)>,
    /// The first and last day of each unbroken run of Dailies, oldest first.
    streaks: Vec<(u32, u32)>,
    /// As of the last game played. They outlive the entries, which are pruned.
    counted: Totals,
    pub extra: ExtraFields,
}

/// How a result compares with those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The best [figure](Entry::figure) of any other game.
    pub best_before: Option<u64>,
    pub is_record: bool,
}

impl Records {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entry(&self, id: u32) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    pub fn recent(&self) -> &[Entry] {
        &self.entries[self.entries.len().saturating_sub(RECENT)..]
    }

    /// The ranked results, oldest first.
    pub fn history(&self, category: Category) -> Vec<&Entry> {
        self.entries.iter().filter(|entry| entry.category == category && entry.is_ranked()).collect()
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

    /// The best score made without help, ranked or not.
    pub fn best(&self, category: Category) -> u64 {
        self.bests.iter().find(|(other, _)| *other == category).map_or(0, |&(_, score)| score)
    }

    /// The best by which the mode is ranked: a time or a score.
    pub fn best_figure(&self, category: Category) -> Option<u64> {
        match category.is_ranked_by_time() {
            true => self.top(category).first()?.figure(),
            false => Some(self.best(category)).filter(|&best| best > 0),
        }
    }

    /// Never less than the results that are here, which may have come from a file or an earlier release.
    pub fn totals(&self) -> Totals {
        let add = |sum: Totals, entry| sum.with(Totals::of(entry), u32::saturating_add);
        self.entries.iter().fold(Totals::default(), add).with(self.counted, u32::max)
    }

    pub fn counted(&self) -> Totals {
        self.counted
    }

    /// Not a sum, or a file that is imported twice would count twice.
    pub fn raise_counted(&mut self, totals: Totals) {
        self.counted = self.counted.with(totals, u32::max);
    }

    pub fn has_daily(&self, day: u32) -> bool {
        self.streaks.iter().any(|&(first, last)| (first..=last).contains(&day))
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

    /// To be asked before `entry` goes in. An earlier part of the same game is nothing to beat.
    pub fn standing(&self, entry: &Entry) -> Standing {
        let category = entry.category;
        let best_before = if category.is_ranked_by_time() {
            self.best_figure(category)
        } else {
            Some(self.best_without(category, entry.id)).filter(|&best| best > 0)
        };
        let is_better = |figure| best_before.is_none_or(|best| category.prefers(figure, best));
        Standing { best_before, is_record: entry.is_ranked() && entry.figure().is_some_and(is_better) }
    }

    /// Enters a run that was just played, as the latest.
    pub fn add_latest(&mut self, entry: Entry) -> bool {
        let so_far = self.entry(entry.id).map(Totals::of).unwrap_or_default();
        self.counted =
            self.totals().with(Totals::of(&entry).with(so_far, u32::saturating_sub), u32::saturating_add);
        self.add(Entry { order: self.entries.last().map_or(0, |last| last.order.saturating_add(1)), ..entry })
    }

    /// A run enters once: if it is here already, the further of the two stays, unless only the
    /// other is ranked. Returns whether `entry` went in.
    pub fn add(&mut self, entry: Entry) -> bool {
        if entry.counts_for_best() {
            self.raise_best(entry.category, entry.tally.score);
        }
        let progress = |entry: &Entry| (entry.is_ranked(), entry.time, entry.tally.score);
        if self.entry(entry.id).is_some_and(|known| progress(&entry) <= progress(known)) {
            return false;
        }
        self.entries.retain(|other| other.id != entry.id);
        let place =
            self.entries.partition_point(|other| (other.order, other.when) <= (entry.order, entry.when));
        self.entries.insert(place, entry);
        true
    }

    /// A best score goes with the result that set it.
    pub fn delete(&mut self, id: u32) {
        if let Some(category) = self.entry(id).map(|entry| entry.category) {
            self.set_best(category, self.best_without(category, id));
            self.entries.retain(|entry| entry.id != id);
        }
    }

    pub fn raise_best(&mut self, category: Category, score: u64) {
        // The stored text is read as a signed number.
        self.set_best(category, score.min(i64::MAX as u64).max(self.best(category)));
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

    /// Takes in what `other` has and `except` has not. Its results were counted elsewhere, so they
    /// find their places by date; the next game here still comes after them all.
    pub fn take_in(&mut self, other: &Self, except: &Self) {
        let was_empty = self.entries.is_empty();
        for entry in other.entries.iter().filter(|&entry| except.entry(entry.id) != Some(entry)) {
            let earlier = self.entries.iter().rfind(|own| own.when <= entry.when);
            let order = if was_empty { entry.order } else { earlier.map_or(0, |earlier| earlier.order) };
            self.add(Entry { order, ..*entry });
        }
        for &(category, score) in other.bests.iter().filter(|best| !except.bests.contains(best)) {
            self.raise_best(category, score);
        }
        for &(first, last) in &other.streaks {
            self.add_daily(first, last);
        }
        self.raise_counted(other.counted);
        self.extra.keep_all(&other.extra);
    }

    /// The results whose replays are kept, the first to give way first: other people's runs, the
    /// recent ones from the oldest, then the records from tenth place up.
    pub fn with_replays(&self) -> Vec<&Entry> {
        let tops: Vec<_> = Category::all().into_iter().map(|category| self.top(category)).collect();
        let mut kept: Vec<&Entry> = Vec::new();
        for is_received in [true, false] {
            kept.extend(self.recent().iter().filter(|it| it.marks.contains(Marks::RECEIVED) == is_received));
        }
        for place in (0..TOP).rev() {
            for &entry in tops.iter().filter_map(|top| top.get(place)) {
                kept.retain(|other| other.id != entry.id);
                kept.push(entry);
            }
        }
        kept
    }

    pub fn prune(&mut self) {
        let mut kept: Vec<u32> = self.with_replays().iter().map(|entry| entry.id).collect();
        for category in Category::all() {
            kept.extend(self.history(category).iter().rev().take(HISTORY).map(|entry| entry.id));
        }
        self.entries.retain(|entry| kept.contains(&entry.id));
    }

    /// The best score if the result `id` had never been.
    fn best_without(&self, category: Category, id: u32) -> u64 {
        let counts = |entry: &&Entry| entry.category == category && entry.counts_for_best();
        let best = self.best(category);
        if self.entry(id).filter(counts).is_none_or(|entry| entry.tally.score < best) {
            return best;
        }
        let others = self.entries.iter().filter(counts).filter(|entry| entry.id != id);
        others.map(|entry| entry.tally.score).max().unwrap_or(0)
    }

    fn set_best(&mut self, category: Category, score: u64) {
        if score == self.best(category) {
            return;
        }
        // In one order, so that equal records compare equal.
        let new = |other| (other, if other == category { score } else { self.best(other) });
        self.bests = Category::all().into_iter().map(new).filter(|&(_, score)| score > 0).collect();
    }
}
