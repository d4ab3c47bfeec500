//! A round of versus: two games on one clock, with the garbage passed between them.

use std::collections::VecDeque;

use coach::protocol::Question;
use engine::{Game, Garbage, Input, Ms};
use replay::{Figures, Moment, Recording, Scorecard};

use super::{Against, Contest, Decision, Margin, Match, Opponent, Round, Seat};

#[derive(Debug)]
struct LocalMatch {
    scorecard: Scorecard,
    /// The coach's inputs that are still to come.
    plan: VecDeque<(Ms, Input)>,
    /// The count of the coach's locks when it made that plan.
    planned_at: Option<u32>,
    /// How much of the other seat's run the first seat's holds.
    copied_to: Option<Moment>,
}

/// `other` is the coach's if the scorecard has a bot level.
pub fn round(own: Recording, mut other: Recording, scorecard: Scorecard) -> Round {
    // A save may have caught it with a key down.
    other.release_all();
    let the_match = LocalMatch { scorecard, plan: VecDeque::new(), planned_at: None, copied_to: None };
    Round::new(Seat::of_player(own), Against::Match(Box::new(Seat::of_player(other)), Box::new(the_match)))
}

/// For the first seat, once either game has ended.
pub fn decision(seats: &[Seat]) -> Option<Decision> {
    let lost_at = |seat: &Seat| seat.last_game().end().map(|_| seat.last_game().now());
    match (lost_at(seats.first()?), lost_at(seats.get(1)?)) {
        (None, None) => None,
        (own, other) if own == other => Some(Decision::Drawn),
        (own, other) if own.unwrap_or(Ms::MAX) > other.unwrap_or(Ms::MAX) => {
            Some(Decision::Won(Margin::TopOut))
        }
        _ => Some(Decision::Lost(Margin::TopOut)),
    }
}

/// The match with this round counted, if it has been decided.
pub fn standing(seats: &[Seat]) -> Option<Scorecard> {
    Some(seats[0].run().scorecard()?.after(decision(seats).and_then(Decision::winner)))
}

impl Match for LocalMatch {
    /// From one event of either game to the next, so that an attack arrives in the millisecond that it is made.
    fn play_to(&mut self, seats: &mut [Seat], time: Ms) {
        let [own, other] = seats else { return };
        loop {
            pass_garbage(own, other);
            pass_garbage(other, own);
            let (own_now, other_now) = (own.game().now(), other.game().now());
            let own_next = next_event(own.game()).min(time);
            if own.is_done() || other.is_done() {
                break;
            } else if let Some((_, input)) = self.plan.pop_front_if(|(at, _)| *at <= other_now) {
                other.apply(input);
            } else if let Some(next) = self.next_of(other.game()).filter(|_| other_now < own_now) {
                other.go_to(next.min(own_now));
            } else if own_now >= time {
                break;
            } else if let Some(next) = self.next_of(other.game()) {
                own.go_to(next.min(own_next));
                other.go_to(next.min(own_next));
            } else {
                own.go_to(own_next);
            }
        }
        let end = other.run().end();
        if self.copied_to.replace(end) != Some(end) {
            own.recording_mut().into_iter().for_each(|it| it.set_match(other.run(), self.scorecard));
        }
    }

    fn next_deadline(&self, seats: &[Seat]) -> Option<Ms> {
        self.next_of(seats[1].game())
    }

    fn question(&self, seats: &[Seat]) -> Option<Question> {
        let is_due = self.awaits_plan(seats[1].game()) && !seats.iter().any(Seat::is_done);
        Some(Question::Spar(is_due.then(|| seats[1].run().encode())?, self.scorecard.bot_level?))
    }

    fn take_plan(&mut self, seats: &[Seat], inputs: &[(Ms, Input)]) {
        let game = seats[1].game();
        if self.awaits_plan(game) && inputs.iter().all(|&(at, _)| at >= game.now()) {
            (self.plan, self.planned_at) = (inputs.iter().copied().collect(), Some(game.tally().pieces));
        }
    }

    fn contest(&self, seats: &[Seat]) -> Contest {
        Contest {
            opponent: self.scorecard.bot_level.map_or(Opponent::Friend, Opponent::BotLevel),
            figures: Figures::of(seats[1].game()),
            is_too_fast: false,
            decision: decision(seats),
        }
    }

    fn has_next_round(&self, seats: &[Seat]) -> bool {
        decision(seats).is_some_and(|it| self.scorecard.after(it.winner()).winner().is_none())
    }
}

impl LocalMatch {
    fn awaits_plan(&self, game: &Game) -> bool {
        self.scorecard.bot_level.is_some()
            && self.plan.is_empty()
            && game.piece().is_some()
            && self.planned_at != Some(game.tally().pieces)
    }

    /// `None` while the coach thinks. Its game stands still for those milliseconds and then catches up, so
    /// that a slow device does not make it a worse player.
    fn next_of(&self, other: &Game) -> Option<Ms> {
        let planned = self.plan.front().map_or(Ms::MAX, |&(at, _)| at);
        (!self.awaits_plan(other)).then(|| next_event(other).min(planned))
    }
}

fn next_event(game: &Game) -> Ms {
    game.next_deadline().unwrap_or(Ms::MAX).max(game.now() + 1)
}

fn pass_garbage(from: &Seat, to: &mut Seat) {
    let rows =
        i64::from(from.game().meter().traffic().sent) - i64::from(to.game().meter().traffic().received);
    if rows > 0 {
        to.apply(Input::Receive(Garbage::nearest(rows)));
    }
}
