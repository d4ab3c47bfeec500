//! What can be measured of a stack. `docs/coach.md` defines each feature.

use crate::engine::{Board, MAX_WIDTH};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    /// Less the two that even an empty row has, so the height of the field does not matter.
    pub row_transitions: u32,
    pub column_transitions: u32,
    pub holes: u32,
    pub wells: u32,
    pub hole_depth: u32,
    pub rows_with_holes: u32,
    pub diversity: u32,
    /// The sum of the steps between neighbouring columns.
    pub roughness: u32,
    pub height: u32,
    /// How many of O, S and Z have nowhere to lie without covering a cell.
    pub misfits: u32,
}

impl Features {
    pub fn of(board: &Board) -> Self {
        let rows = stack(board);
        let (full, right_wall) = (board.full_row(), 1 << (board.width - 1));
        let mut features = Self { height: rows.len() as u32, ..Self::default() };
        let mut heights = [0_u8; MAX_WIDTH + 1];
        let (mut above, mut covered) = (0, 0);
        for (y, &row) in rows.iter().enumerate().rev() {
            let (empty, left_filled, right_filled) = (full & !row, row << 1 | 1, row >> 1 | right_wall);
            // Each run of empty cells has two ends.
            features.row_transitions += 2 * (empty & left_filled).count_ones();
            features.wells +=
                run_lengths(empty & left_filled & right_filled, rows[..y].iter().rev().map(|row| !row));
            if empty & covered != 0 {
                features.holes += (empty & covered).count_ones();
                features.rows_with_holes += 1;
                // So has each run of holes; the top of every column adds one more, below.
                features.column_transitions += 2 * (empty & above).count_ones();
                features.hole_depth += run_lengths(empty & above, rows[y + 2..].iter().copied());
            }
            for (x, height) in heights.iter_mut().enumerate() {
                *height += u8::from((covered | row) & 1 << x != 0);
            }
            (above, covered) = (row, covered | row);
        }
        features.row_transitions = features.row_transitions.saturating_sub(2 * features.height);
        features.column_transitions += u32::from(board.width);
        features.measure_surface(&heights[..board.width as usize]);
        features
    }

    fn measure_surface(&mut self, heights: &[u8]) {
        // Bit `LEVEL + n` says that some column is n higher than the one on its left.
        const LEVEL: i32 = 3;
        let mut steps = 0_u32;
        for pair in heights.windows(2) {
            let step = i32::from(pair[1]) - i32::from(pair[0]);
            self.roughness += step.unsigned_abs();
            steps |= 1 << (LEVEL + step.clamp(-LEVEL, LEVEL));
        }
        self.diversity = (steps & 0b011_1110).count_ones();
        // O needs a level pair; S and Z, lying or standing, each need a step of one in a way of their own.
        let lacks = |step: i32| u32::from(steps >> (LEVEL + step) & 1 == 0);
        let lies =
            |shape: [u8; 3]| heights.windows(3).any(|h| (0..3).all(|i| h[i] + shape[1] == h[1] + shape[i]));
        self.misfits = lacks(0)
            + u32::from(lacks(-1) == 1 && !lies([0, 0, 1]))
            + u32::from(lacks(1) == 1 && !lies([1, 0, 0]));
    }
}

/// The rows from the floor to the highest filled cell.
pub fn stack(board: &Board) -> &[u16] {
    // No piece can rest above an empty row, so the first one is the top.
    &board.rows[..board.rows.iter().position(|&row| row == 0).unwrap_or(board.rows.len())]
}

/// The total length of the runs that begin at the cells of `starts` and go on through `rows`.
fn run_lengths(mut starts: u16, mut rows: impl Iterator<Item = u16>) -> u32 {
    let mut total = 0;
    while starts != 0 {
        total += starts.count_ones();
        starts &= rows.next().unwrap_or(0);
    }
    total
}
