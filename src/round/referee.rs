//! When a round is over, who is ahead, and how it came out.

use super::Seat;
use crate::engine::{End, Game, Ms, Setup, Tally};
use crate::profile::Category;
use crate::replay::Marks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Referee {
    Solo,
    /// Two seats on the same pieces, which do not touch each other.
    Race,
}

/// It names its own game, so nothing that is chosen afterwards can change what it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub setup: Setup,
    pub marks: Marks,
    pub player: Figures,
    pub rival: Option<Figures>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub ending: Ending,
    pub time: Ms,
    pub tally: Tally,
    /// In a mode whose goal is lines.
    pub lines_left: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    ToppedOut,
    Unfinished,
}

impl Referee {
    /// A rival who finishes first does not stop the player.
    pub(super) fn is_over(self, seats: &[Seat]) -> bool {
        match self {
            Referee::Solo | Referee::Race => seats[0].is_done(),
        }
    }

    /// In lines where they are the goal, and otherwise in points.
    pub(super) fn lead(self, seats: &[Seat]) -> Option<i64> {
        let progress = |seat: &Seat| {
            let game = seat.game();
            game.lines_left().map_or(game.tally().score as i64, |left| -i64::from(left))
        };
        match self {
            Referee::Solo => None,
            Referee::Race => Some(progress(&seats[0]) - progress(&seats[1])),
        }
    }

    pub(super) fn outcome(self, seats: &[Seat]) -> Outcome {
        let rival = match self {
            Referee::Solo => None,
            Referee::Race => Some(Figures::of(seats[1].game())),
        };
        Outcome {
            setup: seats[0].run().setup,
            marks: seats[0].marks(),
            player: Figures::of(seats[0].game()),
            rival,
        }
    }
}

impl Outcome {
    pub fn category(&self) -> Category {
        Category::of(&self.setup)
    }
}

impl Figures {
    fn of(game: &Game) -> Self {
        let ending = match game.end() {
            Some(End::Goal) => Ending::Finished,
            Some(End::TopOut) => Ending::ToppedOut,
            None => Ending::Unfinished,
        };
        Self { ending, time: game.elapsed(), tally: *game.tally(), lines_left: game.lines_left() }
    }
}
