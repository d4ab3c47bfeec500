//! A number that cannot leave its range.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(transparent)]
pub struct Bounded<const MIN: u16, const MAX: u16>(u16);

impl<const MIN: u16, const MAX: u16> Bounded<MIN, MAX> {
    pub const RANGE: RangeInclusive<u16> = MIN..=MAX;

    /// `None` if `value` is out of range.
    pub const fn new(value: i64) -> Option<Self> {
        if MIN as i64 <= value && value <= MAX as i64 { Some(Self(value as u16)) } else { None }
    }

    pub const fn nearest(value: i64) -> Self {
        match Self::new(value) {
            Some(exact) => exact,
            None if value < MIN as i64 => Self(MIN),
            None => Self(MAX),
        }
    }

    pub const fn get(self) -> u16 {
        self.0
    }
}

impl<'de, const MIN: u16, const MAX: u16> Deserialize<'de> for Bounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::new(u16::deserialize(input)?.into()).ok_or_else(|| serde::de::Error::custom("out of range"))
    }
}
