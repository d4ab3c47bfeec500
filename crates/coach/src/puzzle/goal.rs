//! What a puzzle asks for.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleGoal {
    /// No goal: the pieces go on after the given ones.
    #[default]
    Free,
    /// Clear this many rows in all.
    Rows(u8),
    /// Clear four rows at once.
    Quad,
    /// Clear the bottom row.
    Dig,
    /// Clear this many rows with one full T-spin.
    Spin(u8),
    /// Clear rows with this many pieces in a row.
    Combo(u8),
    PerfectClear,
    /// Place every piece, cover no empty cell, and keep the stack within this many rows.
    Flat(u8),
    /// Clear a row with at most this many presses of Left, Right and the turns.
    Keys(u8),
    /// Cancel this many waiting rows before any of them rises.
    Cancel(u8),
}

impl PuzzleGoal {
    /// As it is stored, such as `spin-2`.
    pub fn text(self) -> String {
        let (name, number) = match self {
            PuzzleGoal::Free => return "free".into(),
            PuzzleGoal::Quad => return "four".into(),
            PuzzleGoal::Dig => return "dig".into(),
            PuzzleGoal::PerfectClear => return "perfect".into(),
            PuzzleGoal::Rows(number) => ("rows", number),
            PuzzleGoal::Spin(number) => ("spin", number),
            PuzzleGoal::Combo(number) => ("combo", number),
            PuzzleGoal::Flat(number) => ("flat", number),
            PuzzleGoal::Keys(number) => ("keys", number),
            PuzzleGoal::Cancel(number) => ("cancel", number),
        };
        format!("{name}-{number}")
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (name, number) = text.split_once('-').unwrap_or((text, "0"));
        Some(match (name, number.parse().ok()?) {
            ("free", 0) => PuzzleGoal::Free,
            ("four", 0) => PuzzleGoal::Quad,
            ("dig", 0) => PuzzleGoal::Dig,
            ("perfect", 0) => PuzzleGoal::PerfectClear,
            ("rows", number @ 1..=40) => PuzzleGoal::Rows(number),
            ("spin", number @ 1..=3) => PuzzleGoal::Spin(number),
            ("combo", number @ 1..=40) => PuzzleGoal::Combo(number),
            ("flat", number @ 1..=20) => PuzzleGoal::Flat(number),
            ("keys", number @ 0..=20) => PuzzleGoal::Keys(number),
            ("cancel", number @ 1..=20) => PuzzleGoal::Cancel(number),
            _ => return None,
        })
    }
}
