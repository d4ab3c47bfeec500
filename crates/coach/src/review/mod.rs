//! The review of a game, a little at a time.
//!
//! First every move is set against the coach's own, and graded. Then the weightiest are tested, and listed only
//! if that bears the coach out and a plain fact explains it.

pub mod finesse;
mod habits;
mod health;
mod lines;
mod moves;
mod objections;
pub mod practice;
mod repayment;
mod rollouts;
mod tips;
mod weighing;

use std::mem::discriminant;

use engine::{Mode, RuleSet, Setup};
use finesse::FaultList;
use habits::{HabitTally, habit_behind};
pub use moves::{Move, MoveOrigin, RunMoves};
use repayment::repayment;
use rollouts::Rollouts;
use tips::TipFinder;
pub use weighing::Weigher;
use weighing::{NEAR_BEST, PLAINLY_BAD, grade, is_same_move};

use super::protocol::{
    Answer, Better, Grade, JudgedMove, Mistake, PlayStyle, Reason, Review, Sealed, Techniques,
};
use super::{Choice, merit};

const MOST_LISTED: usize = 5;
/// Playing out is the slow part, so only this many moves get the chance to be listed.
const MOST_SUSPECTS: usize = 12;
/// Costs are in blunders: see [`Judge::blunder`](super::Judge::blunder).
const WORTH_LISTING: f32 = 0.4;
/// No single move counts for more than this.
const MOST_COUNTED: f32 = 3.0;
/// The same fault within this many pieces is one mistake.
const ONE_EPISODE: u32 = 2;
/// An overhang this many moves before another game's spin is taken to be for it.
const PREPARING_A_SPIN: u8 = 5;

/// One answer judges this many moves, a few hundredths of a second's work. Five previews and Hold
/// make a move far slower to judge.
const MOVES_AT_A_TIME: u32 = 120;
const MOVES_AT_A_TIME_WITH_HOLD: u32 = 10;

/// A move that the search thinks a mistake.
struct Suspect {
    /// Its cost, times the share of the game that was still there to lose.
    weight: f32,
    played: Move,
    better: Better,
}

pub struct Reviewer {
    moves: Box<dyn Iterator<Item = Move>>,
    total: u32,
    moves_at_a_time: u32,
    weigher: Weigher,
    judged: Vec<JudgedMove>,
    /// The moves that count towards the accuracy.
    counted: u32,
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
    pub fn new(moves: impl Iterator<Item = Move> + Clone + 'static, style: PlayStyle) -> Self {
        let (total, used) = moves::survey(moves.clone());
        // With no move there is nothing to weigh, so any rules will do.
        let any = || Setup::new(RuleSet::Modern, Mode::Zen, 0);
        let setup = moves.clone().next().map_or_else(any, |first| first.position.setup);
        let weigher = Weigher::new(&setup, Techniques { style, ..used });
        let is_slow = setup.rules().hold || weigher.is_match();
        Self {
            moves: Box::new(moves),
            total,
            moves_at_a_time: if is_slow { MOVES_AT_A_TIME_WITH_HOLD } else { MOVES_AT_A_TIME },
            tips: TipFinder::new(weigher.techniques),
            weigher,
            judged: Vec::new(),
            counted: 0,
            total_cost: 0.0,
            suspects: Vec::new(),
            tried: 0,
            mistakes: Vec::new(),
            habits: HabitTally::default(),
            faults: FaultList::default(),
        }
    }

    pub fn go_on(&mut self) -> Answer {
        let (known, count) = (self.judged.len(), self.moves_at_a_time as usize);
        let batch: Vec<Move> = self.moves.by_ref().take(count).collect();
        if !batch.is_empty() {
            batch.into_iter().for_each(|played| self.note(played));
        } else if let Some(suspect) = self.suspects.pop().filter(|_| self.mistakes.len() < MOST_LISTED) {
            self.tried += 1;
            self.try_out(suspect);
        } else {
            return Answer::Reviewed(Sealed::new(&self.review()));
        }
        // Trying a suspect takes about as long as an answer's moves, and counts as that many.
        Answer::Reviewing {
            done: self.judged.len() as u32 + self.tried * self.moves_at_a_time,
            total: self.total + MOST_SUSPECTS as u32 * self.moves_at_a_time,
            moves: Sealed::new(&(self.judged[known..].to_vec(), self.weigher.techniques)),
        }
    }

    fn note(&mut self, mut played: Move) {
        self.faults.note(&played);
        self.tips.note_move(&played);
        played.position.adopt(self.weigher.techniques);
        let (grade, better) = self.judge(&played);
        self.judged.push(JudgedMove {
            kind: played.choice.placement.piece.kind,
            grade,
            health: health::left_by(&played),
            attack: played.attack as u8,
            waiting: played.carried().waiting,
            better,
        });
    }

    fn judge(&mut self, played: &Move) -> (Grade, Option<Better>) {
        let (weigher, situation) = (&self.weigher, played.situation());
        let choices = played.position.choices_within(weigher.techniques);
        let weighed = health::at_stake(played, weigher.is_match())
            .and_then(|stake| Some((stake, weigher.best(&situation, &choices)?)));
        let (stake, best) = match weighed {
            _ if played.won => return (Grade::Best, None),
            _ if played.is_foreign() => return (Grade::Foreign, None),
            None => return (Grade::Lost, None),
            Some(weighed) => weighed,
        };
        let cost = weigher.cost(&situation, played.choice, best).min(MOST_COUNTED);
        let misdrop = (cost >= WORTH_LISTING).then(|| weigher.misdrop(played, &choices, best)).flatten();
        let (better, misdrop) =
            misdrop.map_or((best.choice, None), |(aim, objection)| (aim, Some(objection)));
        let objection = misdrop.or_else(|| {
            (cost >= NEAR_BEST).then(|| weigher.objection(&situation, &played.later, played.choice, better))
        });
        if objection.as_ref().is_some_and(|it| prepares_foreign_spin(played, it.reason)) {
            return (Grade::Foreign, None);
        }
        self.counted += 1;
        // In a match a smaller cost is mostly the search's own noise, and would count against a deeper one.
        self.total_cost += if weigher.is_match() && cost < NEAR_BEST { 0.0 } else { cost };
        let Some(objection) = objection else {
            let is_best = is_same_move(&situation, played.choice, best.choice);
            return (if is_best { Grade::Best } else { Grade::Good }, None);
        };
        self.tips.note_slip(played, best);
        let (weight, reason) = (cost * stake, objection.reason);
        // Nothing is called a mistake without a fact that the player can check.
        let is_explained = reason != Reason::SuitsQueue;
        if !is_explained && cost < PLAINLY_BAD {
            return (Grade::Playable, None);
        }
        if let Some(habit) = habit_behind(played, better, &choices, reason) {
            self.habits.add(habit, weight);
        }
        let merit = weigher.merit(&situation, [played.choice, better], &choices, reason);
        let better = Better { made: better.into(), merit, objection };
        if is_explained && cost >= if weigher.is_match() { PLAINLY_BAD } else { WORTH_LISTING } {
            let rank = self.suspects.partition_point(|other| other.weight < weight);
            self.suspects.insert(rank, Suspect { weight, played: played.clone(), better: better.clone() });
            self.suspects.drain(..self.suspects.len().saturating_sub(MOST_SUSPECTS));
        }
        (if is_explained { grade(cost) } else { Grade::Inaccuracy }, Some(better))
    }

    fn try_out(&mut self, Suspect { played, better: Better { made, objection, .. }, .. }: Suspect) {
        let (weigher, position, better) = (&self.weigher, &played.position, Choice::from(made));
        let is_repeat = self.mistakes.iter().any(|listed| {
            listed.index.abs_diff(played.index) <= ONE_EPISODE
                && discriminant(&listed.objection.reason) == discriminant(&objection.reason)
        });
        if is_repeat {
            return;
        }
        let grade = &mut self.judged[played.index as usize].grade;
        // The play-outs know nothing of attack, so in a match the network's word stands.
        if !weigher.is_match() {
            let rollouts = Rollouts::of(position, weigher.techniques, played.choice, better);
            if rollouts.lead() <= 0.0 {
                *grade = Grade::Inaccuracy;
            }
            if !rollouts.leave_no_doubt() {
                return;
            }
        }
        let Ok(repayment) = repayment(weigher, &played, better) else { return };
        *grade = Grade::Mistake.max(*grade);
        self.mistakes.push(Mistake {
            index: played.index,
            carried: played.carried(),
            played: played.choice.into(),
            better: made,
            objection,
            merit: merit(position, weigher.techniques, better, &position.choices_within(weigher.techniques)),
            repayment,
            position: played.seen,
        });
    }

    fn review(&mut self) -> Review {
        self.mistakes.sort_by_key(|mistake| mistake.index);
        self.habits.add_finesse(self.faults.count());
        Review {
            techniques: self.weigher.techniques,
            accuracy: (100.0 * (-self.total_cost / self.counted.max(1) as f32).exp()) as u8,
            habit: self.habits.worst(),
            habit_costs: self.habits.for_100_moves(self.total),
            moves: std::mem::take(&mut self.judged),
            mistakes: std::mem::take(&mut self.mistakes),
            tip: self.tips.tip(),
            finesse_faults: self.faults.worst(),
        }
    }
}

fn prepares_foreign_spin(played: &Move, reason: Reason) -> bool {
    matches!(played.origin, MoveOrigin::OtherGame { until_other_spin: Some(..=PREPARING_A_SPIN) })
        && matches!(reason, Reason::CoversHoles(_) | Reason::CoversMore(_) | Reason::BlocksWell)
}
