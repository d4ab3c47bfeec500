//! Turns, wall kicks and T-spins.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Kicks, Piece, Rules, Tetromino};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise,
    CounterClockwise,
    Half,
}

impl Turn {
    /// Those of a player who has the 180 rotation, or has not.
    pub fn all(with_half: bool) -> &'static [Turn] {
        &[Turn::Clockwise, Turn::CounterClockwise, Turn::Half][..2 + usize::from(with_half)]
    }

    /// The test that a spin is judged by. No kick of a 180 rotation makes a mini a full T-spin.
    pub fn scored_kick(self, kick: usize) -> usize {
        if self == Turn::Half { 0 } else { kick }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Spin {
    // The numbers give the order: a better spin is greater.
    #[default]
    None = 0,
    Mini = 1,
    Full = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turned {
    pub piece: Piece,
    /// The test that fitted; 0 is no offset.
    pub kick: usize,
    /// What the piece would score as if it locked here.
    pub spin: Spin,
}

/// The tests of a clockwise turn from N, E, S and W. The turn back negates them.
const KICKS: [[Cell; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: [[Cell; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// The tests of a 180 rotation from N, E, S and W. The I has only the first two.
const HALF_KICKS: [[Cell; 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

/// Clockwise from the top left, so that a T of facing f points between corners f and f + 1.
const CORNERS: [Cell; 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];

impl Rules {
    pub fn has_half_turn(&self) -> bool {
        self.kicks == Kicks::Srs
    }

    /// `None` if the turn fits nowhere.
    pub fn turn(&self, board: &Board, from: Piece, turn: Turn) -> Option<Turned> {
        let (facing, offsets) = self.turn_tests(from.kind, from.facing, turn);
        offsets.enumerate().find_map(|(kick, (dx, dy))| {
            let piece = Piece { facing, ..from }.shifted(dx, dy);
            let spin = || self.spin(board, piece, turn.scored_kick(kick));
            self.fits(board, piece).then(|| Turned { piece, kick, spin: spin() })
        })
    }

    /// The facing that a turn leads to, and the offsets that it tries, in order.
    #[inline]
    pub fn turn_tests(&self, kind: Tetromino, from: u8, turn: Turn) -> (u8, impl Iterator<Item = Cell>) {
        let facings = self.facings(kind);
        let back = (from + facings - 1) % facings;
        let (facing, table_row, sign) = match turn {
            Turn::Clockwise => ((from + 1) % facings, from, 1),
            Turn::CounterClockwise => (back, back, -1),
            Turn::Half => ((from + 2) % facings, from, 1),
        };
        let tests: &[Cell] = match self.kicks {
            Kicks::None => &[(0, 0)],
            Kicks::Srs if turn == Turn::Half => {
                &HALF_KICKS[from as usize][..if kind == Tetromino::I { 2 } else { 6 }]
            }
            Kicks::Srs if kind == Tetromino::I => &I_KICKS[table_row as usize],
            Kicks::Srs => &KICKS[table_row as usize],
        };
        (facing, tests.iter().map(move |&(dx, dy)| (sign * dx, sign * dy)))
    }

    /// What a piece scores as if it locks where test `kick` of a turn has put it.
    pub fn spin(&self, board: &Board, piece: Piece, kick: usize) -> Spin {
        if self.kicks != Kicks::Srs || piece.kind != Tetromino::T {
            return Spin::None;
        }
        let filled = |corner: u8| {
            let (dx, dy) = CORNERS[corner as usize % 4];
            board.is_filled((piece.x + dx, piece.y + dy))
        };
        if (0..4).filter(|&corner| filled(corner)).count() < 3 {
            Spin::None
        } else if kick == 4 || filled(piece.facing) && filled(piece.facing + 1) {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}
