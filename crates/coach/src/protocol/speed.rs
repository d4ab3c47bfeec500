//! How fast the coach plays a game of its own.

use replay::BotLevel;
use serde::{Deserialize, Serialize};

use super::{PlayStyle, TapRate};

/// The page offers only bot levels. The examples take the named speeds, and older saved races hold them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Level(BotLevel),
    Easy,
    Gentle,
    Steady,
    Quick,
    Swift,
    Fierce,
}

impl Speed {
    pub const NAMED: [(Self, &str); 6] = [
        (Self::Easy, "easy"),
        (Self::Gentle, "gentle"),
        (Self::Steady, "steady"),
        (Self::Quick, "quick"),
        (Self::Swift, "swift"),
        (Self::Fierce, "fierce"),
    ];

    /// For Classic.
    pub fn play_style(self) -> PlayStyle {
        let rate = match self {
            Self::Level(level) => [12, 15, 20, 30].get(usize::from(level.get()).wrapping_sub(7)).copied(),
            Self::Easy | Self::Gentle | Self::Steady => None,
            Self::Quick => Some(12),
            Self::Swift => Some(20),
            Self::Fierce => Some(30),
        };
        rate.map_or(PlayStyle::Das, |rate| PlayStyle::Taps(TapRate::nearest(rate)))
    }

    /// Its name, or the number of its level.
    pub fn text(self) -> String {
        match self {
            Self::Level(level) => level.get().to_string(),
            _ => Self::NAMED.iter().filter(|it| it.0 == self).map(|it| it.1).collect(),
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let level = || BotLevel::new(text.parse().ok()?).map(Self::Level);
        Self::NAMED.iter().find(|it| it.1 == text).map(|it| it.0).or_else(level)
    }
}
