//! A depth-first search for a solution, through the placements that the keys can reach.

use std::collections::BTreeSet;

use engine::Position;
use serde::{Deserialize, Serialize};

use super::node::{Dexterity, PuzzleNode};
use super::{Puzzle, PuzzleGoal, PuzzleStatus, PuzzleStep};
use crate::Placement;

/// Enough for every lesson and every puzzle of the packs.
pub const SHOW_BUDGET: u32 = 200_000;
/// Solutions of up to this many pieces are looked for first, with a quarter of the budget.
const SHORT: u32 = 4;
/// Where keys are counted, each placement needs a route, which takes as long as this many without.
const ROUTE_COST: u32 = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleAnswer {
    Solution(Vec<PuzzleStep>),
    /// Every line was tried, or there is no goal.
    Impossible,
    GaveUp,
}

/// What trying every plain line shows. The packs are graded by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleSurvey {
    /// Lines that pass through the same position count once.
    pub solutions: u32,
    pub fewest_pieces: u32,
    pub needs_hold: bool,
    pub placements_tried: u32,
}

impl Puzzle {
    /// Tries at most `budget` placements. Prefers a short solution, and one that is easy to key in.
    pub fn solve(&self, budget: u32) -> PuzzleAnswer {
        self.solve_by(None, budget)
    }

    /// The same, but first puts pieces only on the cells that `plan` has in their paint, until all are covered.
    pub fn solve_by(&self, plan: Option<&Position>, budget: u32) -> PuzzleAnswer {
        if self.goal == PuzzleGoal::Free {
            return PuzzleAnswer::Impossible;
        }
        let (all, reserve) = (self.pieces(), budget - budget / 4);
        let mut search = PuzzleSearch { plan, ..PuzzleSearch::new(budget / 4) };
        let mut short = (1..all.min(SHORT + 1)).filter(|_| !matches!(self.goal, PuzzleGoal::Flat(_)));
        let is_solved = short.any(|pieces| search.run(self, pieces)) || {
            search.budget += reserve;
            [Dexterity::Plain, Dexterity::Any].into_iter().any(|dexterity| {
                search.dexterity = dexterity;
                search.run(self, all)
            })
        };
        match is_solved.then(|| self.steps_with(&search.line, search.dexterity)).flatten() {
            Some(steps) => PuzzleAnswer::Solution(steps),
            None if is_solved || search.has_given_up => PuzzleAnswer::GaveUp,
            None if self.may_take_fewer_keys(search.budget) => PuzzleAnswer::GaveUp,
            None => PuzzleAnswer::Impossible,
        }
    }

    /// A key that stays down from one piece to the next can save presses, and the search does not try that. So
    /// a goal that counts keys is surely out of reach only if no row can be cleared at all.
    fn may_take_fewer_keys(&self, budget: u32) -> bool {
        matches!(self.goal, PuzzleGoal::Keys(_))
            && Self { goal: PuzzleGoal::Rows(1), ..self.clone() }.solve(budget) != PuzzleAnswer::Impossible
    }

    /// `None` if it has no plain solution, more than `most_solutions`, or more lines than `budget` allows.
    pub fn survey(&self, most_solutions: u32, budget: u32) -> Option<PuzzleSurvey> {
        let mut search = PuzzleSearch { wanted: most_solutions + 1, ..PuzzleSearch::new(budget) };
        if search.run(self, self.pieces()) || search.has_given_up || search.found == 0 {
            return None;
        }
        Some(PuzzleSurvey {
            solutions: search.found,
            fewest_pieces: search.fewest_pieces,
            needs_hold: !PuzzleSearch { may_hold: false, ..PuzzleSearch::new(budget) }
                .run(self, self.pieces()),
            placements_tried: budget - search.budget,
        })
    }
}

struct PuzzleSearch<'a> {
    plan: Option<&'a Position>,
    dexterity: Dexterity,
    may_hold: bool,
    budget: u32,
    has_given_up: bool,
    seen: BTreeSet<u64>,
    line: Vec<Placement>,
    /// It stops at this many solutions, with the last in `line`.
    wanted: u32,
    found: u32,
    fewest_pieces: u32,
}

impl<'a> PuzzleSearch<'a> {
    fn new(budget: u32) -> Self {
        let (plan, seen, line, found, has_given_up) = Default::default();
        let (dexterity, fewest_pieces) = (Dexterity::Plain, u32::MAX);
        Self {
            plan,
            dexterity,
            may_hold: true,
            budget,
            has_given_up,
            seen,
            line,
            wanted: 1,
            found,
            fewest_pieces,
        }
    }

    fn run(&mut self, puzzle: &Puzzle, pieces: u32) -> bool {
        let mut start = PuzzleNode::start(puzzle);
        start.progress.pieces_left = pieces;
        (self.seen, self.has_given_up) = Default::default();
        start.has_hope() && self.explore(&start)
    }

    fn explore(&mut self, node: &PuzzleNode) -> bool {
        let cost = if matches!(node.puzzle.goal, PuzzleGoal::Keys(_)) { ROUTE_COST } else { 1 };
        let (mut hopeful, plan) = (Vec::new(), self.unfinished_plan(node));
        for hand in node.hands().take(1 + usize::from(self.may_hold)) {
            for placement in hand.placements(self.dexterity) {
                if plan.is_some_and(|plan| !is_in_plan(plan, placement)) {
                    continue;
                }
                self.has_given_up |= self.budget < cost;
                if self.has_given_up {
                    return false;
                }
                self.budget -= cost;
                match hand.play(placement, self.dexterity) {
                    (_, PuzzleStatus::Solved) if self.note_solution(placement) => return true,
                    (next, PuzzleStatus::Going) if next.has_hope() => {
                        hopeful.push((placement, next, hand.by_hold))
                    }
                    _ => {}
                }
            }
        }
        hopeful.sort_by_cached_key(|(placement, next, by_hold)| {
            (plan.is_some() && *by_hold, next.cells_needed() + 2 * next.board.holes(), placement.piece.y)
        });
        for (placement, next, _) in &hopeful {
            self.line.push(*placement);
            if !self.has_given_up && self.seen.insert(next.fingerprint()) && self.explore(next) {
                return true;
            }
            self.line.pop();
        }
        false
    }

    /// Returns whether that is enough.
    fn note_solution(&mut self, last: Placement) -> bool {
        self.found += 1;
        self.fewest_pieces = self.fewest_pieces.min(self.line.len() as u32 + 1);
        self.line.extend((self.found == self.wanted).then_some(last));
        self.found == self.wanted
    }

    fn unfinished_plan(&self, node: &PuzzleNode) -> Option<&'a Position> {
        let is_unfinished = |plan: &&Position| {
            plan.board.rows.iter().zip(node.board.rows).any(|(plan, row)| plan & !row != 0)
        };
        self.plan.filter(|plan| node.progress.rows == 0 && is_unfinished(plan))
    }
}

fn is_in_plan(plan: &Position, placement: Placement) -> bool {
    let paint = Some(plan.dealt(placement.piece.kind).paint);
    plan.rules().cells(placement.piece).into_iter().all(|cell| plan.paint_at(cell) == paint)
}
