//! The daily puzzle, which follows from the day's number alone.

use coach::puzzle::{CarvedPuzzle, PuzzleTheme};
use engine::Random;

/// Apart from the engine's streams, which the Daily draws from with the same seed.
const STREAM: u32 = 16;

/// Themes and pieces from Thursday, as day 0 was one. The weekend's are the longest.
const WEEK: [(PuzzleTheme, u8); 7] = [
    (PuzzleTheme::Combo, 4),
    (PuzzleTheme::Rows, 4),
    (PuzzleTheme::Combo, 5),
    (PuzzleTheme::PerfectClear, 5),
    (PuzzleTheme::Rows, 3),
    (PuzzleTheme::Spin, 3),
    (PuzzleTheme::PerfectClear, 4),
];

/// `day` is the local date in days since 1970-01-01, as for the Daily.
pub fn daily_puzzle(day: u32) -> CarvedPuzzle {
    let ((theme, pieces), mut random) = (WEEK[day as usize % WEEK.len()], Random::new(day, STREAM));
    loop {
        if let Some(carved) = theme.carve(pieces, &mut random).filter(|it| !it.puzzle.is_obvious()) {
            return carved;
        }
    }
}
