//! When a round is over, who is ahead, and how it came out.

use std::fmt::Debug;

use coach::protocol::Question;
use engine::{Input, Ms, Ranking};
use replay::{Challenge, Figures};

use super::{Contest, Decision, Margin, Opponent, Outcome, Seat};

/// The rules between two seats whose games touch. Behind a trait, they load with the screens of versus.
pub trait Match: Debug + Send + Sync {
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
    Versus(Box<dyn Match>),
}

impl Referee {
    /// A match steps both seats to `time`. Any other rival only catches up with the first seat.
    pub(super) fn play_to(&mut self, seats: &mut [Seat], time: Ms) {
        match (self, seats) {
            (Referee::Versus(the_match), seats) => the_match.play_to(seats, time),
            (_, [first, rival]) => rival.go_to(first.game().now().min(rival.race_end())),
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

    /// In lines where they are the goal or keep a player alive, and otherwise in points.
    pub(super) fn lead(&self, seats: &[Seat]) -> Option<i64> {
        let progress = |seat: &Seat| {
            let game = seat.game();
            match game.lines_left() {
                Some(left) => -i64::from(left),
                None if game.setup().mode_rules().ranking == Ranking::LongestTime => {
                    game.tally().lines.into()
                }
                None => game.tally().score as i64,
            }
        };
        matches!(self, Referee::Race).then(|| progress(&seats[0]) - progress(&seats[1]))
    }

    /// Every race and challenge is decided alike: the player's result against the other side's whole game.
    pub(super) fn outcome(&self, seats: &[Seat]) -> Outcome {
        let (player, figures) = (&seats[0], Figures::of(seats[0].last_game()));
        let against = |opponent, theirs: Figures, is_too_fast| {
            // A score or a count of lines never falls, so a game that has passed the other side has won.
            let ranking = player.run().setup.mode_rules().ranking;
            let decision = Decision::between(&figures, &theirs, ranking);
            let is_settled = self.is_over(seats)
                || matches!((decision, ranking), (Decision::Won(_), Ranking::LongestTime))
                || matches!(decision, Decision::Won(Margin::Points(_) | Margin::Lines(_)));
            Contest { opponent, figures: theirs, is_too_fast, decision: is_settled.then_some(decision) }
        };
        let contest = match self {
            Referee::Solo => None,
            Referee::Versus(the_match) => {
                let contest = the_match.contest(seats);
                Some(Contest { decision: contest.decision.filter(|_| self.is_over(seats)), ..contest })
            }
            Referee::Challenge(it) => {
                Some(against(Opponent::Challenger, it.figures, it.figures.is_too_fast()))
            }
            Referee::Race => {
                let rival = &seats[1];
                let opponent = rival.coach_speed().map_or(Opponent::Replay, Opponent::Coach);
                let so_far =
                    || Contest { decision: None, ..against(opponent, Figures::of(rival.game()), false) };
                Some(
                    rival
                        .result_of_race()
                        .map_or_else(so_far, |it| against(opponent, it, rival.is_too_fast())),
                )
            }
        };
        Outcome {
            setup: player.run().setup,
            marks: player.marks(),
            figures,
            tally: *player.last_game().tally(),
            contest,
        }
    }
}
