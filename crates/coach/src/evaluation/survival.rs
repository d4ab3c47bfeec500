//! The evaluation that only wants to stay alive.

use engine::Board;

use super::judge::weighted_sum;
use super::{Assets, Features, Judge};
use crate::AfterLock;

/// One weight for each of [`SurvivalJudge::FEATURES`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SurvivalJudge(pub [f32; 12]);

impl SurvivalJudge {
    /// The first two describe the move, and the rest the stack that it leaves.
    pub const FEATURES: [&str; 12] = [
        "landing height",
        "eroded cells",
        "row transitions",
        "column transitions",
        "holes",
        "wells",
        "hole depth",
        "rows with holes",
        "diversity",
        "roughness",
        "height",
        "misfits",
    ];

    pub const DELLACHERIE: Self = Self([-1.0, 1.0, -1.0, -1.0, -4.0, -1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    /// Thiery and Scherrer (2009).
    pub const BCTS: Self =
        Self([-12.63, 6.6, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04, 0.0, 0.0, 0.0, 0.0]);
    /// Gabillon, Ghavamzadeh and Scherrer (2013).
    pub const DT_10: Self = Self([-2.18, 2.42, -2.17, -3.31, 0.95, -2.22, -0.81, -9.65, 1.27, 0.0, 0.0, 0.0]);
    /// What the page uses, from `examples/tune.rs`.
    pub const TUNED: Self =
        Self([-2.84, 2.75, -2.71, -3.97, 1.31, -2.91, -1.58, -13.04, 1.29, -0.48, -0.12, -1.07]);
}

impl Judge for SurvivalJudge {
    fn reward(&self, outcome: &AfterLock, _: Assets) -> f32 {
        let eroded = outcome.cleared * outcome.cells_cleared;
        weighted_sum(&self.0[..2], &[outcome.landing_height(), eroded.into()])
    }

    fn worth(&self, board: &Board, _: Assets) -> f32 {
        let stack = Features::of(board);
        let features = [
            stack.row_transitions,
            stack.column_transitions,
            stack.holes,
            stack.wells,
            stack.hole_depth,
            stack.rows_with_holes,
            stack.diversity,
            stack.roughness,
            stack.height,
            stack.misfits,
        ];
        weighted_sum(&self.0[2..], &features.map(|feature| feature as f32))
    }

    fn blunder(&self) -> f32 {
        20.0
    }
}
