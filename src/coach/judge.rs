//! What the search needs of an evaluation, and which evaluation suits which game.

use super::{Outcome, Scoring, Survival};
use crate::engine::{self, Kind, Ranking, Setup};

/// What a move leaves, besides the stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assets {
    pub held: Option<Kind>,
    pub back_to_back: bool,
}

/// A line of play is worth the rewards of its moves, plus the worth of the position at its end.
pub trait Judge {
    /// `before` is what the player had before the lock.
    fn reward(&self, outcome: &Outcome, before: Assets) -> f32;

    fn worth(&self, board: &engine::Board, assets: Assets) -> f32;

    /// What a plainly bad move costs. The review measures in this unit.
    fn blunder(&self) -> f32;
}

/// Big clears pay only under Modern's scoring, and only where the clock is not what counts.
pub fn plays_for_score(setup: &Setup) -> bool {
    setup.rules().scoring == engine::Scoring::Guideline && setup.mode.rules().ranking != Ranking::Time
}

pub fn judge_for(setup: &Setup) -> &'static dyn Judge {
    if plays_for_score(setup) { &Scoring::TUNED } else { &Survival::TUNED }
}

pub fn weighted_sum(weights: &[f32], features: &[f32]) -> f32 {
    weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum()
}
