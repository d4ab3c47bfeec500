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
        if entry.marks.is_unaided() { Self::from_counts(counts) } else { Self::default() }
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
