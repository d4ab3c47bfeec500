//! Modern's gravity, levels and lock delay.

use engine::{Game, Ms, RuleSet};
use testing::bot::Bot;
use testing::games::start;
use testing::picture::assert_floor;
use testing::script::{Scripted, height, locks, rows, stage};

use crate::setups::{marathon_at, modern};

const GRAVITY: [Ms; 18] = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 1];

/// The piece comes to rest at time 0.
fn resting(pieces: &str, stack: &str) -> Game {
    let mut game = modern(pieces, stack);
    game.play("down*20");
    game
}

/// Steps left and right in turn, 100 apart, after `from`.
fn shuffle(moves: Ms, from: Ms) -> String {
    (1..=moves).map(|n| format!("{} {} ", from + 100 * n, ["right", "left"][n as usize % 2])).collect()
}

#[test]
fn ten_lines_are_a_level_with_its_own_gravity_and_from_19_the_piece_lands_at_once() {
    for start_level in [1_u8, 9] {
        let mut recording = start(marathon_at(RuleSet::Modern, start_level));
        for (level, row) in (1..).zip(GRAVITY).skip(usize::from(start_level) - 1) {
            let (mut game, now) = (recording.game().clone(), recording.game().now());
            assert_eq!(game.tally().level, level);
            assert_eq!(game.changes(now + 2 * row, height), [now + row, now + 2 * row], "level {level}");
            let next_level_at = 10 * (level + 1 - u32::from(start_level));
            Bot::INSTANT.play_until(&mut recording, |game| {
                assert_eq!(game.tally().level, u32::from(start_level) + game.tally().lines / 10);
                game.tally().lines >= next_level_at
            });
        }
        let (mut game, now) = (recording.game().clone(), recording.game().now());
        assert_eq!(game.tally().level, 19);
        for key in ["", "left", "left", "turn", "right*5"] {
            let piece = game.play(key).piece().unwrap();
            assert_eq!(piece, game.rules().landing(game.board(), piece));
        }
        assert_eq!(game.changes(now + 500, locks), [now + 500]);
    }
}

#[test]
fn a_resting_piece_locks_after_500() {
    let mut game = stage(marathon_at(RuleSet::Modern, 9), "T", "");
    assert_eq!(game.changes(2400, locks), [19 * 94 + 500]);
    assert_floor(&game, "....#..... ...###....");
}

#[test]
fn down_neither_locks_nor_restarts_the_wait() {
    assert_eq!(resting("T", "").play("200 +down").changes(600, locks), [500]);
}

#[test]
fn a_move_or_turn_restarts_the_wait_only_if_it_succeeds() {
    for key in ["left", "right", "turn", "back"] {
        assert_eq!(resting("T", "").play("499").play(key).changes(1100, locks), [999], "{key}");
    }
    assert_eq!(resting("O", "...#..#...").play("499 left right").changes(600, locks), [500]);
    let mut in_a_well = modern("I", &rows(8, "#####.####"));
    assert_eq!(in_a_well.play("turn down*20 499 turn back").changes(600, locks), [500]);
}

#[test]
fn the_wait_restarts_15_times_and_no_more() {
    assert_eq!(resting("T", "").play(&shuffle(14, 0)).changes(2200, locks), [1900]);
    assert_eq!(resting("T", "").play(&shuffle(15, 0)).changes(2200, locks), [2000]);
    assert_eq!(resting("T", "").play(&shuffle(19, 0)).changes(2200, locks), [2000]);
}

#[test]
fn moves_in_the_air_use_no_restart() {
    let mut game = modern("T", "");
    assert_eq!(game.play("turn*20 down*20").play(&shuffle(15, 0)).changes(2200, locks), [2000]);
}

#[test]
fn a_new_lowest_row_renews_the_15() {
    let mut game = resting("O", "#####.....");
    game.play(&shuffle(16, 0)).play("right*3 down").play(&shuffle(16, 1600));
    assert_eq!(game.changes(4000, locks), [1600 + 1500 + 500]);
}

#[test]
fn a_piece_does_not_lock_in_the_air() {
    let mut game = resting("O", "#####.....");
    assert_eq!(game.play(&shuffle(16, 0)).play("right").changes(3200, locks), [1600 + 1000 + 500]);
}

#[test]
fn a_piece_lifted_with_no_restart_left_locks_as_it_lands() {
    // The first turn kicks the T up off the floor, and the second leaves it a row above it.
    let mut game = resting("T", "");
    assert_eq!(game.play(&shuffle(15, 0)).play("turn back").changes(3200, locks), [1500 + 1000]);
}

#[test]
fn each_row_of_down_restarts_gravity() {
    assert_eq!(modern("T", "").play("800 down").changes(1800, height), [1800]);
}

#[test]
fn turning_for_ever_cannot_keep_a_piece_in_play() {
    for letter in ["I", "O", "S", "T"] {
        let mut game = resting(letter, "");
        let lock = (1..200).find(|n| locks(game.play(&format!("{} turn", n * 100))) > 0);
        assert!(lock.is_some(), "{letter}");
    }
}

#[test]
fn drop_locks_and_rows_go_and_the_next_piece_spawns_in_the_same_millisecond() {
    let mut game = modern("OT", "####..####");
    assert_floor(game.play("300 drop"), "....##....");
    assert_eq!((height(&game), game.red(0)), (19, 0));
    assert_eq!(game.changes(1300, height), [1300]);
}
