//! The two shapes that Modern's big clears come from: a well for the I, and a slot for the T.

use engine::{Board, Cell};

use super::features::stack;

/// The rows that an I dropped down one open column would clear, were it long enough: bit y is row y.
pub fn ready_rows(board: &Board) -> u64 {
    let (mut open, mut ready) = (board.full_row(), 0);
    for (y, &row) in stack(board).iter().enumerate().rev() {
        open &= !row;
        if open == 0 {
            break;
        }
        ready |= u64::from((open | row) == board.full_row() && open.is_power_of_two()) << y;
    }
    ready
}

/// The cells of the highest slot that a T can fall to and then turn into, pointing down:
///
/// ```text
/// #..      ..#
/// ...  or  ...
/// #.#      #.#
/// ```
pub fn spin_slot(board: &Board) -> Option<[Cell; 4]> {
    let rows = stack(board);
    let mut covered = 0;
    for (y, three) in rows.windows(3).enumerate().rev() {
        let (foot, middle, roof) = (three[0], three[1], three[2]);
        covered |= roof;
        let notch = !foot & foot << 1 & foot >> 1;
        let room = !(middle | middle << 1 | middle >> 1 | covered);
        let one_roof = roof << 1 & !(covered >> 1) | roof >> 1 & !(covered << 1);
        if let Some(x) = (notch & room & one_roof).checked_ilog2() {
            let (x, y) = (x as i8, y as i8);
            return Some([(x, y), (x - 1, y + 1), (x, y + 1), (x + 1, y + 1)]);
        }
    }
    None
}
