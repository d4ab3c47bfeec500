//! Modern's key repeat, which the player chooses.

use serde::{Deserialize, Serialize};

use super::Bounded;

/// Milliseconds from the press of a side key to its first repeat.
pub type RepeatDelay = Bounded<0, 500>;
/// Milliseconds between repeats; 0 goes to the wall.
pub type RepeatInterval = Bounded<0, 200>;
/// Times the speed of gravity; 0 is instant.
pub type SoftDropFactor = Bounded<0, 100>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handling {
    pub delay: RepeatDelay,
    pub interval: RepeatInterval,
    pub soft_drop: SoftDropFactor,
}

impl Handling {
    pub const DEFAULT: Self = Self {
        delay: RepeatDelay::nearest(167),
        interval: RepeatInterval::nearest(33),
        soft_drop: SoftDropFactor::nearest(20),
    };

    /// `None` if a number is out of range.
    pub fn new(delay: u32, interval: u32, soft_drop: u32) -> Option<Self> {
        Some(Self {
            delay: RepeatDelay::new(delay.into())?,
            interval: RepeatInterval::new(interval.into())?,
            soft_drop: SoftDropFactor::new(soft_drop.into())?,
        })
    }
}
