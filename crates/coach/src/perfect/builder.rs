//! Which queues can put a cover together, one legal move after another.

use super::grid::{Cells, Grid, Tile, slot};
use super::stock::{Played, Stock};
use crate::Placement;

/// What a run of the move generator costs, in steps of the search.
const FLOOD_WORK: u32 = 100;

/// A part-built cover.
#[derive(Clone, Copy)]
struct Built {
    /// Bit n is the cover's nth tile.
    tiles: usize,
    filled: Cells,
    played: Played,
}

impl Built {
    fn with(self, index: usize, tile: &Tile, stock: &Stock) -> Self {
        let played = stock.with(self.played, tile.kind);
        Self { tiles: self.tiles | 1 << index, filled: self.filled | tile.cells, played }
    }
}

pub struct Builder {
    grid: Grid,
    /// For each subset of the cover's tiles, where its set starts in `sets`, or 0 if it has not been met.
    starts: Vec<u32>,
    met: Vec<usize>,
    /// The unsolved queues that can finish the cover from there.
    sets: Vec<u64>,
    /// Recent answers of the move generator: a stack, a tile, and whether it can get in.
    tucks: Vec<(Cells, Cells, bool)>,
    work: u32,
}

impl Builder {
    pub fn new(grid: Grid) -> Self {
        let (starts, tucks) =
            (vec![0; 1 << grid.pieces()], vec![(0, 0, false); 1 << (grid.pieces() + 6).min(17)]);
        Self { grid, starts, met: Vec::new(), sets: Vec::new(), tucks, work: 0 }
    }

    /// The unsolved queues that can build it, if any can.
    pub fn solvers(&mut self, cover: &[Tile], stock: &Stock, budget: &mut u32) -> Option<&[u64]> {
        self.met.drain(..).for_each(|tiles| self.starts[tiles] = 0);
        self.sets.clear();
        self.sets.push(0);
        let start = self.finishers(cover, stock, Built { tiles: 0, filled: self.grid.stack, played: 0 });
        *budget = budget.saturating_sub(std::mem::take(&mut self.work));
        Some(&self.sets[start..][..stock.unsolved.len()]).filter(|set| set.iter().any(|&word| word != 0))
    }

    /// The moves that build the cover, once [`Builder::solvers`] has found that the only queue can.
    pub fn moves(&self, cover: &[Tile], stock: &Stock) -> Vec<Placement> {
        let mut built = Built { tiles: 0, filled: self.grid.stack, played: 0 };
        let next_move = || {
            let mut left = cover.iter().enumerate().filter(|(index, _)| built.tiles >> index & 1 == 0);
            let (index, placement) = left.find_map(|(index, tile)| {
                let finishes = self.sets[self.starts[built.tiles | 1 << index] as usize] != 0;
                let is_whole = tile.gaps & !self.grid.full_rows(built.filled) == 0;
                Some((index, (finishes && is_whole).then(|| self.grid.placement(tile, built.filled))??))
            })?;
            built = built.with(index, &cover[index], stock);
            Some(placement)
        };
        std::iter::from_fn(next_move).collect()
    }

    fn finishers(&mut self, cover: &[Tile], stock: &Stock, built: Built) -> usize {
        if self.starts[built.tiles] > 0 {
            return self.starts[built.tiles] as usize;
        }
        let (start, words) = (self.sets.len(), stock.unsolved.len());
        self.starts[built.tiles] = start as u32;
        self.met.push(built.tiles);
        self.sets.resize(start + words, 0);
        self.work += 4 + words as u32 / 2;
        let Some(able) = stock.able(built.played) else { return start };
        if built.filled == self.grid.all {
            (0..words).for_each(|word| self.sets[start + word] = able[word] & stock.unsolved[word]);
            return start;
        }
        let full_rows = self.grid.full_rows(built.filled);
        let gone = self.grid.cells_of(full_rows);
        let mut left = !built.tiles & ((1 << cover.len()) - 1);
        while left != 0 {
            let index = left.trailing_zeros() as usize;
            left &= left - 1;
            let (tile, next) = (&cover[index], built.with(index, &cover[index], stock));
            let Some(able_next) = stock.able(next.played) else { continue };
            let gains =
                |word: usize| able[word] & able_next[word] & stock.unsolved[word] & !self.sets[start + word];
            if tile.gaps & !full_rows != 0
                || !self.grid.rests(tile, built.filled, gone)
                || (0..words).all(|word| gains(word) == 0)
            {
                continue;
            }
            // The move generator is the dearest test, so it waits until the rest is known to work out.
            let is_covered = tile.above & built.filled & !gone != 0;
            if is_covered && self.known_tuck(tile, built.filled) == Some(false) {
                continue;
            }
            let after = self.finishers(cover, stock, next);
            let helps =
                (0..words).any(|word| self.sets[after + word] & able[word] & !self.sets[start + word] != 0);
            if helps && (!is_covered || self.tucks_in(tile, built.filled)) {
                (0..words).for_each(|word| self.sets[start + word] |= self.sets[after + word] & able[word]);
            }
        }
        start
    }

    fn known_tuck(&self, tile: &Tile, filled: Cells) -> Option<bool> {
        let (stack, cells, gets_in) = self.tucks[slot(filled, tile.cells, self.tucks.len().ilog2())];
        ((stack, cells) == (filled, tile.cells)).then_some(gets_in)
    }

    fn tucks_in(&mut self, tile: &Tile, filled: Cells) -> bool {
        self.known_tuck(tile, filled).unwrap_or_else(|| {
            let place = slot(filled, tile.cells, self.tucks.len().ilog2());
            self.tucks[place] = (filled, tile.cells, self.grid.placement(tile, filled).is_some());
            self.work += FLOOD_WORK;
            self.tucks[place].2
        })
    }
}
