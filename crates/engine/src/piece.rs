//! A piece and where it is.

use serde::{Deserialize, Serialize};

/// `(x, y)`: x runs right from the left wall, y runs up from the floor.
pub type Cell = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tetromino {
    // These numbers index the tables of shapes and go into digests, so they never change.
    I = 0,
    J = 1,
    L = 2,
    O = 3,
    S = 4,
    T = 5,
    Z = 6,
}

impl Tetromino {
    /// The randomizer draws from this list, so its order never changes.
    pub const ALL: [Tetromino; 7] =
        [Tetromino::I, Tetromino::J, Tetromino::L, Tetromino::O, Tetromino::S, Tetromino::T, Tetromino::Z];

    pub fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }

    pub fn letter(self) -> char {
        match self {
            Tetromino::I => 'I',
            Tetromino::J => 'J',
            Tetromino::L => 'L',
            Tetromino::O => 'O',
            Tetromino::S => 'S',
            Tetromino::T => 'T',
            Tetromino::Z => 'Z',
        }
    }

    /// What it looks like in a mirror.
    #[must_use]
    pub fn mirrored(self) -> Self {
        match self {
            Tetromino::J => Tetromino::L,
            Tetromino::L => Tetromino::J,
            Tetromino::S => Tetromino::Z,
            Tetromino::Z => Tetromino::S,
            same => same,
        }
    }
}

/// Its cells depend on the rule set: see [`Rules::cells`](super::Rules::cells).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piece {
    pub kind: Tetromino,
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
