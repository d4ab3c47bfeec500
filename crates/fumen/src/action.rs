//! A page's piece and flags, which share one number.

use engine::{Cell, Piece, Tetromino};

use super::{FumenCell, FumenField, FumenPage, ROWS, WIDTH};

const RISES: usize = 1;
const MIRRORS: usize = 2;
const GUIDELINE_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;
const DOES_NOT_LOCK: usize = 16;

/// Fumen's facings are south, east, north and west. The table is its own inverse.
const FACINGS: [u8; 4] = [2, 1, 0, 3];

/// From the cell by which fumen places a piece to our origin.
fn to_origin(kind: Tetromino, facing: u8) -> Cell {
    match (kind, facing) {
        (Tetromino::O, _) | (Tetromino::S | Tetromino::Z, 0) => (0, -1),
        (Tetromino::I, 1) | (Tetromino::S, 1) => (-1, 0),
        (Tetromino::I, 2) => (0, 1),
        (Tetromino::Z, 3) => (1, 0),
        _ => (0, 0),
    }
}

/// Sets the page's piece and flags, and tells whether a comment follows. `None` if the piece is not
/// inside the field.
pub fn unpack(number: usize, rows: usize, page: &mut FumenPage) -> Option<bool> {
    let cells = (rows + 1) * WIDTH;
    let (facing, position, flags) = (FACINGS[number / 8 % 4], number / 32 % cells, number / 32 / cells);
    page.piece = None;
    if let FumenCell::Of(kind) = FumenCell::ALL[number % 8] {
        let (x, y) = ((position % WIDTH) as i8, rows as i8 - 1 - (position / WIDTH) as i8);
        let (dx, dy) = to_origin(kind, facing);
        let piece = Piece { kind, facing, x, y }.shifted(dx, dy);
        page.piece = Some(FumenField::has_room_for(piece).then_some(piece)?);
    }
    (page.rises, page.mirrors) = (flags & RISES != 0, flags & MIRRORS != 0);
    page.locks = flags & DOES_NOT_LOCK == 0;
    page.has_classic_colours = flags & GUIDELINE_COLOURS == 0;
    Some(flags & HAS_COMMENT != 0)
}

/// The piece must be inside the field.
pub fn pack(page: &FumenPage, is_first: bool, has_comment: bool) -> usize {
    let flags = [
        (RISES, page.rises),
        (MIRRORS, page.mirrors),
        (GUIDELINE_COLOURS, is_first && !page.has_classic_colours),
        (HAS_COMMENT, has_comment),
        (DOES_NOT_LOCK, !page.locks),
    ];
    let flags: usize = flags.into_iter().map(|(flag, is_set)| flag * usize::from(is_set)).sum();
    let piece = page.piece.map_or(0, |Piece { kind, facing, x, y }| {
        let (dx, dy) = to_origin(kind, facing);
        let position = (ROWS - 1 - (y - dy) as usize) * WIDTH + (x - dx) as usize;
        FumenCell::Of(kind).number() + 8 * usize::from(FACINGS[usize::from(facing)]) + 32 * position
    });
    piece + 32 * (ROWS + 1) * WIDTH * flags
}
