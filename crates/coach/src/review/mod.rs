//! The review of a game, a little at a time.
//!
//! First every move is set against the coach's own. Then the weightiest are played out, and listed only
//! if that bears the coach out and a plain fact explains it.

mod card;
pub mod finesse;
mod habits;
mod health;
mod moves;
pub mod practice;
mod rollouts;
mod tips;
mod weighing;

use std::mem::discriminant;

use finesse::FaultList;
use habits::HabitTally;
use moves::Move;
pub use moves::Moves;
use rollouts::Rollouts;
use tips::TipFinder;
use weighing::{NEAR_BEST, best_move, cost};

use super::protocol::{Answer, Mistake, Objection, Reason, Review, Sealed, Techniques};
use super::{Choice, objection};

const MOST_LISTED: usize = 5;
/// Playing out is the slow part, so only this many moves get the chance to be listed.
const MOST_SUSPECTS: usize = 12;
/// Costs are in blunders: see [`Judge::blunder`](super::Judge::blunder).
const WORTH_LISTING: f32 = 0.4;
/// No single move counts for more than this.
const MOST_COUNTED: f32 = 3.0;
/// The same fault within this many pieces is one mistake.
const ONE_EPISODE: u32 = 2;

/// One answer judges this many moves, a few hundredths of a second's work. Five previews and Hold
/// make a move far slower to judge.
const MOVES_AT_A_TIME: u32 = 120;
const MOVES_AT_A_TIME_WITH_HOLD: u32 = 10;

/// A move that the search thinks a mistake.
struct Suspect {
    /// Its cost, times the share of the game that was still there to lose.
    weight: f32,
    played: Move,
    better: Choice,
    objection: Objection,
}

pub struct Reviewer {
    moves: Moves,
    techniques: Techniques,
    worth: Vec<u8>,
    /// The moves that count towards the accuracy.
    judged: u32,
    total_cost: f32,
    /// The weightiest last.
    suspects: Vec<Suspect>,
    tried: u32,
    mistakes: Vec<Mistake>,
    habits: HabitTally,
    tips: TipFinder,
    faults: FaultList,
}

impl Reviewer {
    pub fn new(moves: Moves) -> Self {
        let techniques = moves.techniques();
        Self {
            moves,
            techniques,
            worth: Vec::new(),
            judged: 0,
            total_cost: 0.0,
            suspects: Vec::new(),
            tried: 0,
            mistakes: Vec::new(),
            habits: HabitTally::default(),
            tips: TipFinder::new(techniques),
            faults: FaultList::default(),
        }
    }

    /// Trying a suspect takes about as long as an answer's moves, and counts as that many.
    pub fn progress(&self) -> Answer {
        let done = self.worth.len() as u32 + self.tried * self.moves_at_a_time();
        Answer::Reviewing { done, total: self.moves.total() + MOST_SUSPECTS as u32 * self.moves_at_a_time() }
    }

    pub fn go_on(&mut self) -> Answer {
        let count = self.moves_at_a_time() as usize;
        let batch: Vec<Move> = self.moves.by_ref().take(count).collect();
        if !batch.is_empty() {
            batch.into_iter().for_each(|played| self.judge(played));
        } else if let Some(suspect) = self.suspects.pop().filter(|_| self.mistakes.len() < MOST_LISTED) {
            self.tried += 1;
            self.try_out(&suspect);
        } else {
            return Answer::Reviewed(Sealed::new(&self.review()));
        }
        self.progress()
    }

    fn moves_at_a_time(&self) -> u32 {
        if self.moves.rules().hold { MOVES_AT_A_TIME_WITH_HOLD } else { MOVES_AT_A_TIME }
    }

    fn judge(&mut self, mut played: Move) {
        self.worth.push(health::left_by(&played));
        self.faults.note(&played);
        self.tips.note_move(&played);
        played.position.half_turns = self.techniques.half_turn;
        let Some(stake) = health::at_stake(&played) else { return };
        let position = &played.position;
        let choices = position.choices_within(self.techniques);
        let Some(best) = best_move(position, self.techniques, &choices) else { return };
        let cost = cost(position, self.techniques, played.choice, best).min(MOST_COUNTED);
        self.judged += 1;
        self.total_cost += cost;
        if cost < NEAR_BEST {
            return;
        }
        self.tips.note_slip(&played, best);
        let (weight, better) = (cost * stake, best.choice);
        let objection = objection(position, self.techniques, played.choice, better);
        self.habits.note(&played, better, &choices, objection.reason, weight);
        if cost >= WORTH_LISTING && objection.reason != Reason::SuitsQueue {
            let rank = self.suspects.partition_point(|other| other.weight < weight);
            self.suspects.insert(rank, Suspect { weight, played, better, objection });
            self.suspects.drain(..self.suspects.len().saturating_sub(MOST_SUSPECTS));
        }
    }

    fn try_out(&mut self, Suspect { played, better, objection, .. }: &Suspect) {
        let is_repeat = self.mistakes.iter().any(|listed| {
            listed.index.abs_diff(played.index()) <= ONE_EPISODE
                && discriminant(&listed.objection.reason) == discriminant(&objection.reason)
        });
        if !is_repeat
            && Rollouts::of(&played.position, self.techniques, played.choice, *better).leave_no_doubt()
            && let Some(mistake) =
                card::mistake(played, self.techniques, *better, objection, self.moves.seen_after(played))
        {
            self.mistakes.push(mistake);
        }
    }

    fn review(&self) -> Review {
        let mut mistakes = self.mistakes.clone();
        mistakes.sort_by_key(|mistake| mistake.index);
        Review {
            pieces: self.worth.len() as u32,
            techniques: self.techniques,
            accuracy: (100.0 * (-self.total_cost / self.judged.max(1) as f32).exp()) as u8,
            worth: health::thinned(&self.worth),
            mistakes,
            habit: self.habits.worst(self.faults.count()),
            tip: self.tips.tip(),
            finesse_faults: self.faults.worst(),
        }
    }
}
