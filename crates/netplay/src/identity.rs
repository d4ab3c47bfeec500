//! Who a member is: a secret that its browser keeps, and the stamp that the relay makes of it.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::RoomCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret([u8; 16]);

/// The relay puts it before each frame, so nobody can send under another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp(pub [u8; 8]);

impl Secret {
    pub fn new(random: u128) -> Self {
        Self(random.to_be_bytes())
    }

    /// The start of its SHA-256, as in `relay/src/greeting.rs`.
    pub fn stamp(self) -> Stamp {
        let digest = Sha256::digest(self.0);
        Stamp(std::array::from_fn(|index| digest[index]))
    }

    pub(super) fn greeting(self, code: RoomCode) -> String {
        format!("{:032x} {:032x}", code.bits(), u128::from_be_bytes(self.0))
    }
}
