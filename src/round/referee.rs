//! When a round is over, who is ahead, and how it came out.

use std::fmt::Debug;

use super::{Contest, Decision, Margin, Opponent, Outcome, Seat};
use crate::coach::protocol::Question;
use crate::engine::{Input, Ms};
use crate::replay::{Challenge, Figures};

/// The rules between two seats whose games touch. Behind a trait, they load with the screens of versus.
pub trait Umpire: Debug + Send + Sync {
    fn play_to(&mut self, seats: &mut [Seat], time: Ms);
    /// When the second seat next changes by itself.
    fn next_deadline(&self, seats: &[Seat]) -> Option<Ms>;
    /// What to ask the coach, if it has the second seat and does not know its next move.
    fn question(&self, seats: &[Seat]) -> Option<Question>;
    fn take_plan(&mut self, seats: &[Seat], inputs: &[(Ms, Input)]);
    fn contest(&self, seats: &[Seat]) -> Contest;
    /// Whether the round is over and its match is not.
    fn has_next_round(&self, seats: &[Seat]) -> bool;
}

#[derive(Debug)]
pub enum Referee {
    Solo,
    /// Two seats on the same pieces, which do not touch each other.
    Race,
    /// One seat, against figures that someone sent.
    Challenge(Challenge),
    Versus(Box<dyn Umpire>),
}

impl Referee {
    /// An umpire steps both seats to `time`. Any other rival only catches up with the first seat.
    pub(super) fn play_to(&mut self, seats: &mut [Seat], time: Ms) {
        match (self, seats) {
            (Referee::Versus(umpire), seats) => umpire.play_to(seats, time),
            (_, [first, rival]) => rival.go_to(first.game().now()),
            _ => {}
        }
    }

    /// A rival who finishes first does not stop the player.
    pub(super) fn is_over(&self, seats: &[Seat]) -> bool {
        match self {
            Referee::Solo | Referee::Race | Referee::Challenge(_) => seats[0].is_done(),
            Referee::Versus(_) => seats.iter().any(Seat::is_done),
        }
    }

    /// In lines where they are the goal, and otherwise in points.
    pub(super) fn lead(&self, seats: &[Seat]) -> Option<i64> {
        let progress = |seat: &Seat| {
            let game = seat.game();
            game.lines_left().map_or(game.tally().score as i64, |left| -i64::from(left))
        };
        matches!(self, Referee::Race).then(|| progress(&seats[0]) - progress(&seats[1]))
    }

    pub(super) fn outcome(&self, seats: &[Seat]) -> Outcome {
        let (player, figures) = (&seats[0], Figures::of(seats[0].last_game()));
        let mut contest = match self {
            Referee::Solo => None,
            Referee::Versus(umpire) => Some(umpire.contest(seats)),
            Referee::Race => Some(race(player, &seats[1])),
            Referee::Challenge(Challenge { figures: theirs, .. }) => Some(Contest {
                opponent: Opponent::Challenger,
                figures: *theirs,
                is_too_fast: theirs.is_too_fast(),
                decision: Some(Decision::between(&figures, theirs)),
            }),
        };
        if let Some(contest) = contest.as_mut().filter(|_| !self.is_over(seats)) {
            contest.decision = None;
        }
        Outcome {
            setup: player.run().setup,
            marks: player.marks(),
            figures,
            tally: *player.last_game().tally(),
            contest,
        }
    }
}

/// A replay counts as it ended. The coach may never end, so it counts as it stood when the player did.
fn race(player: &Seat, rival: &Seat) -> Contest {
    let own = Figures::of(player.game());
    let Some(speed) = rival.coach_speed() else {
        let figures = Figures::of(rival.last_game());
        let decision = Some(Decision::between(&own, &figures));
        return Contest { opponent: Opponent::Replay, figures, is_too_fast: rival.is_too_fast(), decision };
    };
    let figures = Figures::of(rival.game());
    let decision = match rival.is_done() {
        false if own.has_topped_out && player.run().setup.mode().is_timed() => {
            Some(Decision::Lost(Margin::TopOut))
        }
        false if rival.game().now() < player.game().now() => None,
        _ => Some(Decision::between(&own, &figures)),
    };
    Contest { opponent: Opponent::Coach(speed), figures, is_too_fast: false, decision }
}
