//! What a player's unaided games add up to.

use super::Entry;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u32,
    pub lines: u32,
    pub pieces: u32,
    pub quads: u32,
    pub seconds: u32,
}

impl Totals {
    /// An aided game counts for nothing: what came before the aid was entered by itself.
    pub fn of(entry: &Entry) -> Self {
        let tally = &entry.tally;
        let counts = [1, tally.lines, tally.pieces, tally.clears.quads, entry.time / 1000];
        if entry.marks.is_unaided() && tally.pieces > 0 { Self::from_counts(counts) } else { Self::default() }
    }

    pub(crate) fn of_all(entries: &[Entry]) -> Self {
        entries.iter().fold(Self::default(), |sum, entry| sum.with(Self::of(entry), u32::saturating_add))
    }

    /// What `self` has beyond an earlier moment of it.
    #[must_use]
    pub fn since(self, earlier: Self) -> Self {
        self.with(earlier, u32::saturating_sub)
    }

    pub fn from_counts([games, lines, pieces, quads, seconds]: [u32; 5]) -> Self {
        Self { games, lines, pieces, quads, seconds }
    }

    pub fn counts(self) -> [u32; 5] {
        [self.games, self.lines, self.pieces, self.quads, self.seconds]
    }

    /// Joins each count to the other's.
    pub fn with(self, other: Self, join: fn(u32, u32) -> u32) -> Self {
        let mut counts = self.counts();
        counts.iter_mut().zip(other.counts()).for_each(|(own, other)| *own = join(*own, other));
        Self::from_counts(counts)
    }
}

/// A row for each device. Only a device adds to its own row, so of two copies of a row the higher is the
/// later, and a merge can neither lose a game nor count one twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeviceTotals {
    /// By the device's id.
    rows: Vec<(u32, Totals)>,
}

impl DeviceTotals {
    /// The row for what versions 1 and 2 counted. They did not tell devices apart, so two may hold the same games.
    pub const SHARED: u32 = 0;

    pub fn rows(&self) -> &[(u32, Totals)] {
        &self.rows
    }

    pub fn sum(&self) -> Totals {
        self.rows.iter().fold(Totals::default(), |sum, row| sum.with(row.1, u32::saturating_add))
    }

    pub fn add(&mut self, device: u32, played: Totals) {
        self.join(device, played, u32::saturating_add);
    }

    /// Takes in a copy of a row.
    pub fn raise(&mut self, device: u32, totals: Totals) {
        self.join(device, totals, u32::max);
    }

    pub fn merge(&mut self, other: &Self) {
        other.rows.iter().for_each(|&(device, totals)| self.raise(device, totals));
    }

    fn join(&mut self, device: u32, totals: Totals, join: fn(u32, u32) -> u32) {
        let place = self.rows.partition_point(|row| row.0 < device);
        match self.rows.get_mut(place).filter(|row| row.0 == device) {
            Some((_, known)) => *known = known.with(totals, join),
            None if totals == Totals::default() => {}
            None => self.rows.insert(place, (device, totals)),
        }
    }
}
