//! The rows to be cleared, as one word, and every place that a piece can take in them.
//!
//! Rows keep their first numbers throughout. So a piece that locks after a clear may be split, with the
//! cleared rows between its parts.

use engine::{Board, Cell, Rules, Tetromino, Turn};

use crate::{Motion, Placement, placements_by};

/// Cell (x, y) is bit `x * height + y`.
pub type Cells = u64;

#[derive(Clone, Copy)]
pub struct Grid {
    rules: &'static Rules,
    pub height: u8,
    floor: Cells,
    pub all: Cells,
    /// The stack at the start.
    pub stack: Cells,
    /// Whether a piece may get to its place by Rotate 180, where the rules have it.
    pub half_turns: bool,
}

/// A piece in its place.
#[derive(Clone, Copy)]
pub struct Tile {
    pub cells: Cells,
    /// What it falls through if it is dropped straight.
    pub above: Cells,
    pub kind: Tetromino,
    /// The rows that it has cells in: bit y is row y.
    pub rows: u8,
    /// The rows between those, which must be gone when it locks.
    pub gaps: u8,
}

impl Grid {
    pub fn new(rules: &'static Rules, board: &Board, height: u8) -> Self {
        let floor = (0..rules.width).fold(0, |floor, x| floor | 1 << (x * height));
        let all = floor * ((1 << height) - 1);
        let mut grid = Self { rules, height, floor, all, stack: 0, half_turns: false };
        for x in 0..rules.width {
            for y in (0..height).filter(|&y| board.is_filled((x as i8, y as i8))) {
                grid.stack |= grid.cell(x, y);
            }
        }
        grid
    }

    pub fn pieces(&self) -> usize {
        (self.all ^ self.stack).count_ones() as usize / 4
    }

    fn cell(&self, x: u8, y: u8) -> Cells {
        1 << (x * self.height + y)
    }

    /// Bit y is row y.
    #[inline]
    pub fn full_rows(&self, filled: Cells) -> u8 {
        (0..self.height).fold(0, |rows, y| rows | u8::from(filled >> y & self.floor == self.floor) << y)
    }

    #[inline]
    pub fn cells_of(&self, rows: u8) -> Cells {
        self.floor * Cells::from(rows)
    }

    /// Whether the tile lies on the floor or on `filled`, once the cells that are `gone` have closed up.
    #[inline]
    pub fn rests(&self, tile: &Tile, filled: Cells, gone: Cells) -> bool {
        let mut falling = tile.cells;
        while falling != 0 {
            if falling & self.floor != 0 || falling >> 1 & filled & !gone != 0 {
                return true;
            }
            falling = falling >> 1 & gone;
        }
        false
    }

    /// The move that puts the tile in, if the rules allow one.
    pub fn placement(&self, tile: &Tile, filled: Cells) -> Option<Placement> {
        let (mut board, mut target, gone) = (self.rules.empty_board(), [0; 4], self.full_rows(filled));
        let (mut cells, row_now) = (tile.cells, |y: u8| y - (gone & ((1 << y) - 1)).count_ones() as u8);
        for y in (0..self.height).filter(|y| gone >> y & 1 == 0) {
            let bit = |x: u8| u16::from(filled & self.cell(x, y) != 0) << x;
            board.rows[usize::from(row_now(y))] = (0..self.rules.width).map(bit).sum();
        }
        for cell in &mut target {
            *cell = cells.trailing_zeros() as u8;
            cells &= cells - 1;
        }
        let target = target.map(|bit| ((bit / self.height) as i8, row_now(bit % self.height) as i8));
        let start = Placement::plain(self.rules.enter(&board, tile.kind, 0)?);
        let covers = |it: &Placement| self.rules.cells(it.piece).iter().all(|cell| target.contains(cell));
        let turns = Turn::all(self.half_turns && self.rules.has_half_turn());
        placements_by(turns, self.rules, &board, start, Motion::Free).into_iter().find(covers)
    }

    /// Every tile that the stack leaves room for.
    pub fn tiles(&self) -> Vec<Tile> {
        let mut tiles = Vec::new();
        for kind in Tetromino::ALL {
            let mut outlines: Vec<_> = self.rules.shapes[kind as usize].iter().map(outline).collect();
            outlines.sort_unstable();
            outlines.dedup();
            for outline in outlines {
                let (right, top) = outline.iter().fold((0, 0), |(w, h), &(x, y)| (x.max(w), y.max(h)));
                for rows in (1..1_u8 << self.height).filter(|rows| rows.count_ones() == u32::from(top) + 1) {
                    let first = self.leftmost_tile(kind, outline, rows);
                    let shifts = (0..self.rules.width - right).map(|x| x * self.height);
                    let all =
                        shifts.map(|by| Tile { cells: first.cells << by, above: first.above << by, ..first });
                    tiles.extend(all.filter(|tile| tile.cells & self.stack == 0));
                }
            }
        }
        tiles
    }

    fn leftmost_tile(&self, kind: Tetromino, outline: [(u8, u8); 4], rows: u8) -> Tile {
        let (mut cells, mut above) = (0, 0);
        for (x, nth) in outline {
            let y = (0..nth).fold(rows, |rest, _| rest & (rest - 1)).trailing_zeros() as u8;
            cells |= self.cell(x, y);
            above |= self.cell(x, self.height) - self.cell(x, y);
        }
        let span = (2 << rows.ilog2()) - (1 << rows.trailing_zeros());
        Tile { cells, above, kind, rows, gaps: span ^ rows }
    }
}

/// A shape's cells from its bottom left corner, sorted.
fn outline(shape: &[Cell; 4]) -> [(u8, u8); 4] {
    let (left, bottom) = shape.iter().fold(shape[0], |(left, bottom), &(x, y)| (left.min(x), bottom.min(y)));
    let mut cells = shape.map(|(x, y)| ((x - left) as u8, (y - bottom) as u8));
    cells.sort_unstable();
    cells
}

/// Where a key goes in a table of `1 << bits` places.
#[inline]
pub fn slot(cells: Cells, other: u64, bits: u32) -> usize {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    ((cells ^ other.wrapping_mul(ODD).rotate_left(31)).wrapping_mul(ODD) >> (64 - bits)) as usize
}
