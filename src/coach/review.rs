//! The review of a run: every move set against the coach's own, a few at a time.

use super::moves::{Move, Moves};
use super::protocol::{Answer, Mistake, Position, Review};
use super::{Assets, Choice, Search, judge_for, reason};

const MAX_POINTS: usize = 200;
/// The costliest few moves are always listed; the rest only if they cost enough to learn from.
const ALWAYS_LISTED: usize = 3;
const MAX_LISTED: usize = 5;
/// Costs are in blunders: see [`Judge::blunder`](super::Judge::blunder).
const WORTH_LISTING: f32 = 0.25;
/// No single move counts for more than this against the accuracy.
const MOST_COUNTED: f32 = 3.0;
/// The cost of a top-out that could have been avoided.
const FATAL: f32 = 1000.0;
/// Flaws that add up to this leave a stack about a third of its worth.
const BLUNDERS_TO_RUIN: f32 = 15.0;

/// One answer judges this many moves, a few hundredths of a second's work. Five previews and Hold
/// make a move far slower to judge.
const MOVES_AT_A_TIME: u32 = 240;
const MOVES_AT_A_TIME_WITH_HOLD: u32 = 10;

pub struct Reviewer {
    moves: Moves,
    total_cost: f32,
    worth: Vec<u8>,
    /// The costliest so far, in order.
    mistakes: Vec<(f32, Mistake)>,
}

impl Reviewer {
    pub fn new(moves: Moves) -> Self {
        Self { moves, total_cost: 0.0, worth: Vec::new(), mistakes: Vec::new() }
    }

    pub fn progress(&self) -> Answer {
        Answer::Reviewing { done: self.worth.len() as u32, total: self.moves.total }
    }

    pub fn go_on(&mut self) -> Answer {
        let count = if self.moves.rules().hold { MOVES_AT_A_TIME_WITH_HOLD } else { MOVES_AT_A_TIME };
        for _ in 0..count {
            let Some(played) = self.moves.next() else { return Answer::Reviewed(self.review()) };
            self.judge(&played);
        }
        self.progress()
    }

    fn judge(&mut self, played: &Move) {
        let position = &played.position;
        self.worth.push(if position.tops_out(played.choice) && !played.won { 0 } else { worth(played) });
        if played.won {
            return;
        }
        let Some((cost, better)) = better_move(position, played.choice) else { return };
        self.total_cost += cost.min(MOST_COUNTED);
        let mistake = Mistake {
            index: played.index,
            board: position.board,
            played: played.choice.placement.piece,
            better: better.placement.piece,
            reason: reason(position, played.choice, better),
        };
        let rank = self.mistakes.partition_point(|&(other, _)| other >= cost);
        self.mistakes.insert(rank, (cost, mistake));
        self.mistakes.truncate(MAX_LISTED);
    }

    fn review(&self) -> Review {
        let pieces = self.worth.len();
        let listed = self.mistakes.iter().enumerate();
        Review {
            pieces: pieces as u32,
            accuracy: (100.0 * (-self.total_cost / pieces.max(1) as f32).exp()) as u8,
            worth: thinned(&self.worth),
            mistakes: listed
                .filter(|&(rank, &(cost, _))| rank < ALWAYS_LISTED || cost >= WORTH_LISTING)
                .map(|(_, (_, mistake))| mistake.clone())
                .collect(),
        }
    }
}

/// The coach's move and how much more it is worth, if it is better than `played`.
fn better_move(position: &Position, played: Choice) -> Option<(f32, Choice)> {
    let (search, rules) = (Search::for_game(&position.setup), position.setup.rules());
    let best = search.best(position, &position.sound_choices())?;
    // The same cells would show as the same picture twice, unless a spin tells them apart.
    if played.placement.footprint(rules) == best.choice.placement.footprint(rules)
        && position.outcome(played).is_spin_clear() >= position.outcome(best.choice).is_spin_clear()
    {
        return None;
    }
    // The played move gets a whole beam to itself, and so the benefit of the doubt.
    let verdict = search.best(position, &[played]);
    let cost = verdict.map_or(FATAL, |verdict| (best.value - verdict.value) / search.judge.blunder());
    (cost > 0.0).then_some((cost, best.choice))
}

/// The health of the stack that a move leaves, from 100 for an empty field towards 0. It ignores
/// the pieces to come, so that the plot follows the player and not their luck.
fn worth(played: &Move) -> u8 {
    let (rules, judge) = (played.position.setup.rules(), judge_for(&played.position.setup));
    let board = played.position.outcome(played.choice).board;
    let flaws = judge.worth(&rules.empty_board(), Assets::default()) - judge.worth(&board, Assets::default());
    let tidiness = (-flaws.max(0.0) / (BLUNDERS_TO_RUIN * judge.blunder())).exp();
    let room = 1.0 - (f32::from(board.stack_height()) / f32::from(rules.visible_rows + 1)).powi(2);
    (100.0 * tidiness * room).round() as u8
}

/// At most [`MAX_POINTS`], each the lowest of those that it stands for, so that no scare is lost.
fn thinned(points: &[u8]) -> Vec<u8> {
    let count = points.len().min(MAX_POINTS);
    let edge = |index: usize| index * points.len() / count;
    (0..count).filter_map(|index| points[edge(index)..edge(index + 1)].iter().copied().min()).collect()
}
