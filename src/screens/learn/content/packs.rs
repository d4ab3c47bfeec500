//! The packs of puzzles, which `examples/puzzles.rs` makes.

use coach::puzzle::Puzzle;

use crate::text::{self, Text};

/// Stars are kept by a puzzle's place in its pack, so new ones go at the end.
const PUZZLES: &str = include_str!("packs.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Pack {
    First,
    Rows,
    Dig,
    Spin,
    Combo,
    PerfectClear,
}

impl Pack {
    /// As it is stored.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> Text {
        match self {
            Pack::First => text::PACK_FIRST,
            Pack::Rows => text::PACK_ROWS,
            Pack::Dig => text::PACK_DIG,
            Pack::Spin => text::PACK_SPIN,
            Pack::Combo => text::PACK_COMBO,
            Pack::PerfectClear => text::PACK_PERFECT,
        }
    }

    pub fn count(self) -> usize {
        self.lines().count()
    }

    /// With its grade, from 1 to 5.
    pub fn puzzle(self, index: usize) -> Option<(Puzzle, u8)> {
        let (grade, text) = self.lines().nth(index)?.split_once(' ')?;
        Some((Puzzle::parse(text)?, grade.parse().ok()?))
    }

    fn lines(self) -> impl Iterator<Item = &'static str> {
        PUZZLES.lines().filter_map(move |line| line.strip_prefix(self.name())?.strip_prefix(' '))
    }
}
