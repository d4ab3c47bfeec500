//! When the stack is high enough for a warning, seen or heard.

use engine::Game;

/// Fewer free rows than this, above the stack, are danger.
const SAFE_ROWS: u8 = 5;

/// Whether the stack reaches into the top five visible rows. Full rows that are still flashing do not count.
pub fn is_in_danger(game: &Game) -> bool {
    let board = game.board();
    let height = board.rows.iter().filter(|&&row| row != 0 && row != board.full_row()).count();
    height as u8 + SAFE_ROWS > game.rules().visible_rows
}
