//! What the search needs of an evaluation.

use engine::{Board, Tetromino};

use crate::AfterLock;

/// What a move leaves, besides the stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assets {
    pub held: Option<Tetromino>,
    pub back_to_back: bool,
}

/// A line of play is worth the rewards of its moves, plus the worth of the position at its end.
pub trait Judge {
    /// `before` is what the player had before the lock.
    fn reward(&self, outcome: &AfterLock, before: Assets) -> f32;

    fn worth(&self, board: &Board, assets: Assets) -> f32;

    /// What a plainly bad move costs. The review measures in this unit.
    fn blunder(&self) -> f32;
}

pub fn weighted_sum(weights: &[f32], features: &[f32]) -> f32 {
    weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum()
}
