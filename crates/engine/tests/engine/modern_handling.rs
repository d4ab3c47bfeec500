//! The repeat that a Modern player sets.

use engine::{Game, Handling, Input, RuleSet};
use testing::picture::assert_floor;
use testing::script::{Scripted, column, height, locks, marathon, stage};

use crate::setups::{marathon_at, modern};

fn with(delay: u32, interval: u32, soft_drop: u32) -> Game {
    stage(
        marathon(RuleSet::Modern).with_handling(Handling::new(delay, interval, soft_drop).unwrap()),
        "OO",
        "",
    )
}

#[test]
fn the_defaults_are_167_33_and_20_times_gravity() {
    let game = modern("O", "");
    assert_eq!(game.clone().play("+left").changes(400, column), [167, 200, 233]);
    assert_eq!(game.clone().play("+down").changes(150, height), [50, 100, 150]);
}

#[test]
fn a_side_key_follows_the_delay_and_the_interval() {
    let mut game = with(80, 7, 20);
    assert_eq!(column(game.play("+right")), 5);
    assert_eq!(game.changes(200, column), [80, 87, 94]);
}

#[test]
fn an_interval_of_0_goes_to_the_wall_and_takes_the_next_piece_there_too() {
    let mut game = with(100, 0, 20);
    assert_eq!(column(game.play("+right 99")), 5);
    assert_eq!(column(game.play("100")), 8);
    assert_eq!(column(game.play("300 drop")), 8);
    assert_eq!(column(with(0, 0, 20).play("+left")), 0);
}

#[test]
fn with_no_delay_letting_go_of_both_side_keys_at_once_moves_nothing() {
    assert_eq!(column(with(0, 0, 20).play("+right +left 10 -left -right 20")), 0);
    assert_eq!(column(with(0, 0, 20).play("+right +left 10 -left 11")), 8);
}

#[test]
fn down_moves_at_once_then_at_gravity_over_the_factor_and_at_least_1() {
    for (level, soft_drop, row) in [(1, 1, 1000), (1, 40, 25), (2, 20, 39), (9, 100, 1)] {
        let handling = Handling::new(167, 33, soft_drop).unwrap();
        let mut game = stage(marathon_at(RuleSet::Modern, level).with_handling(handling), "O", "");
        assert_eq!(height(game.play("+down")), 18);
        assert_eq!(game.changes(3 * row, height), [row, 2 * row, 3 * row]);
        assert_eq!(height(&game), 15);
    }
}

#[test]
fn an_instant_soft_drop_lands_without_locking() {
    let mut game = with(167, 33, 0);
    assert_floor(game.play("down"), "....@@.... ....@@....");
    assert_eq!(game.changes(600, locks), [500]);
}

#[test]
fn a_held_down_carries_over_to_the_next_piece() {
    assert_eq!(with(167, 33, 20).play("+down 70 drop").changes(150, height), [100, 150]);
}

#[test]
fn handling_changes_nothing_under_the_other_rule_sets() {
    for rule_set in [RuleSet::Handheld, RuleSet::Colour] {
        let moves = |handling| {
            let mut game = stage(marathon(rule_set).with_handling(handling), "O", "");
            game.play("+left +down").changes(400, Game::piece)
        };
        assert_eq!(moves(Handling::new(0, 0, 0).unwrap()), moves(Handling::DEFAULT));
    }
}

#[test]
fn after_a_change_of_handling_a_waiting_repeat_keeps_its_time_and_the_rest_follow_it() {
    let (mut game, quick) = (with(100, 50, 20), Handling::new(20, 7, 40).unwrap());
    game.play("+right").apply(10, Input::SetHandling(quick));
    assert_eq!(game.changes(200, column), [100, 107, 114]);
    assert_eq!(game.play("-right +left").changes(230, column), [220, 227]);
    assert_eq!(game.play("-left +down").changes(280, height), [255, 280]);
    assert_eq!((game.handling(), game.setup().handling().delay.get(), game.tally().keys), (quick, 100, 3));
}

fn with_cut(cut: u32, interval: u32) -> Game {
    let handling = Handling::new(50, interval, 20).unwrap().with_cut(cut).unwrap();
    stage(marathon(RuleSet::Modern).with_handling(handling), "OTO", "")
}

#[test]
fn a_cut_keeps_a_key_that_outlasts_a_hard_drop_from_throwing_the_next_piece() {
    let script = "+left 100 drop 115 -left 300";
    assert_eq!([0, 15, 16].map(|cut| column(with_cut(cut, 0).play(script))), [0, 0, 3]);
}

#[test]
fn a_cut_only_delays_the_repeat_after_a_spawn_a_hold_or_a_rotation() {
    assert_eq!(with_cut(30, 0).play("+left 100 drop").changes(500, column), [130]);
    assert_eq!(with_cut(30, 0).play("+left 100 hold").changes(500, column), [130]);
    assert_eq!(with_cut(30, 10).play("drop +left 55 turn").changes(500, column), [85, 95]);
    // It neither delays a fresh press nor shortens DAS.
    assert_eq!(with_cut(30, 0).play("drop +left").changes(500, column), [50]);
    assert_eq!(column(with_cut(30, 0).play("drop left")), 2);
}
