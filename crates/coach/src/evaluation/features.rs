//! What can be measured of a stack. `docs/reference/coach.md` defines each feature.

use engine::Board;

/// Byte n of an entry is bit n of its index.
pub static BYTE_PER_BIT: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits >> 1] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};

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
        // A byte for each column, so that one addition counts a row towards them all.
        let mut heights = 0_u128;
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
            (above, covered) = (row, covered | row);
            let [left, right] = covered.to_le_bytes().map(|half| BYTE_PER_BIT[half as usize]);
            heights += u128::from(right) << 64 | u128::from(left);
        }
        features.row_transitions = features.row_transitions.saturating_sub(2 * features.height);
        features.column_transitions += u32::from(board.width);
        features.measure_surface(&heights.to_le_bytes()[..board.width as usize]);
        features
    }

    fn measure_surface(&mut self, heights: &[u8]) {
        // A step of n is bit `3 + n`; the bits at the two ends stand for all larger steps.
        const DOWN: u32 = 1 << 2;
        const LEVEL: u32 = 1 << 3;
        const UP: u32 = 1 << 4;
        let (mut steps, mut last, mut after_level, mut before_level) = (0, 0, 0, 0);
        for pair in heights.windows(2) {
            let rise = i32::from(pair[1]) - i32::from(pair[0]);
            let step = 1_u32 << (3 + rise.clamp(-3, 3));
            self.roughness += rise.unsigned_abs();
            after_level |= if last == LEVEL { step } else { 0 };
            before_level |= if step == LEVEL { last } else { 0 };
            (steps, last) = (steps | step, step);
        }
        self.diversity = (steps & 0b011_1110).count_ones();
        // S stands on a step down and lies on a level and a step up. Z is its mirror image.
        let (o, s, z) = (steps & LEVEL, steps & DOWN | after_level & UP, steps & UP | before_level & DOWN);
        self.misfits = u32::from(o == 0) + u32::from(s == 0) + u32::from(z == 0);
    }
}

/// The rows from the floor to the highest filled cell.
pub fn stack(board: &Board) -> &[u16] {
    &board.rows[..board.stack_height().into()]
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
