//! What sets a run apart from an ordinary game.

use serde::{Deserialize, Serialize};

/// Stored as one byte, all of whose bits are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks(u8);

bitflags::bitflags! {
    impl Marks: u8 {
        const CHOSEN_SEED = 1;
        const REWOUND = 2;
        const TAKEN_OVER = 4;
        const HINTED = 8;
        const RECEIVED = 16;
        const COACH = 32;
        /// A race or a challenge, whose pieces are the other side's.
        const RACED = 64;
        /// Its coming pieces were seen in a copy of it.
        const SEEN_AHEAD = 128;
    }
}

impl Marks {
    /// Whether the player made every move, once and without help.
    pub fn is_unaided(self) -> bool {
        self.difference(Self::CHOSEN_SEED | Self::RACED).is_empty()
    }
}
