//! Perfect clears: whether a position has one, its steps, and its chance over the queues still possible.
//!
//! The search has two halves. `tiler` lists the ways to cover the empty cells with the pieces at hand, in
//! no order. `builder` then asks which queues can put one such cover together, for all queues at once.

mod builder;
mod grid;
mod plan;
mod queues;
mod search;
mod stock;
mod study;
mod tiler;

use engine::{Rules, Tetromino};
pub use plan::ClearPlan;
pub use queues::Queues;
pub use search::ClearSearch;
use serde::{Deserialize, Serialize};
pub(super) use study::ClearStudy;
pub use study::{StudyAnswer, StudyQuestion};

use crate::protocol::MadeMove;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClearReport {
    Searching {
        percent: u8,
    },
    /// A clear of the fewest rows. Each step is on the board as the earlier ones have left it.
    Steps(Vec<MadeMove>),
    /// There is none of up to this many rows.
    NoClear {
        rows: u8,
    },
    Chance(ClearChance),
}

/// `solved` of the `queues` have a clear of up to this many `rows`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClearChance {
    pub solved: u32,
    pub queues: u32,
    pub rows: u8,
    /// The chance itself. In Classic it is not the share of the queues, since some are likelier than others.
    pub in_10_000: u32,
    /// What the bag was taken to hold, if the count depends on that and it was not known.
    pub assumed_bag: Option<Vec<Tetromino>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unsearchable {
    /// The board is not one of its rule set.
    Malformed,
    TooHigh {
        most_rows: u8,
    },
    /// Even the lowest clear takes this many more pieces than were given.
    TooFewPieces {
        missing: u8,
    },
    /// Past [`Queues::MOST`], until this many more pieces are given.
    TooManyQueues {
        missing: u8,
    },
}

/// The tallest clear that is looked for: its cells fill one word.
pub fn most_rows(rules: &Rules) -> u8 {
    64 / rules.width
}

impl std::fmt::Display for Unsearchable {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Malformed => write!(f, "This board does not fit its rules."),
            Self::TooHigh { most_rows } => write!(
                f,
                "The stack is too high: perfect clears are looked for only in the lowest {most_rows} rows."
            ),
            Self::TooFewPieces { missing } => {
                write!(f, "The queue is too short for a perfect clear: add {missing} more.")
            }
            Self::TooManyQueues { missing } => {
                write!(f, "There are too many possible queues: add {missing} more pieces.")
            }
        }
    }
}
