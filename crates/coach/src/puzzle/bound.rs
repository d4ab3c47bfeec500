//! How many cells a goal still needs at the least. The solver drops a line that has too few pieces for them.

use engine::{Board, MAX_WIDTH};

use super::PuzzleGoal;
use super::progress::GoalProgress;

/// Never too many, so no solution is lost by it.
pub fn cells_needed(goal: PuzzleGoal, board: &Board, progress: &GoalProgress) -> u32 {
    match goal {
        PuzzleGoal::Free | PuzzleGoal::Flat(_) => 0,
        PuzzleGoal::Rows(rows) => to_fill(board, u32::from(rows).saturating_sub(progress.rows)),
        PuzzleGoal::Quad => to_fill(board, 4),
        PuzzleGoal::Spin(rows) => to_fill(board, rows.into()),
        PuzzleGoal::Keys(_) | PuzzleGoal::Cancel(_) => to_fill(board, 1),
        PuzzleGoal::Combo(length) => {
            let clears = u32::from(length).saturating_sub(progress.streak);
            to_fill(board, clears).max(4 * clears)
        }
        PuzzleGoal::Dig => 4 * pieces_to_dig(board),
        PuzzleGoal::PerfectClear => to_empty(board),
    }
}

fn gaps(board: &Board) -> impl Iterator<Item = u32> {
    let stack = &board.rows[..board.stack_height().into()];
    stack.iter().filter(|&&row| row != 0).map(|row| u32::from(board.width) - row.count_ones())
}

/// The empty cells of the fullest rows.
fn to_fill(board: &Board, mut rows: u32) -> u32 {
    let mut rows_by_gaps = [0; MAX_WIDTH + 1];
    gaps(board).for_each(|gaps| rows_by_gaps[gaps as usize] += 1);
    let mut cells = 0;
    for (gaps, count) in (0..).zip(rows_by_gaps) {
        cells += gaps * count.min(rows);
        rows -= count.min(rows);
    }
    cells + rows * u32::from(board.width)
}

/// No piece fits a sealed gap of under four cells, so the row above it must go first.
fn pieces_to_dig(board: &Board) -> u32 {
    let mut pieces = 0;
    for pair in board.rows.windows(2) {
        let gap = board.full_row() & !pair[0];
        pieces += gap.count_ones().div_ceil(4);
        if gap.count_ones() >= 4 || gap & !pair[1] != 0 {
            break;
        }
    }
    pieces
}

/// Every row that is begun must be filled, with any further whole rows, by whole pieces.
fn to_empty(board: &Board) -> u32 {
    let begun: u32 = gaps(board).sum();
    let mut totals = (0..=4).map(|rows| begun + rows * u32::from(board.width));
    totals.find(|&cells| cells > 0 && cells % 4 == 0).unwrap_or(u32::MAX)
}
