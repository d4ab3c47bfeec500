//! T-spin slots, taken out of a stack so that they do not look like flaws.

use engine::{Board, Cell};

use crate::evaluation::{spin_slot, stack};

#[derive(Clone, Copy)]
pub struct UsedSlot {
    /// The T stands upright in it, as in a triple.
    pub upright: bool,
    pub rows: u8,
}

/// Locks a T in the stack's slot, if it has one.
#[inline]
pub fn use_slot(board: &mut Board) -> Option<UsedSlot> {
    let (cells, upright) = match spin_slot(board) {
        Some(cells) => (cells, false),
        None => (upright_slot(board)?, true),
    };
    let full_rows = board.place(cells);
    board.remove_rows(full_rows);
    Some(UsedSlot { upright, rows: full_rows.count_ones() as u8 })
}

/// The cells of the highest slot that a T reaches by the last kick, this way round or mirrored:
///
/// ```text
/// ?#..
/// ?...
/// #.#?
/// #..?
/// #.??
/// ```
fn upright_slot(board: &Board) -> Option<[Cell; 4]> {
    let (right_wall, mut covered) = (1 << (board.width - 1), !board.full_row());
    for (y, five) in stack(board).windows(5).enumerate().rev() {
        covered |= five[4] | five[3];
        let shaft = five[4] & !(five[3] | five[2] | five[1] | five[0]);
        if shaft == 0 {
            continue;
        }
        let (wall, ledge) = (five[0] & five[1] & five[2], five[2] & !five[1] & !covered);
        let to_right = shaft & (wall << 1 | 1) & ledge >> 1 & !covered >> 2;
        let to_left = shaft & (wall >> 1 | right_wall) & ledge << 1 & !covered << 2;
        if let Some(x) = (to_right | to_left).checked_ilog2() {
            let (side, x, y) = (if to_right >> x & 1 == 1 { 1 } else { -1 }, x as i8, y as i8);
            return Some([(x, y), (x, y + 1), (x, y + 2), (x + side, y + 1)]);
        }
    }
    None
}
