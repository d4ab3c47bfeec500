//! What an import gives: games as placements, with nothing left of the other game's format.

use encoding::typed::is_invisible;
use engine::{Cell, Piece, Spin, Tetromino};
use serde::{Deserialize, Serialize};

use crate::stack::rules;
use crate::{MOST_NAME_CHARS, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    pub source: Source,
    pub mode: Mode,
    /// There is at least one round, and each has at least one side.
    pub rounds: Vec<Vec<Side>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    TetrIo,
    Jstris,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Versus,
    Sprint,
    Blitz,
    Dig,
    Custom,
}

/// One player's part in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    /// Plain text, and empty if the replay has no name.
    pub name: String,
    pub game: Result<Game, Refusal>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    /// The rows standing before the first piece, in the order in which they rose.
    pub start: Vec<GarbageRow>,
    /// Every piece in the order dealt, with at least six beyond the last that was taken.
    pub dealt: Vec<Tetromino>,
    pub moves: Vec<Move>,
    /// `None` in a solo game.
    pub has_won: Option<bool>,
    pub duration_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// When the piece locked.
    pub at_ms: u32,
    /// The piece came by one swap with Hold, or from the queue when Hold was empty.
    pub is_held: bool,
    /// Where it locked, under the Modern rules.
    pub piece: Piece,
    /// As TETR.IO judged it, so any piece may have one. Jstris records none, so there it is by Modern's rule.
    pub spin: Spin,
    pub lines: u8,
    /// The rows of garbage made. A solo game makes none.
    pub attack: u8,
    /// What was left of them after cancelling.
    pub sent: u8,
    /// The rows of garbage waiting just before the lock.
    pub waiting: u8,
    /// The rows that rose after this lock and before the next, in order.
    pub risen: Vec<GarbageRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GarbageRow {
    /// Bit x is set where column x is empty, so 0 is a solid row.
    pub holes: u16,
}

impl Side {
    pub(crate) fn new(name: &str, game: Result<Game, Refusal>) -> Self {
        let is_plain = |&c: &char| c == ' ' || !(c.is_control() || is_invisible(c));
        Self { name: name.trim().chars().filter(is_plain).take(MOST_NAME_CHARS).collect(), game }
    }
}

impl Move {
    /// The cells that were filled, before any row cleared.
    pub fn cells(&self) -> [Cell; 4] {
        rules().cells(self.piece)
    }
}
