//! The modes: what ends a game, and how its result is ranked.

use super::Ms;
use super::numbered::stored_by_number;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::FromRepr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    // Runs store these numbers, so they never change.
    #[default]
    Marathon = 0,
    Sprint = 1,
    Ultra = 2,
    Dig = 3,
    Daily = 4,
    Zen = 5,
    /// One seat of a match.
    Versus = 6,
}

/// Those that are played alone, and so are chosen from a list and have records.
impl strum::VariantArray for Mode {
    const VARIANTS: &[Self] = &[Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Daily, Mode::Zen];
}

stored_by_number!(Mode);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Endless,
    Lines(u32),
    Time(Ms),
    /// Clear this many start rows.
    Dig(u8),
    /// Stand longer than the other side, while the level rises with the time.
    Outlast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Score,
    Time,
    Unranked,
}

pub struct ModeRules {
    pub goal: Goal,
    pub ranking: Ranking,
    pub level_rises: bool,
    pub gravity: bool,
}

impl Mode {
    pub const fn rules(self) -> ModeRules {
        let (goal, ranking, level_rises, gravity) = match self {
            Mode::Marathon => (Goal::Endless, Ranking::Score, true, true),
            Mode::Sprint | Mode::Daily => (Goal::Lines(40), Ranking::Time, false, true),
            Mode::Ultra => (Goal::Time(120_000), Ranking::Score, false, true),
            Mode::Dig => (Goal::Dig(10), Ranking::Time, true, true),
            Mode::Zen => (Goal::Endless, Ranking::Score, true, false),
            Mode::Versus => (Goal::Outlast, Ranking::Unranked, false, true),
        };
        ModeRules { goal, ranking, level_rises, gravity }
    }

    /// Timed modes show a clock, and start alike for everyone so that results compare.
    pub fn is_timed(self) -> bool {
        self.rules().goal != Goal::Endless
    }

    /// The game time of the first spawn: timed modes open with "ready, go".
    pub fn lead_in(self) -> Ms {
        if self.is_timed() { 1000 } else { 0 }
    }
}
