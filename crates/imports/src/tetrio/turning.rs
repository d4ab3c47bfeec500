//! Turns by SRS+, and the spins that they earn.

use engine::{Cell, Piece, Spin, Tetromino, Turn};

use super::falling::SPARE_TURNS;
use super::options::Spins;
use super::play::Play;
use crate::stack::rules;

/// SRS+ differs from the engine only in the I's quarter turns. These are from N, E, S and W.
const I_CLOCKWISE: [[Cell; 4]; 4] = [
    [(1, 0), (-2, 0), (-2, -1), (1, 2)],
    [(-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const I_COUNTER_CLOCKWISE: [[Cell; 4]; 4] = [
    [(-1, 0), (2, 0), (2, -1), (-1, 2)],
    [(-1, 0), (2, 0), (-1, -2), (2, 1)],
    [(-2, 0), (1, 0), (-2, 1), (1, -2)],
    [(1, 0), (-2, 0), (1, 2), (-2, -1)],
];
/// The engine's number for the kick that makes any T-spin a full one.
const LAST_KICK: usize = 4;

impl Play<'_> {
    pub fn turn(&mut self, turn: Turn) {
        let from = self.falling.piece();
        let (facing, tests) = rules().turn_tests(from.kind, from.facing, turn);
        let own_kicks = match (from.kind, turn) {
            (Tetromino::I, Turn::Clockwise) => Some(I_CLOCKWISE[usize::from(from.facing)]),
            (Tetromino::I, Turn::CounterClockwise) => Some(I_COUNTER_CLOCKWISE[usize::from(from.facing)]),
            _ => None,
        };
        let mut tests = tests.enumerate().map(|(test, offset)| match own_kicks {
            Some(kicks) if test > 0 => kicks[test - 1],
            _ => offset,
        });
        let Some((dx, dy)) = tests.find(|&(dx, dy)| self.fits(Piece { facing, ..from }.shifted(dx, dy)))
        else {
            return;
        };

        let falling = &mut self.falling;
        // A kick also lifts the piece to the top of its row, unless it has been turned too often.
        if (dx, dy) != (0, 0) && falling.turns <= self.options.lockresets + SPARE_TURNS {
            falling.y = falling.y.floor() + 0.9;
        }
        falling.facing = facing;
        falling.x += dx;
        falling.y += f64::from(dy);
        falling.turns += 1.0;
        falling.turn_resets = (falling.turn_resets + 1.0).min(63.0);
        self.falling.spin = self.spin(turn != Turn::Half && (dx.abs(), dy) == (1, -2));
        self.cut_das();
        self.reset_lock();
    }

    fn spin(&self, is_deep_kick: bool) -> Spin {
        let (piece, spins) = (self.falling.piece(), self.options.spinbonuses);
        if spins == Spins::None || self.fits(piece.shifted(0, -1)) {
            return Spin::None;
        }
        let by_corners = rules().spin(&self.stack.board, piece, if is_deep_kick { LAST_KICK } else { 0 });
        let if_stuck = match (piece.kind, spins) {
            (Tetromino::T, Spins::TPlus | Spins::AllMiniPlus | Spins::AllPlus) => Spin::Mini,
            (Tetromino::T, _) => Spin::None,
            (_, Spins::AllMini | Spins::AllMiniPlus) => Spin::Mini,
            (_, Spins::All | Spins::AllPlus) => Spin::Full,
            _ => Spin::None,
        };
        let is_stuck = [(-1, 0), (1, 0), (0, 1)].iter().all(|&(dx, dy)| !self.fits(piece.shifted(dx, dy)));
        if is_stuck { by_corners.max(if_stuck) } else { by_corners }
    }
}
