//! A match, as it stood before one of its rounds.

use engine::Bounded;
use serde::{Deserialize, Serialize};

/// A step of the ladder of opponents.
pub type BotLevel = Bounded<1, 10>;
/// The rounds that win a match.
pub type FirstTo = Bounded<1, 3>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    /// `None` for two people.
    pub bot_level: Option<BotLevel>,
    pub first_to: FirstTo,
    /// By seat.
    pub wins: [u8; 2],
    /// The id of the round before, which stands for the match among the unfinished games until this one is under way.
    pub earlier: Option<u32>,
}

impl Scorecard {
    pub fn new(bot_level: Option<BotLevel>, first_to: FirstTo) -> Self {
        Self { bot_level, first_to, wins: [0; 2], earlier: None }
    }

    /// With one more round, which may have been drawn.
    #[must_use]
    pub fn after(mut self, winner: Option<usize>) -> Self {
        winner.into_iter().for_each(|seat| self.wins[seat] = self.wins[seat].saturating_add(1));
        self
    }

    pub fn winner(self) -> Option<usize> {
        self.wins.iter().position(|&wins| u16::from(wins) >= self.first_to.get())
    }
}
