//! Fields as pictures: `#` is the stack, `@` the falling piece and `.` an empty cell.
//!
//! A picture is its rows, top first, with any white space between them.

use engine::{Board, Game, Rules};

/// The picture's last row is the floor.
pub fn board(rules: &Rules, picture: &str) -> Board {
    let mut board = rules.empty_board();
    for (y, row) in picture.split_whitespace().rev().enumerate() {
        assert_eq!(row.len(), usize::from(rules.width), "the width of {row}");
        board.rows[y] = row.bytes().rev().fold(0, |bits, cell| bits << 1 | u16::from(cell == b'#'));
    }
    board
}

pub fn row(game: &Game, y: i8) -> String {
    let falling = game.piece().map(|piece| game.rules().cells(piece));
    let symbol = |x| match falling {
        Some(cells) if cells.contains(&(x, y)) => '@',
        _ if game.board().is_filled((x, y)) => '#',
        _ => '.',
    };
    (0..game.rules().width as i8).map(symbol).collect()
}

pub fn visible_field(game: &Game) -> Vec<String> {
    (0..game.rules().visible_rows as i8).rev().map(|y| row(game, y)).collect()
}

/// The picture's first row is row `top`, counted up from the floor.
#[track_caller]
pub fn assert_rows(game: &Game, top: i8, picture: &str) {
    let expected: Vec<_> = picture.split_whitespace().collect();
    let found: Vec<_> = (0..expected.len() as i8).map(|down| row(game, top - down)).collect();
    let (expected, found) = (expected.join("\n"), found.join("\n"));
    assert!(found == expected, "at {} ms\nexpected:\n{expected}\nfound:\n{found}", game.now());
}

/// The picture shows the whole stack.
#[track_caller]
pub fn assert_floor(game: &Game, picture: &str) {
    let height = picture.split_whitespace().count() as u8;
    assert_rows(game, height as i8 - 1, picture);
    assert!(game.board().stack_height() <= height, "the stack is higher than the picture");
}
