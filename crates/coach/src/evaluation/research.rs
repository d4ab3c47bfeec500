//! The game on which papers compare players: uniform pieces, no preview, no hold, straight drops.

use std::ops::RangeInclusive;

use engine::{Piece, Random, RuleSet, Tetromino};

use super::{Assets, Judge};
use crate::{AfterLock, Motion, Placement, placements};

pub const HEIGHTS: RangeInclusive<u8> = 4..=20;

/// The lines cleared on a field of one of the [`HEIGHTS`], before no placement is left.
pub fn play(judge: &impl Judge, height: u8, mut random: Random) -> u64 {
    let rules = RuleSet::Modern.latest();
    let (mut board, mut lines) = (rules.empty_board(), 0);
    loop {
        let kind = Tetromino::ALL[random.below(7) as usize];
        // High enough to turn and cross over any stack.
        let start = Placement::plain(Piece { kind, facing: 0, x: rules.spawn.0, y: height as i8 + 4 });
        let mut best: Option<(f32, Placement)> = None;
        for placement in placements(rules, &board, start, Motion::Straight) {
            let outcome = AfterLock::of(rules, &board, placement);
            if outcome.top < height as i8 {
                let value = judge.reward(&outcome, Assets::default())
                    + judge.worth(&outcome.board, Assets::default());
                if best.is_none_or(|(highest, _)| value > highest) {
                    best = Some((value, placement));
                }
            }
        }
        let Some((_, placement)) = best else { return lines };
        let outcome = AfterLock::of(rules, &board, placement);
        board = outcome.board;
        lines += u64::from(outcome.cleared);
    }
}
