//! The link to a room: `#bf2.i.` and 32 hex digits.

use encoding::envelope::{self, MAX_BYTES, ReadError};
use encoding::typed::plain;
use serde::{Deserialize, Serialize};

use super::Token;

const VERSION: u32 = 2;
const KIND: &str = "i.";
const DIGITS: usize = 32;

/// A room's 128 random bits, which are its only key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite([u8; 16]);

impl Invite {
    pub fn new(random: [u8; 16]) -> Self {
        Self(random)
    }

    /// The room's name at the relay.
    pub fn room_id(&self) -> String {
        let digits = self.0.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
    }

    pub fn fragment(&self) -> String {
        ["#", &envelope::tag(VERSION), ".", KIND, &self.room_id()].concat()
    }

    /// The first whole invitation in an address or in pasted text. Text without one is [`ReadError::Foreign`].
    pub fn find(text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let text = plain(text).to_ascii_lowercase();
        let (mut from, mut error) = (0, ReadError::Foreign);
        while let Some((start, rest)) = envelope::find_tag(&text, from, b'.') {
            from = start + 1;
            let Some(digits) = rest.strip_prefix(KIND.as_bytes()).or((rest == b"i").then_some(&[])) else {
                continue;
            };
            error = match (envelope::read_tag(&text[start..], '.', VERSION), Self::of_digits(digits)) {
                (Err(error), _) => error,
                (Ok(_), Some(invite)) => return Ok(invite),
                (Ok(_), None) => ReadError::Cut,
            };
        }
        Err(error)
    }

    fn of_digits(digits: &[u8]) -> Option<Self> {
        let add = |id: u128, &digit: &u8| Some(id << 4 | u128::from(char::from(digit).to_digit(16)?));
        Some(Self(digits.get(..DIGITS)?.iter().try_fold(0, add)?.to_be_bytes()))
    }

    /// It follows from the link, so every visitor knows the host from the first frame on.
    pub(super) fn host_token(&self) -> Token {
        std::array::from_fn(|index| self.0[index] ^ !self.0[index + 8])
    }
}
