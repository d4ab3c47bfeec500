//! Results, their tables and the days of the streak, bounded in size.

use strum::VariantArray;

use super::{Category, Days, Entry, ExtraFields, Item, ItemKind, Removals, Table};

const TOP: usize = 10;
/// Of the player's own games, and as many again that went on from other people's.
const RECENT: usize = 20;
/// Ranked results kept for the chart of each rule set and mode.
const HISTORY: usize = 40;

const MOST_SENT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Oldest first, each with an id of its own.
    entries: Vec<Entry>,
    /// On which the Daily was finished, the puzzle was solved, and any [task](super::DailyTask) was done.
    pub(crate) daily_days: Days,
    pub(crate) puzzle_days: Days,
    pub(crate) streak_days: Days,
    /// The date and identity of each run that the player has shared, oldest first. By these their own
    /// link or file is known once its result has aged out.
    sent: Vec<(u64, u64)>,
    pub removals: Removals,
    /// The games and drawings here that a file holds too. Only these need a removal when they change.
    /// It belongs to this device, and is neither exported nor merged.
    pub in_files: Vec<Item>,
    /// The unfinished games as this device last added them to the daily sums. A result may be deleted or age out
    /// while its game waits, and the game must still count once. They are neither exported nor merged.
    pub(crate) summed_games: Vec<Entry>,
    pub(crate) extra: ExtraFields,
}

/// How a result compares with those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The best [figure](Entry::figure) of any other game in its table.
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

    pub fn identified_by(&self, identity: u64) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.identity == identity)
    }

    /// Newest first. Other people's runs have places of their own, so they push out none of the player's.
    pub fn recent(&self) -> Vec<&Entry> {
        let mut counts = [0; 2];
        let has_a_place = |entry: &&Entry| {
            counts[usize::from(entry.is_received())] += 1;
            counts[usize::from(entry.is_received())] <= RECENT
        };
        self.entries.iter().rev().filter(|entry| !entry.is_old_best()).filter(has_a_place).collect()
    }

    /// A result for each game of versions 1 and 2. Where a game went two ways, it is the first of them.
    pub(crate) fn converted_games(&self) -> Vec<Entry> {
        let mut games: Vec<Entry> = Vec::new();
        for &entry in self.entries.iter().filter(|it| it.is_converted) {
            if games.iter().all(|it| it.first_id() != entry.first_id()) {
                games.push(entry);
            }
        }
        games
    }

    /// The ranked results, oldest first.
    pub fn history(&self, category: Category) -> Vec<&Entry> {
        self.in_table(category, Table::Ranked).filter(|entry| !entry.is_old_best()).collect()
    }

    /// The best ten; of two equal results, the earlier.
    pub fn top(&self, category: Category, table: Table) -> Vec<&Entry> {
        let mut top: Vec<&Entry> = Vec::new();
        for entry in self.in_table(category, table) {
            top.insert(top.partition_point(|other| !entry.beats(other)), entry);
            top.truncate(TOP);
        }
        top
    }

    pub(crate) fn is_in_top(&self, entry: &Entry) -> bool {
        self.top(entry.category, Table::of(entry.marks)).iter().any(|it| it.id == entry.id)
    }

    /// The first row of the table.
    pub fn best(&self, category: Category, table: Table) -> Option<&Entry> {
        self.in_table(category, table).reduce(|best, entry| if entry.beats(best) { entry } else { best })
    }

    /// Its time or its score.
    pub fn best_figure(&self, category: Category, table: Table) -> Option<u64> {
        self.best(category, table)?.figure()
    }

    pub fn sent(&self) -> &[(u64, u64)] {
        &self.sent
    }

    /// An earlier part of the same game is nothing to beat, and a game that goes on is no record yet.
    pub fn standing(&self, entry: &Entry) -> Standing {
        let best = self.top(entry.category, Table::of(entry.marks)).into_iter().find(|it| it.id != entry.id);
        let is_record = entry.table().is_some() && !entry.was_left && best.is_none_or(|it| entry.beats(it));
        Standing { best_before: best.and_then(Entry::figure), is_record }
    }

    /// Enters a run that was just played, as the latest.
    pub fn add_latest(&mut self, entry: Entry) -> bool {
        let after_last = self.entries.last().map_or(0, |last| last.order.saturating_add(1));
        self.add(Entry { order: entry.when.max(after_last), ..entry })
    }

    /// The same for one that may be here already, and have lost its place among the recent ones.
    pub(crate) fn add_again(&mut self, entry: Entry) -> bool {
        self.entries.retain(|it| (it.id, it.identity) != (entry.id, entry.identity));
        self.add_latest(entry)
    }

    /// It takes the place of an earlier moment with its id. Returns whether it went in.
    pub fn add(&mut self, mut entry: Entry) -> bool {
        let progress = |entry: &Entry| (entry.time, entry.tally.pieces, entry.tally.score);
        let twin = self.identified_by(entry.identity).copied();
        match (twin, self.entry(entry.id).copied()) {
            _ if self.removals.is_gone(ItemKind::Result.item(entry.identity)) => return false,
            (Some(twin), _) if (twin.order, twin.when) <= (entry.order, entry.when) => return false,
            // Two devices entered it, and both come to hold the first one's date.
            (Some(twin), _) => entry.id = twin.id,
            (None, Some(known)) if progress(&entry) < progress(&known) => return false,
            (None, _) => self.replace(entry.id, entry.when),
        }
        self.entries.retain(|other| other.id != entry.id);
        let rank = |it: &Entry| (it.order, it.when, it.identity);
        self.entries.insert(self.entries.partition_point(|other| rank(other) <= rank(&entry)), entry);
        twin.is_none()
    }

    pub fn delete(&mut self, id: u32, when: u64) {
        self.take_out(id).into_iter().for_each(|item| self.removals.delete(item, when));
    }

    /// For a result whose game has gone on.
    pub fn replace(&mut self, id: u32, when: u64) {
        self.take_out(id).into_iter().for_each(|item| self.removals.replace(item, when));
    }

    /// A game or a drawing has changed, or a game has ended.
    pub fn note_change(&mut self, item: Item, when: u64) {
        self.in_files.retain(|other| *other != item);
        self.removals.replace(item, when);
    }

    pub fn add_sent(&mut self, when: u64, identity: u64) {
        let earlier = self.sent.iter().find(|sent| sent.1 == identity).map_or(0, |sent| sent.0);
        let sent = (when.max(earlier), identity);
        self.sent.retain(|other| other.1 != identity);
        self.sent.insert(self.sent.partition_point(|other| *other < sent), sent);
    }

    /// Makes this the union of the two. One id must stand for one game in both.
    pub fn merge(&mut self, other: &Self) {
        other.removals.all().iter().for_each(|&removal| self.removals.add(removal));
        self.drop_removed();
        for &entry in &other.entries {
            self.add(entry);
        }
        for (own, theirs) in
            self.days_mut().into_iter().zip([&other.daily_days, &other.puzzle_days, &other.streak_days])
        {
            theirs.runs().iter().for_each(|&run| own.add(run));
        }
        other.sent.iter().for_each(|&(when, identity)| self.add_sent(when, identity));
        self.extra.merge(&other.extra);
    }

    pub fn drop_removed(&mut self) {
        self.entries.retain(|entry| !self.removals.is_gone(ItemKind::Result.item(entry.identity)));
    }

    /// Gives each result another id, or another order that keeps it in its place.
    pub fn renumber(&mut self, renumber: impl FnMut(&mut Entry)) {
        self.entries.iter_mut().for_each(renumber);
    }

    /// The results whose replays are kept, the first to give way first: other people's runs, the
    /// recent ones from the oldest, then the records from tenth place up.
    pub fn with_replays(&self) -> Vec<&Entry> {
        let (mut kept, mut tops): (Vec<&Entry>, _) = (Vec::new(), Vec::new());
        for is_received in [true, false] {
            kept.extend(self.recent().into_iter().rev().filter(|it| it.is_received() == is_received));
        }
        for &table in Table::VARIANTS.iter().rev() {
            tops.extend(Category::all().into_iter().map(|category| self.top(category, table)));
        }
        for place in (0..TOP).rev() {
            for &entry in tops.iter().filter_map(|top| top.get(place)) {
                kept.retain(|other| other.id != entry.id);
                kept.push(entry);
            }
        }
        kept
    }

    /// Lets go of whatever has aged out.
    pub fn prune(&mut self) {
        // Another device may still have had the result that an old best stands for.
        while let Some(id) = self.entries.iter().find(|it| self.is_needless(it)).map(|it| it.id) {
            self.replace(id, 0);
        }
        let mut kept: Vec<u32> = self.with_replays().iter().map(|entry| entry.id).collect();
        for category in Category::all() {
            kept.extend(self.history(category).iter().rev().take(HISTORY).map(|entry| entry.id));
        }
        self.entries.retain(|entry| kept.contains(&entry.id));
        self.days_mut().into_iter().for_each(Days::prune);
        self.sent.drain(..self.sent.len().saturating_sub(MOST_SENT));
        self.removals.prune();
    }

    fn days_mut(&mut self) -> [&mut Days; 3] {
        [&mut self.daily_days, &mut self.puzzle_days, &mut self.streak_days]
    }

    fn is_needless(&self, old: &Entry) -> bool {
        let is_its_result = |it: &Entry| {
            (it.category, it.tally.score) == (old.category, old.tally.score)
                && it.table().is_some()
                && !it.is_old_best()
        };
        old.is_old_best() && self.entries.iter().any(is_its_result)
    }

    fn in_table(&self, category: Category, table: Table) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.category == category && entry.table() == Some(table))
    }

    fn take_out(&mut self, id: u32) -> Option<Item> {
        let place = self.entries.iter().position(|entry| entry.id == id)?;
        Some(ItemKind::Result.item(self.entries.remove(place).identity))
    }
}
