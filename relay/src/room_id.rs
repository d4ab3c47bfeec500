//! A room's id, which is also its only key.

/// It has no `Debug` or `Display`, so it cannot reach a log.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RoomId(pub u128);

impl RoomId {
    pub fn parse(text: &str) -> Option<Self> {
        let is_hex = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u128::from_str_radix(text, 16).ok().filter(|_| is_hex).map(Self)
    }
}
