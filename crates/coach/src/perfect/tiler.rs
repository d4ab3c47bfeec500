//! The ways to cover a grid's empty cells with the pieces in stock.
//!
//! It always covers the first empty cell, column by column, so it meets each cover once and a dead end soon.

use super::grid::{Cells, Grid, Tile, slot};
use super::stock::{Played, Stock};

/// What split tiles demand: byte y has the rows that must outlast row y.
type RowOrder = u64;
/// A choice among the tiles that start at one cell: bit n is the nth. Six rows have at most 91.
type Options = u128;

/// The tiles whose first cell is this one.
struct Corner {
    tiles: Vec<Tile>,
    /// For each set of kinds, the tiles of those kinds.
    of_kinds: Vec<Options>,
    /// For each four cells from here on, and each way that they are filled, the tiles that keep clear of them.
    clear_of: Vec<[Options; 16]>,
}

/// A part of a cover, and what has been tried on it.
#[derive(Clone, Copy)]
struct Fork {
    filled: Cells,
    played: Played,
    order: RowOrder,
    untried: Options,
    options: u8,
    has_cover: bool,
    /// Whether the row order has ruled anything out beyond here.
    order_mattered: bool,
}

#[derive(Clone, Copy, Default)]
struct DeadEnd {
    filled: Cells,
    played: Played,
    /// It is dead under this order and any stricter one.
    order: RowOrder,
}

pub struct Tiler {
    all: Cells,
    corners: Vec<Corner>,
    forks: Vec<Fork>,
    /// The tile that was taken at each fork.
    cover: Vec<Tile>,
    dead_ends: Vec<DeadEnd>,
}

impl Tiler {
    pub fn new(grid: &Grid, stock: &Stock) -> Self {
        let mut by_cell = vec![Vec::new(); grid.all.count_ones() as usize];
        let mut tiles = grid.tiles();
        // Whole pieces first, since their covers are the easiest to build.
        tiles.sort_by_key(|tile| tile.gaps.count_ones());
        tiles.into_iter().for_each(|tile| by_cell[tile.cells.trailing_zeros() as usize].push(tile));
        let corners = by_cell.into_iter().map(Corner::new).collect();
        let dead_ends = vec![DeadEnd::default(); 1 << (2 * grid.pieces()).min(17)];
        let mut tiler = Self { all: grid.all, corners, forks: Vec::new(), cover: Vec::new(), dead_ends };
        tiler.branch(grid.stack, 0, 0, stock);
        tiler
    }

    pub fn is_done(&self) -> bool {
        self.forks.is_empty()
    }

    /// How far it has got, out of `whole`, taking the branches of a fork to be of one size.
    pub fn progress(&self, mut whole: u64) -> u64 {
        let mut done = 0;
        for fork in &self.forks {
            whole /= u64::from(fork.options.max(1));
            done += whole * u64::from(fork.options).saturating_sub(u64::from(fork.untried.count_ones()) + 1);
        }
        done
    }

    /// `None` when there is no other, or `budget` has run out.
    pub fn next_cover(&mut self, stock: &Stock, budget: &mut u32) -> Option<&[Tile]> {
        while *budget > 0 {
            *budget -= 1;
            let depth = self.forks.len().checked_sub(1)?;
            let fork = &mut self.forks[depth];
            if fork.untried == 0 {
                self.retreat();
                continue;
            }
            let corner = &self.corners[fork.filled.trailing_ones() as usize];
            let tile = corner.tiles[fork.untried.trailing_zeros() as usize];
            fork.untried &= fork.untried - 1;
            let Some(order) = ordered(fork.order, &tile) else {
                fork.order_mattered = true;
                continue;
            };
            let (filled, played) = (fork.filled | tile.cells, stock.with(fork.played, tile.kind));
            self.cover.truncate(depth);
            self.cover.push(tile);
            if filled == self.all {
                fork.has_cover = true;
                return Some(&self.cover);
            }
            let dead = self.dead_ends[slot(filled, played as u64, self.dead_ends.len().ilog2())];
            if (dead.filled, dead.played) == (filled, played) && dead.order & !order == 0 {
                fork.order_mattered |= dead.order != 0;
            } else {
                self.branch(filled, played, order, stock);
            }
        }
        None
    }

    #[inline]
    fn branch(&mut self, filled: Cells, played: Played, order: RowOrder, stock: &Stock) {
        let first = filled.trailing_ones();
        let corner = &self.corners[first as usize];
        let (mut untried, mut near) =
            (corner.of_kinds[usize::from(stock.spare_kinds(played))], filled >> first);
        for clear in &corner.clear_of {
            untried &= clear[near as usize & 15];
            near >>= 4;
        }
        if untried != 0 {
            let options = untried.count_ones() as u8;
            let (has_cover, order_mattered) = (false, false);
            self.forks.push(Fork { filled, played, order, untried, options, has_cover, order_mattered });
        }
    }

    fn retreat(&mut self) {
        let Some(Fork { filled, played, order, has_cover, order_mattered, .. }) = self.forks.pop() else {
            return;
        };
        if !has_cover {
            let place = slot(filled, played as u64, self.dead_ends.len().ilog2());
            self.dead_ends[place] = DeadEnd { filled, played, order: if order_mattered { order } else { 0 } };
        }
        if let Some(earlier) = self.forks.last_mut() {
            earlier.has_cover |= has_cover;
            earlier.order_mattered |= order_mattered;
        }
    }
}

impl Corner {
    fn new(tiles: Vec<Tile>) -> Self {
        let mut of_kind = [0; 7];
        let mut through: Vec<Options> = Vec::new();
        for (index, tile) in tiles.iter().enumerate() {
            of_kind[tile.kind as usize] |= 1 << index;
            let near = tile.cells >> tile.cells.trailing_zeros();
            through.resize(through.len().max((near.ilog2() as usize + 1).next_multiple_of(4)), 0);
            (0..through.len())
                .filter(|cell| near >> cell & 1 == 1)
                .for_each(|cell| through[cell] |= 1 << index);
        }
        let clear_of = through.chunks(4).map(|cells| unions::<16>(cells).map(|blocked| !blocked)).collect();
        Self { tiles, of_kinds: unions::<128>(&of_kind).into(), clear_of }
    }
}

/// The union of each subset of `parts`.
fn unions<const N: usize>(parts: &[Options]) -> [Options; N] {
    let mut all = [0; N];
    for subset in 1..N {
        all[subset] = all[subset & (subset - 1)] | parts[subset.trailing_zeros() as usize];
    }
    all
}

/// Adds that the tile's gaps go before its own rows. `None` if a row would then have to outlast itself.
#[inline]
fn ordered(order: RowOrder, tile: &Tile) -> Option<RowOrder> {
    if tile.gaps == 0 {
        return Some(order);
    }
    let mut outlasting = order.to_le_bytes();
    let own = (0..6).filter(|y| tile.rows >> y & 1 == 1);
    let later = own.fold(tile.rows, |rows, y| rows | outlasting[y]);
    for (y, rows) in outlasting.iter_mut().enumerate().take(6) {
        if (*rows | 1 << y) & tile.gaps != 0 {
            *rows |= later;
        }
    }
    (later & tile.gaps == 0).then_some(RowOrder::from_le_bytes(outlasting))
}
