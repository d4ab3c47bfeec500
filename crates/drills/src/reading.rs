//! An opener from a fumen, whether its pieces are painted on the field or placed page by page.

use engine::{Board, Cell, Piece, Tetromino};
use fumen::{FumenCell, FumenField, FumenPage};

use super::{Opener, rules};

/// Bounds the time that a large patch of one colour can take.
const MOST_TRIES: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenerError {
    NoPieces,
    /// Past [`Opener::MOST_PIECES`].
    TooManyPieces,
    /// The cells of this colour do not divide into such pieces.
    NotWhole(Tetromino),
    /// A piece overlaps the stack, or reaches above the field.
    NoRoom,
    /// No order of the pieces brings each to its place.
    Unbuildable,
    /// There are too many orders to try.
    TooIntricate,
}

impl Opener {
    /// Grey cells on the first page are the start board. It reads on for as long as each page builds on the
    /// one before, and also gives the number of those pages.
    pub fn of_pages(pages: &[FumenPage]) -> Result<(Self, usize), OpenerError> {
        let first = pages.first().ok_or(OpenerError::NoPieces)?;
        let mut opener = Self::on(board_of(&first.field, |cell| cell == FumenCell::Grey));
        let mut used = 0;
        for (index, page) in pages.iter().enumerate() {
            let known = opener.targets.len();
            if !opener.add_page(page, index == 0)? {
                break;
            }
            opener.find_spins(known);
            used = if opener.targets.len() > known { index + 1 } else { used };
        }
        let is_too_high = |board: Board| board.stack_height() > rules().visible_rows;
        match used {
            0 => Err(OpenerError::NoPieces),
            _ if is_too_high(opener.board(0)) || is_too_high(opener.board(opener.all())) => {
                Err(OpenerError::NoRoom)
            }
            _ => Ok((opener, used)),
        }
    }

    /// Returns false for a page that shows something else, such as another solution.
    fn add_page(&mut self, page: &FumenPage, is_first: bool) -> Result<bool, OpenerError> {
        // The first page may have full rows of grey.
        let (before, cleared) =
            if is_first { (self.start, 0) } else { (self.board(self.all()), self.full_rows(self.all())) };
        let filled = board_of(&page.field, |cell| cell != FumenCell::Empty);
        let new_cells = |of: FumenCell| {
            let mut board = board_of(&page.field, |cell| cell == of);
            board.rows.iter_mut().zip(before.rows).for_each(|(row, old)| *row &= !old);
            board
        };
        let has_lost_cells = before.rows.iter().zip(filled.rows).any(|(old, now)| old & !now != 0);
        if has_lost_cells || new_cells(FumenCell::Grey).stack_height() > 0 {
            return Ok(false);
        }
        let mut pieces = Vec::new();
        for kind in Tetromino::ALL {
            let mut tries = MOST_TRIES;
            let divided = divide(kind, new_cells(FumenCell::Of(kind)), &filled, &mut tries);
            pieces.extend(divided.ok_or(OpenerError::NotWhole(kind))?.into_iter().map(|cells| (kind, cells)));
        }
        pieces.extend(page.piece.filter(|_| page.locks).map(|piece| (piece.kind, rules().cells(piece))));
        if self.targets.len() + pieces.len() > Self::MOST_PIECES {
            return Err(OpenerError::TooManyPieces);
        }
        for (kind, cells) in pieces {
            self.add(kind, cells, cleared).ok_or(OpenerError::NoRoom)?;
        }
        Ok(true)
    }

    /// A T that would clear rows with a spin, if it came last of those from `first` on, is meant to.
    fn find_spins(&mut self, first: usize) {
        for index in first..self.targets.len() {
            let others = self.all() ^ 1 << index;
            let (board, (_, target)) = (self.board(others), self.left(others)[0]);
            self.targets[index].spin_rows =
                target.way_in(&board, false).map_or(0, |way| target.rows_spun(board, way.spin));
        }
    }
}

fn board_of(field: &FumenField, is_wanted: impl Fn(FumenCell) -> bool) -> Board {
    let mut board = rules().empty_board();
    for (row, cells) in board.rows.iter_mut().zip(field.rows) {
        *row = (0..).zip(cells).map(|(x, cell)| u16::from(is_wanted(cell)) << x).sum();
    }
    board
}

/// Divides the cells of `left` into pieces of one kind.
fn divide(kind: Tetromino, left: Board, filled: &Board, tries: &mut u32) -> Option<Vec<[Cell; 4]>> {
    let Some(y) = left.rows.iter().position(|&row| row != 0) else { return Some(Vec::new()) };
    let first = (left.rows[y].trailing_zeros() as i8, y as i8);
    (0..rules().facings(kind)).flat_map(|facing| ways_from(first, kind, facing, &left, filled)).find_map(
        |cells| {
            *tries = tries.checked_sub(1)?;
            let mut rest = left;
            cells.iter().for_each(|&(x, y)| rest.rows[y as usize] ^= 1 << x);
            let mut pieces = divide(kind, rest, filled, tries)?;
            pieces.push(cells);
            Some(pieces)
        },
    )
}

/// The ways for a piece to cover `first` with its lowest left cell, and only cells of `left`. It may skip
/// rows that are full in `filled`, since those can have been cleared before it came.
fn ways_from(first: Cell, kind: Tetromino, facing: u8, left: &Board, filled: &Board) -> Vec<[Cell; 4]> {
    let mut shape = rules().cells(Piece { kind, facing, x: 0, y: 0 });
    shape.sort_unstable_by_key(|&(x, y)| (y, x));
    let mut ways = vec![[first; 4]];
    for index in 1..4 {
        let (x, goes_up) = (first.0 + shape[index].0 - shape[0].0, shape[index].1 > shape[index - 1].1);
        let mut longer = Vec::new();
        for mut cells in ways {
            cells[index] = (x, cells[index - 1].1 + i8::from(goes_up));
            loop {
                if (0..left.width as i8).contains(&x) && left.is_filled(cells[index]) {
                    longer.push(cells);
                }
                if !goes_up || filled.rows[cells[index].1 as usize] != filled.full_row() {
                    break;
                }
                cells[index].1 += 1;
            }
        }
        ways = longer;
    }
    ways
}
