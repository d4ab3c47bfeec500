//! A room's code, such as `7K3QD-M9XA2`, and the link that holds it: `#bf3.i.` and the code.

use std::fmt;

use encoding::envelope::{self, MAX_BYTES};
use encoding::typed::{folded, plain};
use serde::{Deserialize, Serialize};

use super::Stamp;

const VERSION: u32 = 3;
const KIND: &str = "i.";
/// Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The last one checks the others.
const LENGTH: usize = 10;
const BITS: usize = 5 * (LENGTH - 1);

/// The first 45 bits of the founder's stamp, so a guest who has only the code knows who the host is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomCode(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    TooShort,
    TooLong,
    Mistyped,
    /// An invitation from before rooms had codes.
    Old,
}

impl RoomCode {
    pub const CHARACTERS: &str = ALPHABET;

    pub fn of_founder(stamp: Stamp) -> Self {
        Self(u64::from_be_bytes(stamp.0) >> (64 - BITS))
    }

    pub fn is_founder(self, stamp: Stamp) -> bool {
        self == Self::of_founder(stamp)
    }

    pub fn fragment(self) -> String {
        format!("#{}.{KIND}{self}", envelope::tag(VERSION))
    }

    /// A code as a person types it, or a link that they paste instead.
    pub fn read(typed: &str) -> Result<Self, CodeError> {
        if typed.len() > MAX_BYTES {
            return Err(CodeError::TooLong);
        }
        Self::in_link(typed).unwrap_or_else(|| {
            let typed = folded(typed);
            Self::of_characters(
                &typed.chars().filter(|c| c.is_alphanumeric()).take(LENGTH + 1).collect::<Vec<_>>(),
            )
        })
    }

    /// The first sound invitation in an address or in pasted text. `None` if nothing there looks like one.
    pub fn in_link(text: &str) -> Option<Result<Self, CodeError>> {
        let text = plain(Some(text).filter(|text| text.len() <= MAX_BYTES)?).to_ascii_lowercase();
        let (mut from, mut found) = (0, None);
        while let Some((start, rest)) =
            envelope::find_tag(&text, from, b'.').filter(|_| !matches!(found, Some(Ok(_))))
        {
            from = start + 1;
            let Some(code) = rest.strip_prefix(KIND.as_bytes()).or((rest == b"i").then_some(&[])) else {
                continue;
            };
            let characters = code.iter().take(LENGTH + 1).filter(|&&byte| byte != b'-');
            let characters = characters.map(|&byte| char::from(byte)).take_while(char::is_ascii_alphanumeric);
            found = match envelope::read_tag(&text[start..], '.', VERSION) {
                Ok((VERSION, _)) => Some(Self::of_characters(&characters.take(LENGTH).collect::<Vec<_>>())),
                Ok(_) => Some(Err(CodeError::Old)),
                Err(_) => found,
            };
        }
        found
    }

    pub(super) fn bits(self) -> u64 {
        self.0
    }

    fn of_characters(characters: &[char]) -> Result<Self, CodeError> {
        if characters.len() != LENGTH {
            return Err(if characters.len() < LENGTH { CodeError::TooShort } else { CodeError::TooLong });
        }
        let value = |c: &char| match c.to_ascii_uppercase() {
            'O' => Some(0),
            'I' | 'L' => Some(1),
            'U' => ALPHABET.find('V'),
            c => ALPHABET.find(c),
        };
        let all = characters.iter().try_fold(0, |all, c| Some(all << 5 | value(c)? as u64));
        let code = all.map(|all| Self(all >> 5)).filter(|code| Some(code.with_check()) == all);
        code.ok_or(CodeError::Mistyped)
    }

    /// The check is a CRC by x⁵ + x² + 1. It catches any one wrong character, and any two that changed places.
    fn with_check(self) -> u64 {
        let divide = |rest: u64, bit: usize| rest ^ ((rest >> (bit + 5) & 1) * (0b10_0101 << bit));
        self.0 << 5 | (0..BITS).rev().fold(self.0 << 5, divide)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for place in (0..LENGTH).rev() {
            let value = (self.with_check() >> (5 * place) & 31) as usize;
            f.write_str(&ALPHABET[value..=value])?;
            f.write_str(if place == LENGTH / 2 { "-" } else { "" })?;
        }
        Ok(())
    }
}
