//! What a puzzle asks for.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// No goal: the pieces go on after the given ones.
    #[default]
    Free,
    /// Clear this many rows in all.
    Rows(u8),
    /// Clear four rows at once.
    FourRows,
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

impl Aim {
    /// As it is stored, such as `spin-2`.
    pub fn text(self) -> String {
        let (name, number) = match self {
            Aim::Free => return "free".into(),
            Aim::FourRows => return "four".into(),
            Aim::Dig => return "dig".into(),
            Aim::PerfectClear => return "perfect".into(),
            Aim::Rows(number) => ("rows", number),
            Aim::Spin(number) => ("spin", number),
            Aim::Combo(number) => ("combo", number),
            Aim::Flat(number) => ("flat", number),
            Aim::Keys(number) => ("keys", number),
            Aim::Cancel(number) => ("cancel", number),
        };
        format!("{name}-{number}")
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (name, number) = text.split_once('-').unwrap_or((text, "0"));
        Some(match (name, number.parse().ok()?) {
            ("free", 0) => Aim::Free,
            ("four", 0) => Aim::FourRows,
            ("dig", 0) => Aim::Dig,
            ("perfect", 0) => Aim::PerfectClear,
            ("rows", number @ 1..=40) => Aim::Rows(number),
            ("spin", number @ 1..=3) => Aim::Spin(number),
            ("combo", number @ 1..=40) => Aim::Combo(number),
            ("flat", number @ 1..=20) => Aim::Flat(number),
            ("keys", number @ 0..=20) => Aim::Keys(number),
            ("cancel", number @ 1..=20) => Aim::Cancel(number),
            _ => return None,
        })
    }
}
