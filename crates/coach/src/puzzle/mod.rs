//! Puzzles: a given position with a goal, which any play that reaches the goal solves.
//!
//! A [`GoalTracker`] judges the player, and [`Puzzle::solve`] searches by the same judgement.
//! [`PuzzleTheme::carve`] makes new puzzles. `docs/reference/puzzles.md` explains the methods.

mod bound;
mod carving;
mod goal;
mod link;
mod node;
mod obvious;
mod packing;
mod painting;
mod progress;
mod solver;
mod steps;
mod tracker;

pub use carving::{CarvedPuzzle, PuzzleTheme};
use engine::{Game, Garbage, Handling, Mode, Position, RuleSet, Setup};
pub use goal::PuzzleGoal;
pub use packing::{pack_puzzle, unpack_puzzle};
pub use progress::{PuzzleMiss, PuzzleStatus};
use serde::{Deserialize, Serialize};
pub use solver::{PuzzleAnswer, PuzzleSurvey, SHOW_BUDGET};
pub use steps::PuzzleStep;
pub use tracker::GoalTracker;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub position: Position,
    pub goal: PuzzleGoal,
}

impl Puzzle {
    /// Without gravity. `seed` deals the pieces that follow the given ones where there is no goal.
    pub fn game(&self, handling: Handling, seed: u32) -> Game {
        let setup = Setup::new(self.position.rule_set, Mode::Zen, seed).with_handling(handling);
        let waiting = if let PuzzleGoal::Cancel(rows) = self.goal { Garbage::new(rows.into()) } else { None };
        Game::of_position(setup, &self.position, self.goal == PuzzleGoal::Free, waiting)
    }

    /// The held one included.
    pub fn pieces(&self) -> u32 {
        self.position.queue.len() as u32 + u32::from(self.position.held.is_some())
    }

    /// `RULES,ROWS,QUEUE,HOLD,GOAL`, as in `modern,######....,I,,rows-1`.
    pub fn text(&self) -> String {
        let [rows, queue, held] = self.position.texts();
        [self.position.rule_set.into(), rows.as_str(), &queue, &held, &self.goal.text()].join(",")
    }

    pub fn parse(text: &str) -> Option<Self> {
        let [rules, rows, queue, held, goal] = text.splitn(6, ',').collect::<Vec<_>>().try_into().ok()?;
        let mut rule_sets = <RuleSet as strum::VariantArray>::VARIANTS.iter();
        let rule_set = *rule_sets.find(|&it| <&str>::from(it) == rules)?;
        Some(Self { position: Position::parse(rule_set, rows, queue, held)?, goal: PuzzleGoal::parse(goal)? })
    }
}
