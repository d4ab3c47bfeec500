//! The evaluation that plays Modern for score: four-row clears and T-spins, back to back.

use engine::{Board, Cell, Spin, Tetromino};

use super::judge::weighted_sum;
use super::setups::{ready_rows, spin_slot};
use super::{Assets, Features, Judge};
use crate::AfterLock;

/// Above this, a stack starts to cost the time and the room that steering needs.
const SAFE_HEIGHT: u8 = 8;
const MOVE_FEATURES: usize = 8;

/// One weight for each of [`ScoreJudge::FEATURES`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoreJudge(pub [f32; 24]);

impl ScoreJudge {
    /// The first eight describe the move, and the rest the position that it leaves.
    pub const FEATURES: [&str; 24] = [
        "landing height",
        "plain clear",
        "rows cleared plainly",
        "four rows",
        "rows cleared by a full T-spin, squared",
        "clear made back to back",
        "perfect clear",
        "T spent without a spin",
        "row transitions",
        "column transitions",
        "holes",
        "wells",
        "hole depth",
        "rows with holes",
        "diversity",
        "roughness",
        "height",
        "rows above the safe height, squared",
        "rows ready for an I, up to four",
        "T-spin slot",
        "rows that the slot would clear",
        "back to back alive",
        "T held",
        "I held",
    ];

    /// Where the tuner starts: the survival weights, and a guess at the rest.
    pub const GUESS: Self = Self([
        -1.0, -10.0, -3.0, 30.0, 10.0, 8.0, 30.0, -4.0, -2.2, -3.3, -2.0, -1.5, -0.8, -10.0, 1.0, -0.5, -0.5,
        -0.5, 3.0, 4.0, 6.0, 6.0, 2.0, 2.0,
    ]);
    /// What the page uses, from `examples/tune.rs`.
    pub const TUNED: Self = Self([
        -2.13, -5.61, -1.32, 20.07, 11.29, 6.40, 30.24, -6.81, -2.64, -1.10, -2.07, -0.13, -0.69, -2.31,
        1.66, -0.46, -0.30, -0.43, 1.50, 8.43, 9.38, 7.79, 3.06, 1.02,
    ]);

    fn worth_with(&self, slot: Option<[Cell; 4]>, board: &Board, assets: Assets) -> f32 {
        // A slot looks like a hole and a well like a pit, so measure the stack as if both were used.
        let mut used = *board;
        let slot_rows = slot.map_or(0, |cells| used.place(cells));
        used.remove_rows(slot_rows);
        let ready = ready_rows(&used);
        used.remove_rows(ready);
        let (slot_rows, ready) = (slot_rows.count_ones(), ready.count_ones());

        let stack = Features::of(&used);
        let height = stack.height + slot_rows + ready;
        let features = [
            stack.row_transitions,
            stack.column_transitions,
            stack.holes,
            stack.wells,
            stack.hole_depth,
            stack.rows_with_holes,
            stack.diversity,
            stack.roughness,
            height,
            height.saturating_sub(SAFE_HEIGHT.into()).pow(2),
            ready.min(4),
            slot.is_some().into(),
            slot_rows,
            assets.back_to_back.into(),
            (assets.held == Some(Tetromino::T)).into(),
            (assets.held == Some(Tetromino::I)).into(),
        ];
        weighted_sum(&self.0[MOVE_FEATURES..], &features.map(|feature| feature as f32))
    }
}

impl Judge for ScoreJudge {
    fn reward(&self, outcome: &AfterLock, before: Assets) -> f32 {
        let (rows, difficult) = (outcome.cleared, outcome.is_difficult());
        let plain_rows = if difficult { 0 } else { rows };
        let spun_rows = if outcome.placement.spin == Spin::Full { rows } else { 0 };
        let features: [f32; MOVE_FEATURES] = [
            outcome.landing_height(),
            (plain_rows > 0).into(),
            plain_rows.into(),
            (rows == 4).into(),
            (spun_rows * spun_rows).into(),
            (difficult && before.back_to_back).into(),
            (outcome.board.rows[0] == 0 && outcome.board.stack_height() == 0).into(),
            (outcome.placement.piece.kind == Tetromino::T && !difficult).into(),
        ];
        weighted_sum(&self.0[..MOVE_FEATURES], &features)
    }

    fn worth(&self, board: &Board, assets: Assets) -> f32 {
        self.worth_with(spin_slot(board), board, assets)
    }

    fn blunder(&self) -> f32 {
        20.0
    }
}

/// [`ScoreJudge::TUNED`] for a player who does not spin: a slot is a flaw, and a T is like any other piece.
pub struct SpinlessJudge;

impl SpinlessJudge {
    const WEIGHTS: ScoreJudge = {
        let (mut weights, t_spent, t_held) = (ScoreJudge::TUNED.0, 7, 22);
        (weights[t_spent], weights[t_held]) = (0.0, 0.0);
        ScoreJudge(weights)
    };
}

impl Judge for SpinlessJudge {
    fn reward(&self, outcome: &AfterLock, before: Assets) -> f32 {
        Self::WEIGHTS.reward(outcome, before)
    }

    fn worth(&self, board: &Board, assets: Assets) -> f32 {
        Self::WEIGHTS.worth_with(None, board, assets)
    }

    fn blunder(&self) -> f32 {
        Self::WEIGHTS.blunder()
    }
}
