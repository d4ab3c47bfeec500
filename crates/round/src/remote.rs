//! A round whose seats are on different devices. Each game keeps its own time, and the `netplay` crate
//! drives both.

use coach::protocol::Question;
use engine::{Input, Ms};
use replay::{Figures, Recording, Scorecard};

use super::{Against, Contest, Match, Opponent, PageTime, Pause, Phase, Round, Seat, versus};

#[derive(Debug)]
struct RemoteMatch {
    scorecard: Scorecard,
    /// Until then, a game that has ended may yet turn out to have outlasted the other.
    is_decided: bool,
}

/// `names` is given once the round is decided.
pub fn round([mut own, other]: [Recording; 2], scorecard: Scorecard, names: Option<[&str; 2]>) -> Round {
    let is_decided = names.is_some();
    own.set_match(other.run(), scorecard);
    names.into_iter().for_each(|names| own.add_names(names));
    let the_match = Box::new(RemoteMatch { scorecard, is_decided });
    let round = Round::new(Seat::of_player(own), Against::Match(Box::new(Seat::of_player(other)), the_match));
    // As a local round stands at its result.
    Round { phase: if is_decided { Phase::Paused(Pause::ByPlayer) } else { round.phase }, ..round }
}

impl Round {
    pub fn recording_at(&mut self, seat: usize) -> Option<&mut Recording> {
        self.seats.get_mut(seat)?.recording_mut()
    }

    /// The game time that the first seat should have reached by `now`.
    pub fn read_clock(&mut self, now: PageTime) -> Ms {
        self.clock.read(now, self.seats[0].game())
    }

    /// Unlike [`Round::pause`], it writes nothing into either log.
    pub fn show_phase(&mut self, phase: Phase) {
        self.phase = phase;
    }
}

impl Match for RemoteMatch {
    fn play_to(&mut self, _: &mut [Seat], _: Ms) {}

    fn next_deadline(&self, _: &[Seat]) -> Option<Ms> {
        None
    }

    fn question(&self, _: &[Seat]) -> Option<Question> {
        None
    }

    fn take_plan(&mut self, _: &[Seat], _: &[(Ms, Input)]) {}

    fn contest(&self, seats: &[Seat]) -> Contest {
        Contest {
            opponent: Opponent::Friend,
            figures: Figures::of(seats[1].game()),
            is_too_fast: false,
            decision: versus::decision(seats).filter(|_| self.is_decided),
        }
    }

    fn has_next_round(&self, seats: &[Seat]) -> bool {
        self.contest(seats).decision.is_some_and(|it| self.scorecard.after(it.winner()).winner().is_none())
    }
}
