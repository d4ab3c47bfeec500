//! Handheld's gravity, repeats, flashes and paces, to the millisecond.

use engine::{Game, Ms, Pace, RuleSet};
use testing::picture::{assert_floor, assert_rows};
use testing::script::{Scripted, cells, column, height, is_falling, locks, marathon, rows, stage};

use crate::setups::marathon_at;

const O_CLEARS_A_ROW: &str = "####..####";

fn at_level(level: u8, pieces: &str) -> Game {
    stage(marathon_at(RuleSet::Handheld, level), pieces, "")
}

fn at_pace(pace: Pace, pieces: &str, stack: &str) -> Game {
    stage(marathon(RuleSet::Handheld).with_pace(pace), pieces, stack)
}

/// The red cells of the two lowest rows, as a picture.
fn red(game: &Game) -> String {
    let row = |y| (0..10).map(|x| if game.red(y) >> x & 1 == 1 { '#' } else { '.' }).collect::<String>();
    [row(1), row(0)].join(" ")
}

#[test]
fn gravity_takes_100_less_at_each_level() {
    for level in 1..=9_u8 {
        let row = (10 - Ms::from(level)) * 100;
        assert_eq!(at_level(level, "T").changes(3 * row, height), [row, 2 * row, 3 * row]);
    }
}

#[test]
fn an_interval_that_starts_under_a_side_key_is_twice_as_long() {
    for side in ["left", "right"] {
        let mut game = at_level(1, "T");
        assert_eq!(game.play(&format!("10 +{side}")).changes(1000, height), [900]);
        assert_eq!(game.play(&format!("-{side}")).changes(3600, height), [2700, 3600]);
    }
}

#[test]
fn the_first_interval_of_a_piece_is_doubled_too() {
    assert_eq!(at_level(1, "TT").play("+left drop 100").changes(2000, height), [1900]);
}

#[test]
fn gravity_starts_afresh_at_each_spawn() {
    assert_eq!(at_level(1, "TT").play("450 drop 550").changes(1500, height), [1450]);
}

#[test]
fn down_does_not_reset_gravity() {
    assert_eq!(at_level(1, "T").play("800 down").changes(1800, height), [900, 1800]);
}

#[test]
fn the_gravity_step_that_cannot_move_the_piece_locks_it() {
    let mut game = at_level(9, "T");
    assert_floor(game.play("1800"), "....@..... ...@@@....");
    assert_floor(game.play("1899 left"), "...@...... ..@@@.....");
    assert_floor(game.play("1900"), "...#...... ..###.....");
}

#[test]
fn the_down_step_that_cannot_move_the_piece_locks_it() {
    let mut game = at_level(1, "T");
    assert_floor(game.play("down*18"), "....@..... ...@@@....");
    assert_floor(game.play("down"), "....#..... ...###....");
    assert_eq!(at_level(1, "T").play("+down").changes(600, locks), [150 + 17 * 19]);
}

#[test]
fn drop_locks_at_once() {
    assert_floor(at_level(1, "S").play("drop"), "....##.... ...##.....");
}

#[test]
fn a_side_key_steps_at_once_after_150_and_then_faster_at_each_level() {
    for level in 1..=9_u8 {
        let interval = 150 - 10 * Ms::from(level);
        for (side, first_step) in [("+left", 3), ("+right", 5)] {
            let mut game = at_level(level, "O");
            assert_eq!(column(game.play(side)), first_step);
            assert_eq!(game.changes(600, column), [150, 150 + interval, 150 + 2 * interval]);
        }
    }
}

#[test]
fn the_side_repeat_keeps_its_beat_through_a_wall_and_a_new_piece() {
    let mut game = at_level(1, "OO");
    assert_eq!(column(game.play("+left 800")), 0);
    assert_eq!(column(game.play("drop 900")), 4);
    assert_eq!(game.changes(1200, column), [150 + 6 * 140, 150 + 7 * 140]);
}

#[test]
fn down_repeats_every_20_less_the_level_and_waits_150_first_at_the_brisk_pace() {
    for level in 1..=8_u8 {
        let interval = 20 - Ms::from(level);
        for (pace, delay) in [(Pace::Brisk, 150), (Pace::Original, interval)] {
            let mut game = stage(marathon_at(RuleSet::Handheld, level).with_pace(pace), "T", "");
            assert_eq!(height(game.play("+down")), 17);
            let steps = [delay, delay + interval, delay + 2 * interval];
            assert_eq!(game.changes(steps[2], height), steps);
        }
    }
    // At level 9 gravity takes its own step among them.
    assert_eq!(at_level(9, "T").play("+down").changes(172, height), [100, 150, 161, 172]);
}

#[test]
fn down_ends_with_the_piece() {
    let mut game = at_level(1, "TT");
    assert_eq!(height(game.play("+down drop 999")), 18);
    assert_eq!(height(game.play("-down +down")), 17);
}

#[test]
fn a_locked_piece_is_red_for_300_at_either_pace() {
    for pace in [Pace::Brisk, Pace::Original] {
        let mut game = at_pace(pace, "T", "");
        assert_eq!(red(game.play("50 drop")), "....#..... ...###....");
        assert_eq!(game.changes(1000, red), [350]);
        assert_eq!(red(&game), ".......... ..........");
    }
}

#[test]
fn quick_pieces_each_flash_for_their_own_300() {
    let mut game = at_pace(Pace::Brisk, "OOO", "");
    assert_eq!(red(game.play("left*4 drop 100 drop 200 right*4 drop 299")), "##..##..## ##..##..##");
    assert_eq!(game.changes(600, red), [300, 400, 500]);
}

#[test]
fn with_no_clear_the_next_piece_comes_after_100_or_700() {
    for (pace, spawn) in [(Pace::Brisk, 100), (Pace::Original, 700)] {
        assert_eq!(at_pace(pace, "T", "").play("drop").changes(800, is_falling), [spawn]);
    }
}

#[test]
fn a_brisk_clear_flashes_at_100_and_spawns_at_710() {
    let mut game = at_pace(Pace::Brisk, "O", O_CLEARS_A_ROW);
    assert_eq!(game.play("drop").clone().changes(800, red), [100, 300, 400]);
    assert_eq!(red(game.play("100")), "....##.... ##########");
    assert_eq!(red(game.play("300")), ".......... ##########");
    assert_floor(game.play("709"), "....##.... ##########");
    assert_eq!(game.changes(710, is_falling), [710]);
    assert_floor(&game, "....##....");
}

#[test]
fn an_original_clear_flashes_at_600_and_spawns_at_1210() {
    let mut game = at_pace(Pace::Original, "O", O_CLEARS_A_ROW);
    assert_eq!(game.play("drop").clone().changes(1300, red), [300, 600, 900]);
    assert_eq!(red(game.play("600")), ".......... ##########");
    assert_floor(game.play("1209"), "....##.... ##########");
    assert_eq!(game.changes(1210, is_falling), [1210]);
    assert_floor(&game, "....##....");
}

#[test]
fn drop_and_down_between_pieces_are_discarded() {
    let mut game = at_level(1, "TT");
    game.play("drop 50 drop +down 999");
    assert_eq!((locks(&game), height(&game)), (1, 18));
}

#[test]
fn the_last_turn_between_pieces_is_applied_at_the_spawn() {
    for (early, applied) in [("turn", "turn"), ("turn turn", "turn"), ("turn back", "back")] {
        let spawned = cells(at_level(1, "OT").play(&format!("drop 50 {early} 100")));
        assert_eq!(spawned, cells(at_level(1, "T").play(applied)), "{early}");
    }
}

#[test]
fn an_early_turn_that_does_not_fit_is_forgotten() {
    let mut game = at_pace(Pace::Brisk, "OIT", &rows(18, "....#....."));
    assert_rows(game.play("left*4 drop turn 100"), 19, ".......... ...@@@@... ....#.....");
    assert_rows(game.play("right*3 drop 200"), 19, "....@..... ...@@@.... ....#.....");
}
