//! Modern's spawns, turns, hold and top-outs.

use engine::{Cell, End, Game, Piece, RuleSet, Tetromino, Turn};
use testing::picture::{assert_floor, assert_rows};
use testing::script::{Scripted, cells, height, kind, locks, rows};

use crate::setups::modern;

/// Tests 1 to 4 of the turns N→E, E→S, S→W and W→N.
const KICKS: [[Cell; 4]; 4] = [
    [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(1, 0), (1, -1), (0, 2), (1, 2)],
    [(1, 0), (1, 1), (0, -2), (1, -2)],
    [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: [[Cell; 4]; 4] = [
    [(-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// The facings N, E, S and W side by side, in the box that the piece turns in.
const FACINGS: [(&str, &[&str]); 7] = [
    ("I", &[".... ..@. .... .@..", "@@@@ ..@. .... .@..", ".... ..@. @@@@ .@..", ".... ..@. .... .@.."]),
    ("J", &["@.. .@@ ... .@.", "@@@ .@. @@@ .@.", "... .@. ..@ @@."]),
    ("L", &["..@ .@. ... @@.", "@@@ .@. @@@ .@.", "... .@@ @.. .@."]),
    ("O", &[".@@ .@@ .@@ .@@", ".@@ .@@ .@@ .@@", "... ... ... ..."]),
    ("S", &[".@@ .@. ... @..", "@@. .@@ .@@ @@.", "... ..@ @@. .@."]),
    ("T", &[".@. .@. ... .@.", "@@@ .@@ @@@ @@.", "... .@. .@. .@."]),
    ("Z", &["@@. ..@ ... .@.", ".@@ .@@ @@. @@.", "... .@. .@@ @.."]),
];

fn falling_kind(game: &Game) -> Option<Tetromino> {
    game.piece().map(|piece| piece.kind)
}

#[test]
fn the_field_has_20_hidden_rows_five_previews_and_a_ghost() {
    let game = modern("", "");
    assert_eq!((game.board().width, game.rules().visible_rows, game.board().height), (10, 20, 40));
    assert_eq!((game.previews().len(), game.rules().ghost), (5, true));
}

#[test]
fn each_piece_spawns_flat_side_down_steps_to_row_19_and_turns_in_its_box() {
    for (letter, boxes) in FACINGS {
        for facing in 0..4 {
            let padded = |row: &&str| format!("...{:.<7} ", row.split(' ').nth(facing).unwrap());
            let picture: String = boxes.iter().map(padded).collect();
            assert_rows(modern(letter, "").play(&format!("turn*{facing}")), 20, &picture);
            assert_rows(modern(letter, "").play(&format!("back*{}", 4 - facing)), 20, &picture);
        }
    }
}

#[test]
fn a_piece_that_cannot_step_down_stays_in_row_20() {
    assert_rows(&modern("T", &rows(20, "....#.....")), 21, "....@..... ...@@@.... ....#.....");
}

#[test]
fn the_first_kick_that_fits_wins_and_the_turn_back_negates_it() {
    let rules = RuleSet::Modern.latest();
    for kind in "IJLSTZ".chars().map(kind) {
        for (from, kicks) in (0..).zip(if kind == Tetromino::I { I_KICKS } else { KICKS }) {
            let to = (from + 1) % 4;
            for (turn, from, to, sign) in
                [(Turn::Clockwise, from, to, 1), (Turn::CounterClockwise, to, from, -1)]
            {
                let piece = Piece { kind, facing: from, x: 4, y: 10 };
                let tests: Vec<_> = [(0, 0)]
                    .into_iter()
                    .chain(kicks)
                    .map(|(dx, dy)| Piece { facing: to, ..piece }.shifted(sign * dx, sign * dy))
                    .collect();
                // Carve each choice of the five places out of a solid board.
                for open in 0..32 {
                    let mut board = rules.empty_board();
                    board.rows = board.rows.map(|_| board.full_row());
                    for test in (0..5).filter(|test| open >> test & 1 == 1) {
                        for (x, y) in rules.cells(tests[test]) {
                            board.rows[y as usize] &= !(1 << x);
                        }
                    }
                    let first = tests.iter().position(|&test| rules.fits(&board, test));
                    let found = rules.turn(&board, piece, turn).map(|turned| (turned.kick, turned.piece));
                    assert_eq!(found, first.map(|kick| (kick, tests[kick])), "{piece:?} {turn:?}");
                }
            }
        }
    }
}

#[test]
fn pieces_kick_off_the_wall_and_the_floor() {
    assert_rows(modern("T", "").play("turn left*4 turn"), 19, "@@@....... .@........");
    assert_floor(modern("I", "").play("down*19 turn"), &rows(4, "......@..."));
}

#[test]
fn hold_swaps_once_for_each_piece() {
    let mut game = modern("TIO", "");
    assert_eq!(falling_kind(game.play("hold")), Some(Tetromino::I));
    assert_eq!(falling_kind(game.play("hold")), Some(Tetromino::I));
    assert!(!game.may_hold());
    assert_eq!(falling_kind(game.play("drop")), Some(Tetromino::O));
    let previews = game.previews().to_vec();
    assert_eq!(falling_kind(game.play("hold")), Some(Tetromino::T));
    assert_eq!((game.held_piece().unwrap().kind, game.previews()), (Tetromino::O, &previews[..]));
}

#[test]
fn a_held_piece_comes_back_as_it_spawned() {
    assert_eq!(cells(modern("TIO", "").play("turn left down hold drop hold")), cells(&modern("T", "")));
}

#[test]
fn hold_starts_gravity_and_the_lock_wait_afresh() {
    assert_eq!(modern("TI", "").play("900 hold").changes(1900, height), [1900]);
    assert_eq!(modern("TI", &rows(19, "....#.....")).play("400 hold").changes(900, locks), [900]);
}

#[test]
fn a_spawn_that_overlaps_the_stack_ends_the_game() {
    assert_eq!(modern("OT", &rows(19, "....#.....")).play("drop").end(), Some(End::TopOut));
}

#[test]
fn a_piece_from_hold_that_overlaps_the_stack_ends_the_game() {
    let mut game = modern("OI", &rows(21, "......#..."));
    assert_eq!(game.end(), None);
    assert_eq!(game.play("hold").end(), Some(End::TopOut));
}

#[test]
fn a_lock_ends_the_game_only_if_it_is_wholly_above_the_field() {
    let lock_at_the_wall = |stack: usize| modern("OT", &rows(stack, "#####.....")).play("left*4 drop").end();
    assert_eq!((lock_at_the_wall(19), lock_at_the_wall(20)), (None, Some(End::TopOut)));
}
