//! How a golden run ends, as its `.json` file holds it.

use engine::{End, Game, Ms};
use serde::{Deserialize, Serialize};

use super::picture::visible_field;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// `top-out`, `goal` or `unfinished`.
    pub end: String,
    pub score: u64,
    pub lines: u32,
    pub level: u32,
    pub pieces: u32,
    /// The time played, without the "ready, go".
    pub time_ms: Ms,
    /// The visible rows, top first: `#` is the stack and `@` the falling piece.
    pub field: Vec<String>,
}

impl Ending {
    pub fn of(game: &Game) -> Self {
        let end = match game.end() {
            Some(End::TopOut) => "top-out",
            Some(End::Goal) => "goal",
            None => "unfinished",
        };
        let tally = game.tally();
        Self {
            end: end.into(),
            score: tally.score,
            lines: tally.lines,
            level: tally.level,
            pieces: tally.pieces,
            time_ms: game.elapsed(),
            field: visible_field(game),
        }
    }
}
