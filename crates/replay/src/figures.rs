//! What two games are compared by.

use engine::{End, Game, Ms, Splits};
use serde::{Deserialize, Serialize};

/// No hands place pieces this fast: the quickest players average about 135 ms.
pub(super) const LEAST_MS_A_PIECE: Ms = 40;
/// Fewer pieces than this may be two keys pressed together.
pub(super) const FEWEST_PIECES_JUDGED: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub has_finished: bool,
    pub has_topped_out: bool,
    pub time: Ms,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    /// In a mode whose goal is lines.
    pub lines_left: Option<u32>,
    pub splits: Splits,
}

impl Figures {
    pub fn of(game: &Game) -> Self {
        let tally = game.tally();
        Self {
            has_finished: game.end() == Some(End::Goal),
            has_topped_out: game.end() == Some(End::TopOut),
            time: game.elapsed(),
            score: tally.score,
            lines: tally.lines,
            pieces: tally.pieces,
            lines_left: game.lines_left(),
            splits: game.splits(),
        }
    }

    /// Whether no hands could have played it.
    pub fn is_too_fast(&self) -> bool {
        self.pieces >= FEWEST_PIECES_JUDGED && self.time / self.pieces < LEAST_MS_A_PIECE
    }
}
