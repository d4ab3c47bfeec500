//! A Classic stack by its columns, and what the network is told of it.

use std::array::from_fn;

use engine::{Board, DAS_CHARGED, DAS_REPEAT, Piece, RuleSet, Rules};

use super::Timing;
use crate::protocol::PlayStyle;

pub const WIDTH: usize = 10;
const VISIBLE_ROWS: u32 = 20;
/// With the two above the field.
const ROWS: u32 = 22;
/// How many inputs [`Stack::describe`] chooses among.
pub const INPUTS: usize = 654;
/// The falls for a column, in tenths of a row, that part one pace of play from the next.
const PACES: [u32; 9] = [8, 13, 18, 22, 27, 33, 42, 52, 70];

pub fn rules() -> &'static Rules {
    RuleSet::Classic.latest()
}

/// Bit y of a column is its cell in row y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stack(pub [u32; WIDTH]);

impl Stack {
    pub fn of(board: &Board) -> Self {
        Self(from_fn(|x| (0..ROWS).zip(board.rows).map(|(y, row)| u32::from(row >> x & 1) << y).sum()))
    }

    /// A bit for each row in which the piece's origin could be, in its column and facing.
    pub(super) fn free_rows(&self, piece: Piece) -> u32 {
        // Shifted up by two rows, with a floor beneath and a ceiling above.
        let walled =
            |x: i8| self.0.get(x as usize).map_or(u32::MAX, |cells| (cells | u32::MAX << ROWS) << 2 | 3);
        let blocked = rules().cells(Piece { y: 2, ..piece }).map(|(x, y)| walled(x) >> y);
        !(blocked[0] | blocked[1] | blocked[2] | blocked[3]) & ((1 << ROWS) - 1)
    }

    /// With the piece locked and the full rows removed, and how many those were.
    pub fn after(mut self, piece: Piece) -> (Self, u8) {
        for (x, y) in rules().cells(piece) {
            self.0[x as usize] |= 1 << y;
        }
        let mut full = self.0.iter().fold(u32::MAX, |full, column| full & column);
        let cleared = full.count_ones() as u8;
        while let Some(y) = full.checked_ilog2() {
            let below = (1 << y) - 1;
            self.0 = self.0.map(|column| column & below | column >> 1 & !below);
            full &= below;
        }
        (self, cleared)
    }

    /// Calls `on` with the number of each input that holds. Every fact is one choice among a few.
    #[inline]
    pub fn describe(&self, timing: &Timing, on: impl FnMut(usize)) {
        let mut facts = Facts { on, next: 0 };
        let heights = self.0.map(|column| u32::BITS - column.leading_zeros());
        describe_hands(timing, &heights, &mut facts);
        describe_surface(&heights, &mut facts);
        self.describe_holes_and_well(&heights, &mut facts);
        debug_assert!(facts.next <= INPUTS);
    }

    fn describe_holes_and_well(&self, heights: &[u32; WIDTH], facts: &mut Facts<impl FnMut(usize)>) {
        let count = |columns: [u32; WIDTH]| columns.iter().map(|cells| cells.count_ones()).sum::<u32>();
        let rows_of = |columns: [u32; WIDTH]| columns.iter().fold(0, |rows, cells| rows | cells);
        let under_top = heights.map(|height| (1 << height) - 1);
        let holes: [u32; WIDTH] = from_fn(|x| under_top[x] & !self.0[x]);
        let (hole_rows, well) = (rows_of(holes), (0..WIDTH).rev().min_by_key(|&x| heights[x]).unwrap_or(0));

        let over_well = self.0.map(|column| column >> heights[well]);
        let ready = (0..WIDTH).filter(|&x| x != well).fold(u32::MAX, |full, x| full & over_well[x]);
        facts.one_of(9, ready.trailing_ones());
        facts.one_of(20, count(over_well.map(|column| !column & 0b1111)) - 4);
        facts.one_of(WIDTH as u32, well as u32);
        if hole_rows == 0 {
            return;
        }
        let cover: [u32; WIDTH] = from_fn(|x| self.0[x] & above_lowest(holes[x]));
        let open_beside = |x: usize| under_top.get(x).map_or(0, |cells| !cells);
        let (cover_rows, top_hole) = (rows_of(cover), hole_rows.ilog2());
        facts.one_of(10, count(holes));
        facts.one_of(8, hole_rows.count_ones());
        facts.one_of(6, (hole_rows >> heights[well]).count_ones());
        facts.one_of(5, count(from_fn(|x| holes[x] & (open_beside(x.wrapping_sub(1)) | open_beside(x + 1)))));
        facts.one_of(14, count(cover));
        facts.one_of(12, cover_rows.count_ones());
        facts.one_of(
            8,
            rows_of(from_fn(|x| if holes[x] >> top_hole == 1 { self.0[x] >> top_hole } else { 0 }))
                .count_ones(),
        );
        facts.one_of(20, count(self.0.map(|column| !column & cover_rows)) / 2);
        holes.iter().for_each(|&cells| facts.if_so(cells != 0));
        holes.iter().for_each(|&cells| facts.if_so(cells >> top_hole == 1));
    }
}

/// The rows from the lowest of `cells` up, or none if there is none.
fn above_lowest(cells: u32) -> u32 {
    cells | cells.wrapping_neg()
}

fn describe_hands(timing: &Timing, heights: &[u32; WIDTH], facts: &mut Facts<impl FnMut(usize)>) {
    let fall = timing.fall_for_a_column();
    facts.one_of(10, PACES.iter().filter(|&&pace| fall > pace).count() as u32);
    let charge = [DAS_CHARGED - DAS_REPEAT, DAS_CHARGED].iter().filter(|&&it| timing.das >= it).count();
    facts.one_of(4, if timing.style == PlayStyle::Das { charge as u32 } else { 3 });
    // An upright I makes five moves to the left wall, and four to the right.
    for (columns, later_moves) in [(0..2, 4), (2..4, 2), (7..10, 3)] {
        let top = heights[columns].iter().copied().max().unwrap_or(0);
        facts.one_of(14, (VISIBLE_ROWS + 1).saturating_sub(top + later_moves * fall / 10));
    }
}

fn describe_surface(heights: &[u32; WIDTH], facts: &mut Facts<impl FnMut(usize)>) {
    let step = |x: usize, most: u32| (heights[x + 1] + most).saturating_sub(heights[x]).min(2 * most);
    heights.iter().for_each(|&height| facts.one_of(VISIBLE_ROWS + 1, height));
    (0..WIDTH - 1).for_each(|x| facts.one_of(11, step(x, 5)));
    // The shape of each three columns. Those in the middle share their inputs.
    for columns in [0..1, 1..7, 7..8] {
        columns.for_each(|x| (facts.on)(facts.next + (7 * step(x, 3) + step(x + 1, 3)) as usize));
        facts.next += 49;
    }
}

struct Facts<F> {
    on: F,
    /// The first input of the next fact.
    next: usize,
}

impl<F: FnMut(usize)> Facts<F> {
    /// A value past the last choice counts as that.
    #[inline(always)]
    fn one_of(&mut self, choices: u32, value: u32) {
        (self.on)(self.next + value.min(choices - 1) as usize);
        self.next += choices as usize;
    }

    #[inline(always)]
    fn if_so(&mut self, holds: bool) {
        if holds {
            (self.on)(self.next);
        }
        self.next += 1;
    }
}
