//! A connection's first frame: the id of a room, a space, and the member's secret, each as 32 hex digits.

use sha2::{Digest, Sha256};

/// It has no `Debug` or `Display`, so it cannot reach a log.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RoomId(pub u128);

/// The start of the SHA-256 of a secret. It has no key, so every relay gives a member the same one.
pub type Stamp = [u8; 8];

pub struct Greeting {
    pub room: RoomId,
    pub stamp: Stamp,
}

impl Greeting {
    pub fn parse(text: &str) -> Option<Self> {
        let (room, secret) = text.split_once(' ')?;
        let stamp = *Sha256::digest(number(secret)?.to_be_bytes()).first_chunk()?;
        Some(Self { room: RoomId(number(room)?), stamp })
    }
}

fn number(text: &str) -> Option<u128> {
    let is_hex = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    u128::from_str_radix(text, 16).ok().filter(|_| is_hex)
}
