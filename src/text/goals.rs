//! Puzzles: their goals, how far an attempt has come, and why it failed.

use coach::puzzle::{GoalTracker, PuzzleGoal, PuzzleMiss};

use super::{Lang, Text};
use crate::text;

pub fn goal(goal: PuzzleGoal, lang: Lang) -> String {
    let (text, number) = match goal {
        PuzzleGoal::Free => (text::ASKS_FREE, 0),
        PuzzleGoal::Combo(1) => (text::ASKS_ROWS, 1),
        PuzzleGoal::Rows(rows) => (text::ASKS_ROWS, rows),
        PuzzleGoal::Quad => (text::ASKS_QUAD, 4),
        PuzzleGoal::Dig => (text::ASKS_DIG, 0),
        PuzzleGoal::Spin(rows) => (text::ASKS_SPIN, rows),
        PuzzleGoal::Combo(length) => (text::ASKS_COMBO, length),
        PuzzleGoal::PerfectClear => (text::ASKS_PERFECT, 0),
        PuzzleGoal::Flat(rows) => (text::ASKS_FLAT, rows),
        PuzzleGoal::Keys(most) => (text::ASKS_KEYS, most),
        PuzzleGoal::Cancel(rows) => (text::ASKS_CANCEL, rows),
    };
    lang.count(text, number)
}

/// "Rows: 1 of 2", or the pieces left where the goal counts nothing. Empty where there is no goal.
pub fn progress(attempt: &GoalTracker, lang: Lang) -> String {
    let text = match attempt.goal() {
        PuzzleGoal::Free => return String::new(),
        PuzzleGoal::Rows(_) => text::COUNT_ROWS,
        PuzzleGoal::Combo(_) => text::COUNT_COMBO,
        PuzzleGoal::Flat(_) => text::COUNT_PLACED,
        PuzzleGoal::Keys(_) => text::COUNT_KEYS,
        PuzzleGoal::Cancel(_) => text::COUNT_CANCELLED,
        PuzzleGoal::Quad | PuzzleGoal::Dig | PuzzleGoal::Spin(_) | PuzzleGoal::PerfectClear => {
            text::PIECES_LEFT
        }
    };
    let (done, wanted) = attempt.count().unwrap_or((attempt.pieces_left(), 0));
    lang.fill(text, &[&done.to_string(), &wanted.to_string()])
}

pub fn why_failed(miss: PuzzleMiss) -> Text {
    match miss {
        PuzzleMiss::OutOfPieces => text::OUT_OF_PIECES,
        PuzzleMiss::ToppedOut => text::REACHED_THE_TOP,
        PuzzleMiss::NoSpin => text::NO_SPIN,
        PuzzleMiss::ComboBroken => text::COMBO_BROKEN,
        PuzzleMiss::CoveredCell => text::COVERED_CELL,
        PuzzleMiss::TooHigh => text::TOO_HIGH,
        PuzzleMiss::TooManyKeys => text::TOO_MANY_KEYS,
        PuzzleMiss::RowsRose => text::ROWS_ROSE,
    }
}
