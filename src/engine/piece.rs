//! A piece and where it is.

use serde::{Deserialize, Serialize};

/// `(x, y)`: x runs right from the left wall, y runs up from the floor.
pub type Cell = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

impl Kind {
    pub const ALL: [Kind; 7] = [Kind::I, Kind::J, Kind::L, Kind::O, Kind::S, Kind::T, Kind::Z];

    pub fn letter(self) -> char {
        b"IJLOSTZ"[self as usize] as char
    }
}

/// Its cells depend on the rule set: see [`Rules::cells`](super::Rules::cells).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piece {
    pub kind: Kind,
    /// Clockwise turns from the first orientation.
    pub facing: u8,
    pub x: i8,
    pub y: i8,
}

impl Piece {
    #[must_use]
    pub fn shifted(self, dx: i8, dy: i8) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}
