//! Puzzles: a given position with a goal, which any play that reaches the goal solves.
//!
//! A [`PuzzleAttempt`] judges the player, and [`Puzzle::solve`] searches by the same judgement.
//! [`PuzzleTheme::carve`] makes new puzzles. `docs/learning.md` explains the methods.

mod aim;
mod attempt;
mod bound;
mod carving;
mod headway;
mod link;
mod node;
mod obvious;
mod packing;
mod painting;
mod solver;
mod steps;

pub use aim::Aim;
pub use attempt::PuzzleAttempt;
pub use carving::{CarvedPuzzle, PuzzleTheme};
pub use headway::{PuzzleMiss, PuzzleStatus};
pub use packing::{pack_puzzle, unpack_puzzle};
pub use solver::{PuzzleAnswer, PuzzleSurvey, SHOW_BUDGET};
pub use steps::PuzzleStep;

use serde::{Deserialize, Serialize};

use engine::{Game, Garbage, Handling, Mode, RuleSet, Setup, Sketch};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub sketch: Sketch,
    pub aim: Aim,
}

impl Puzzle {
    /// Without gravity. `seed` deals the pieces that follow the given ones where there is no goal.
    pub fn game(&self, handling: Handling, seed: u32) -> Game {
        let setup = Setup::new(self.sketch.rule_set, Mode::Zen, seed).with_handling(handling);
        let waiting = if let Aim::Cancel(rows) = self.aim { Garbage::new(rows.into()) } else { None };
        Game::of_sketch(setup, &self.sketch, self.aim == Aim::Free, waiting)
    }

    /// The held one included.
    pub fn pieces(&self) -> u32 {
        self.sketch.queue.len() as u32 + u32::from(self.sketch.held.is_some())
    }

    /// `RULES,ROWS,QUEUE,HOLD,AIM`, as in `modern,######....,I,,rows-1`.
    pub fn text(&self) -> String {
        let [rows, queue, held] = self.sketch.texts();
        [self.sketch.rule_set.into(), rows.as_str(), &queue, &held, &self.aim.text()].join(",")
    }

    pub fn parse(text: &str) -> Option<Self> {
        let [rules, rows, queue, held, aim] = text.splitn(6, ',').collect::<Vec<_>>().try_into().ok()?;
        let mut rule_sets = <RuleSet as strum::VariantArray>::VARIANTS.iter();
        let rule_set = *rule_sets.find(|&it| <&str>::from(it) == rules)?;
        Some(Self { sketch: Sketch::parse(rule_set, rows, queue, held)?, aim: Aim::parse(aim)? })
    }
}
