//! Imports files that the tests write themselves, and real ones where they are at hand.

mod bad_files;
mod garbage;
mod jstris;
mod jstris_files;
mod outside_data;
mod player;
mod tetrio;
mod tetrio_files;

use engine::{Board, RuleSet};
use imports::{Game, GarbageRow, Refusal, read};

/// The first game in a file.
fn game_of(file: impl ToString) -> Result<Game, Refusal> {
    read(file.to_string().as_bytes()).unwrap().rounds.remove(0).remove(0).game
}

/// Rebuilds the game as the page does, checks that each move was possible, and returns the last board.
fn rebuild(game: &Game) -> Board {
    let raise = |board: &mut Board, rows: &[GarbageRow]| {
        rows.iter().for_each(|row| _ = board.push_under(board.full_row() & !row.holes));
    };
    let mut board = Board::new(10, 40);
    raise(&mut board, &game.start);
    let (mut queue, mut hold) = (game.dealt.iter().copied(), None);
    for made in &game.moves {
        let mut in_hand = queue.next().unwrap();
        if made.is_held {
            in_hand = hold.replace(in_hand).or_else(|| queue.next()).unwrap();
        }
        assert_eq!(made.piece.kind, in_hand);
        assert!(board.fits(made.cells()));
        assert_eq!(RuleSet::Modern.latest().landing(&board, made.piece), made.piece);
        let full = board.place(made.cells());
        board.remove_rows(full);
        assert_eq!(full.count_ones(), u32::from(made.lines));
        assert!(made.sent <= made.attack && made.at_ms <= game.duration_ms);
        raise(&mut board, &made.risen);
    }
    assert!(queue.count() >= 6);
    assert!(game.moves.is_sorted_by_key(|made| made.at_ms));
    board
}
