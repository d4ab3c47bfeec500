//! What a player can see of one move. Reasons and merits are made of these.

use engine::{Board, Cell, Piece, QueuedPiece, Rules, Tetromino};

use crate::protocol::LivePosition;
use crate::{AfterLock, Choice, Features};

/// A gap this deep takes an I to fill.
pub const WELL_DEPTH: u8 = 3;

pub struct Facts {
    pub outcome: AfterLock,
    pub stack: Features,
    pub cells: [Cell; 4],
    pub tops_out: bool,
    /// The empty cells that were open to the sky, and are under the piece once the rows have gone.
    pub covers: Vec<Cell>,
    /// The piece's cells that lie in what were holes.
    pub fills: Vec<Cell>,
    /// The piece's cells that stay, above a hole that was there already.
    pub buries: u32,
    /// Those holes.
    pub buried: Vec<Cell>,
    /// The piece that falls next, if it can be seen.
    pub next: Option<QueuedPiece>,
}

impl Facts {
    pub fn of(position: &LivePosition, choice: Choice) -> Self {
        let (before, outcome) = (&position.board, position.outcome(choice));
        let cells = position.setup.rules().cells(choice.placement.piece);
        let staying = || cells.into_iter().filter(|&(_, y)| outcome.full_rows >> y & 1 == 0);
        let is_roofed = |&(x, y): &Cell| y < before.column_height(x as u8) as i8;
        let empty_under = |(x, top): Cell| {
            (0..top).map(move |y| (x, y)).filter(|cell| !before.is_filled(*cell) && !cells.contains(cell))
        };
        let mut under: Vec<Cell> = staying().flat_map(empty_under).collect();
        under.sort_unstable();
        under.dedup();
        let (buried, covers) = under.into_iter().partition(is_roofed);
        Self {
            stack: Features::of(&outcome.board),
            cells,
            tops_out: position.tops_out(choice),
            covers,
            fills: cells.into_iter().filter(is_roofed).collect(),
            buries: staying().filter(|&cell| empty_under(cell).any(|it| is_roofed(&it))).count() as u32,
            buried,
            next: position.next_after(choice).copied(),
            outcome,
        }
    }

    /// Where a cell of the board that the move leaves was, before the rows went.
    pub fn before_clear(&self, (x, y): Cell) -> Cell {
        let mut kept = (0..64).filter(|row| self.outcome.full_rows >> row & 1 == 0);
        (x, kept.nth(y as usize).unwrap_or(y))
    }

    /// Whether it leaves a piece of `kind` somewhere to drop without covering a cell.
    pub fn leaves_place_for(&self, rules: &Rules, kind: Tetromino) -> bool {
        let board = &self.outcome.board;
        let lies_flat = |cells: [Cell; 4]| {
            let feet = cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y - 1)));
            let mut rests = feet.map(|(x, y)| board.column_height(x as u8) as i8 - y);
            cells.iter().all(|&(x, _)| (x as u8) < board.width)
                && rests.next().is_some_and(|first| rests.all(|rest| rest == first))
        };
        (0..rules.facings(kind)).any(|facing| {
            (-2..board.width as i8 + 2).any(|x| lies_flat(rules.cells(Piece { kind, facing, x, y: 0 })))
        })
    }
}

/// Whether none of `choices` leaves every open cell open.
pub fn all_cover(position: &LivePosition, choices: impl IntoIterator<Item = Choice>) -> bool {
    choices.into_iter().all(|choice| !Facts::of(position, choice).covers.is_empty())
}

/// The columns with a gap that only an I fills.
pub fn wells(board: &Board) -> impl Iterator<Item = u8> {
    (0..board.width).filter(|&x| gap_depth(board, x) >= WELL_DEPTH)
}

/// How far column `x` lies below the lower of its neighbours.
pub fn gap_depth(board: &Board, x: u8) -> u8 {
    let neighbours = [x.wrapping_sub(1), x + 1].into_iter().filter(|&side| side < board.width);
    neighbours.map(|side| board.column_height(side)).min().unwrap_or(0).saturating_sub(board.column_height(x))
}
