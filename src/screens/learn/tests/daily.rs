//! The daily puzzle: the same for everyone, solvable, and not obvious.

use std::collections::BTreeSet;

use coach::puzzle::PuzzleStatus;

use super::support::{assert_solves, play_thoughtlessly};
use crate::screens::learn::content::daily_puzzle;

/// 2026-12-25.
const DAY: u32 = 20_812;

#[test]
fn ten_years_of_daily_puzzles_seldom_repeat_and_are_solvable_but_not_without_thought() {
    let mut seen = BTreeSet::new();
    for day in (DAY..DAY + 3653).chain([0, u32::MAX]) {
        let daily = daily_puzzle(day);
        assert_solves(&daily.puzzle, &daily.puzzle.steps(&daily.line).unwrap());
        assert_ne!(play_thoughtlessly(&daily.puzzle), PuzzleStatus::Solved, "{day}");
        seen.insert((daily.puzzle.position.board.rows, daily.puzzle.position.texts()[1].clone()));
    }
    assert!(seen.len() > 3600, "only {} differ", seen.len());
}

#[test]
fn a_days_puzzle_never_changes() {
    let week: String = (DAY..DAY + 7).map(|day| daily_puzzle(day).puzzle.text() + "\n").collect();
    assert_eq!(week, include_str!("../../../../tests/formats/2/daily-puzzles.txt"));
}
