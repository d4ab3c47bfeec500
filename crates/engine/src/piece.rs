//! A piece and where it is.

use serde::{Deserialize, Serialize};

/// `(x, y)`: x runs right from the left wall, y runs up from the floor.
pub type Cell = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    // These numbers index the tables of shapes and go into digests, so they never change.
    I = 0,
    J = 1,
    L = 2,
    O = 3,
    S = 4,
    T = 5,
    Z = 6,
}

impl Kind {
    /// The dealer draws from this list, so its order never changes.
    pub const ALL: [Kind; 7] = [Kind::I, Kind::J, Kind::L, Kind::O, Kind::S, Kind::T, Kind::Z];

    pub fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }

    pub fn letter(self) -> char {
        match self {
            Kind::I => 'I',
            Kind::J => 'J',
            Kind::L => 'L',
            Kind::O => 'O',
            Kind::S => 'S',
            Kind::T => 'T',
            Kind::Z => 'Z',
        }
    }

    /// What it looks like in a mirror.
    #[must_use]
    pub fn mirrored(self) -> Self {
        match self {
            Kind::J => Kind::L,
            Kind::L => Kind::J,
            Kind::S => Kind::Z,
            Kind::Z => Kind::S,
            same => same,
        }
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
