//! The Colour rule set.

use engine::{End, Game, Ms, QueuedPiece, RuleSet, Tetromino};
use testing::bot::Bot;
use testing::games::start;
use testing::picture::{assert_floor, board};
use testing::script::{Scripted, cells, column, height, kind, locks, marathon, rows, stage};

use crate::setups::marathon_at;

/// (row, column) offsets from the centre.
type Orientation = [(i8, i8); 4];

#[rustfmt::skip]
const ORIENTATIONS: [(char, &[Orientation]); 7] = [
    ('I', &[[(0,-1), (0,0), (0,1), (0,2)], [(-1,0), (0,0), (1,0), (2,0)]]),
    ('J', &[[(-2,0), (-1,0), (0,0), (0,-1)], [(-1,0), (0,0), (0,1), (0,2)],
            [(0,1), (0,0), (1,0), (2,0)], [(0,-2), (0,-1), (0,0), (1,0)]]),
    ('L', &[[(-2,0), (-1,0), (0,0), (0,1)], [(1,0), (0,0), (0,1), (0,2)],
            [(0,-1), (0,0), (1,0), (2,0)], [(0,-2), (0,-1), (0,0), (-1,0)]]),
    ('O', &[[(0,0), (0,1), (1,0), (1,1)]]),
    ('S', &[[(-1,0), (0,0), (0,1), (1,1)], [(1,-1), (1,0), (0,0), (0,1)]]),
    ('T', &[[(0,-1), (0,0), (0,1), (-1,0)], [(-1,0), (0,0), (1,0), (0,1)],
            [(0,-1), (0,0), (0,1), (1,0)], [(-1,0), (0,0), (1,0), (0,-1)]]),
    ('Z', &[[(0,-1), (0,0), (1,0), (1,1)], [(-1,0), (0,0), (0,-1), (1,-1)]]),
];

fn colour(pieces: &str, stack: &str) -> Game {
    stage(marathon(RuleSet::Colour), pieces, stack)
}

fn beat(level: u32) -> Ms {
    match level {
        1..=7 => [1000, 500, 333, 233, 200, 167, 133][level as usize - 1],
        8..=10 => 100,
        11..=15 => 67,
        _ => 33,
    }
}

#[test]
fn the_field_is_15_by_25_under_a_wall_with_one_preview() {
    let game = colour("", "");
    assert_eq!((game.board().width, game.rules().visible_rows, game.previews().len()), (15, 25, 1));
    assert!(!game.board().is_filled((0, 24)) && game.board().is_filled((0, 25)));
}

#[test]
fn each_piece_spawns_at_row_2_column_7_and_turns_through_its_list_both_ways() {
    for (letter, list) in ORIENTATIONS {
        let expected = |entry: usize| {
            let mut cells = list[entry % list.len()].map(|(row, column)| (7 + column, 24 - (2 + row)));
            cells.sort_unstable();
            cells
        };
        for entry in 0..list.len() {
            let (setup, dealt) = (
                marathon(RuleSet::Colour),
                QueuedPiece { kind: kind(letter), facing: entry as u8, paint: 1 },
            );
            let game = Game::staged(setup, setup.rules().empty_board(), &[dealt]);
            assert_eq!(cells(&game), expected(entry), "{letter}");
            assert_eq!(cells(game.clone().play("turn")), expected(entry + 1), "{letter}");
            assert_eq!(cells(game.clone().play("back")), expected(entry + list.len() - 1), "{letter}");
        }
    }
}

#[test]
fn a_turn_that_does_not_fit_does_nothing() {
    for approach in ["turn left*7", "turn right*7", "drop"] {
        let mut game = colour("I", "");
        let before = cells(game.play(approach));
        assert_eq!(cells(game.play("turn")), before, "after {approach}");
    }
}

#[test]
fn a_piece_keeps_its_colour_in_the_stack_and_through_a_clear() {
    let setup = marathon(RuleSet::Colour);
    let dealt = QueuedPiece { kind: Tetromino::O, facing: 0, paint: 12 };
    let mut game = Game::staged(setup, board(setup.rules(), "#######..######"), &[dealt]);
    assert_eq!(game.piece_paint(), 12);
    game.play("drop 1000");
    assert_eq!([(6, 0), (7, 0), (8, 0), (7, 1)].map(|cell| game.paints().get(cell)), [0, 12, 12, 0]);
}

#[test]
fn no_key_resets_the_beat() {
    let mut game = colour("T", "");
    assert_eq!(game.play("100 down 200 turn 900 +left").changes(3000, height), [1000, 2000, 3000]);
}

#[test]
fn drop_and_down_do_not_lock_so_the_piece_can_slide_until_the_beat() {
    let mut game = colour("I", "");
    assert_floor(game.play("drop drop down"), "......@@@@.....");
    assert_floor(game.play("+down 999 left"), ".....@@@@......");
    assert_floor(game.play("1000"), ".....####......");
}

#[test]
fn a_piece_that_slides_off_a_ledge_falls_on() {
    let mut game = colour("O", ".......#.......");
    assert_floor(game.play("drop right 1000"), "........@@..... .......#@@.....");
}

#[test]
fn rows_go_and_the_next_piece_spawns_on_the_locking_beat() {
    let mut game = colour("OI", "#######..######");
    assert_floor(game.play("300 drop 1000"), ".......##......");
    assert_eq!((game.tally().score, height(&game)), (1, 22));
    assert_eq!(game.changes(2000, height), [2000]);
}

#[test]
fn a_held_key_repeats_after_167_every_50() {
    for key in ["+left", "+right", "+down"] {
        let mut game = colour("O", "");
        assert_ne!(cells(&game), cells(game.play(key)));
        assert_eq!(game.changes(300, cells), [167, 217, 267], "{key}");
    }
}

#[test]
fn a_held_key_carries_over_to_the_next_piece() {
    for key in ["+left", "+right", "+down"] {
        let mut game = colour("OO", "");
        game.play(key).play("drop 1000");
        assert_eq!((locks(&game), column(&game), height(&game)), (1, 7, 21));
        assert_eq!(game.changes(1100, cells), [1017, 1067], "{key}");
    }
}

#[test]
fn a_spawn_that_overlaps_the_stack_ends_the_game() {
    let mut game = colour("OO", &rows(21, ".......#......."));
    assert_eq!(game.play("999").end(), None);
    assert_eq!(game.play("1000").end(), Some(End::TopOut));
}

#[test]
fn a_line_is_a_point_and_each_20_are_a_level_with_its_own_beat() {
    for (start_level, lines) in [(1_u8, 330), (9, 200)] {
        let mut recording = start(marathon_at(RuleSet::Colour, start_level));
        while recording.game().tally().lines < lines {
            let (tally, spawned) = (*recording.game().tally(), recording.game().now());
            assert_eq!(tally.score, u64::from(tally.lines));
            assert_eq!(tally.level, (tally.lines / 20 + 1).max(start_level.into()));
            Bot::INSTANT.play_piece(&mut recording);
            assert_eq!(recording.game().now() - spawned, beat(tally.level), "at level {}", tally.level);
        }
    }
}
