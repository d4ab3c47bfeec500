//! Everything that is fixed when a game starts.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::numbered::stored_by_number;
use super::{Mode, RuleSet, Rules};

/// How long Handheld waits between pieces.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr, strum::FromRepr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Pace {
    // Runs store these numbers, so they never change.
    #[default]
    Brisk = 0,
    Original = 1,
}

stored_by_number!(Pace);

/// Modern's key repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handling {
    pub delay: u16,
    /// 0 goes to the wall.
    pub interval: u16,
    /// Times the speed of gravity; 0 is instant.
    pub soft_drop: u16,
}

impl Handling {
    pub const DEFAULT: Self = Self { delay: 167, interval: 33, soft_drop: 20 };
    pub const DELAYS: RangeInclusive<u16> = 0..=500;
    pub const INTERVALS: RangeInclusive<u16> = 0..=200;
    pub const SOFT_DROPS: RangeInclusive<u16> = 0..=100;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rule_set: RuleSet,
    /// From 1: see [`RuleSet::revisions`].
    pub revision: u8,
    pub mode: Mode,
    pub seed: u32,
    pub level: u8,
    pub lines: u8,
    pub pace: Pace,
    pub handling: Handling,
}

impl Setup {
    pub const LEVELS: RangeInclusive<u8> = 1..=9;
    pub const LINES: RangeInclusive<u8> = 0..=10;

    pub fn new(rule_set: RuleSet, mode: Mode, seed: u32) -> Self {
        let revision = rule_set.revisions().len() as u8;
        Self {
            rule_set,
            revision,
            mode,
            seed,
            level: 1,
            lines: 0,
            pace: Pace::Brisk,
            handling: Handling::DEFAULT,
        }
    }

    /// Takes away the choices that a timed mode does not offer.
    #[must_use]
    pub fn normalised(self) -> Self {
        if self.mode.is_timed() { Self { level: 1, lines: 0, pace: Pace::Brisk, ..self } } else { self }
    }

    /// Whether the rules are of a revision that this build does not have yet.
    pub fn is_newer(&self) -> bool {
        self.revision as usize > self.rule_set.revisions().len()
    }

    /// A setup from outside must pass this before a game is made from it.
    pub fn is_valid(&self) -> bool {
        self.revision > 0
            && !self.is_newer()
            && *self == self.normalised()
            && Self::LEVELS.contains(&self.level)
            && Self::LINES.contains(&self.lines)
            && Handling::DELAYS.contains(&self.handling.delay)
            && Handling::INTERVALS.contains(&self.handling.interval)
            && Handling::SOFT_DROPS.contains(&self.handling.soft_drop)
    }

    pub fn rules(&self) -> &'static Rules {
        &self.rule_set.revisions()[self.revision as usize - 1]
    }
}
