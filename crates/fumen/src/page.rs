//! A page, and what it leaves for the next.

use std::sync::Arc;

use engine::{Cell, Piece, Position, RuleSet, START_LINE_PAINT, Tetromino};
use serde::{Deserialize, Serialize};

use super::{ROWS, WIDTH};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FumenCell {
    #[default]
    Empty,
    Of(Tetromino),
    Grey,
}

impl FumenCell {
    /// By fumen's numbers.
    pub const ALL: [Self; 9] = {
        use FumenCell::*;
        use Tetromino::*;
        [Empty, Of(I), Of(L), Of(O), Of(Z), Of(T), Of(J), Of(S), Grey]
    };

    pub(super) fn number(self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Of(kind) => [1, 6, 2, 3, 7, 5, 4][kind as usize],
            Self::Grey => 8,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FumenField {
    /// The floor row first.
    pub rows: [[FumenCell; WIDTH]; ROWS],
    /// Under the floor, until it rises.
    pub garbage: [FumenCell; WIDTH],
}

impl FumenField {
    /// Under Modern's rules, whose hidden rows have room for all of it. It has no queue.
    pub fn position(&self) -> Position {
        let mut position = Position::empty(RuleSet::Modern);
        for (y, row) in (0..).zip(self.rows) {
            for (x, cell) in (0..).zip(row) {
                match cell {
                    FumenCell::Empty => {}
                    FumenCell::Of(kind) => position.paint((x, y), Some(position.dealt(kind).paint)),
                    FumenCell::Grey => position.paint((x, y), Some(START_LINE_PAINT)),
                }
            }
        }
        position
    }

    /// In the order of the text: the lowest `rows` from the top, and then the garbage row.
    pub(super) fn cells_mut(&mut self, rows: usize) -> impl Iterator<Item = &mut FumenCell> {
        self.rows[..rows].iter_mut().rev().flatten().chain(&mut self.garbage)
    }

    pub(super) fn has_room_for(piece: Piece) -> bool {
        let is_inside = |(x, y): Cell| (x as usize) < WIDTH && (y as usize) < ROWS;
        let is_near = (-2..ROWS as i8 + 2).contains(&piece.x) && (-2..ROWS as i8 + 2).contains(&piece.y);
        piece.facing < 4 && is_near && RuleSet::Modern.latest().cells(piece).into_iter().all(is_inside)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FumenPage {
    /// Without the piece.
    pub field: FumenField,
    /// As Modern's rules describe it.
    pub piece: Option<Piece>,
    /// The one in force, with its quiz advanced to this page.
    pub comment: Arc<str>,
    /// Whether the piece locks and full rows go. If not, nothing rises or is mirrored either.
    pub locks: bool,
    pub rises: bool,
    pub mirrors: bool,
    /// Whether viewers draw it in fumen's older colours. The first page decides this for all of them.
    pub has_classic_colours: bool,
}

impl Default for FumenPage {
    fn default() -> Self {
        Self {
            field: FumenField::default(),
            piece: None,
            comment: "".into(),
            locks: true,
            rises: false,
            mirrors: false,
            has_classic_colours: false,
        }
    }
}

impl FumenPage {
    pub(super) fn locked_kind(&self) -> Option<Tetromino> {
        self.piece.filter(|_| self.locks).map(|piece| piece.kind)
    }

    /// What the next page's field is told as a change from. The piece must be inside the field.
    pub(super) fn field_after(&self) -> FumenField {
        let mut field = self.field;
        if !self.locks {
            return field;
        }
        if let Some(piece) = self.piece {
            for (x, y) in RuleSet::Modern.latest().cells(piece) {
                field.rows[y as usize][x as usize] = FumenCell::Of(piece.kind);
            }
        }
        let mut kept = field.rows.into_iter().filter(|row| row.contains(&FumenCell::Empty));
        field.rows = std::array::from_fn(|_| kept.next().unwrap_or_default());
        if self.rises {
            field.rows.rotate_right(1);
            field.rows[0] = std::mem::take(&mut field.garbage);
        }
        if self.mirrors {
            field.rows.iter_mut().for_each(|row| row.reverse());
        }
        field
    }
}
