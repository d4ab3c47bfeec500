//! Several keys at once, and the order of things within a millisecond.

use engine::{Game, RuleSet};
use testing::picture::assert_floor;
use testing::script::{Scripted, column, locks, marathon, stage};

use crate::setups::modern;

/// Each rule set's game with its DAS and interval.
fn games(pieces: &str) -> [(Game, u32, u32); 3] {
    [(RuleSet::Handheld, 150, 140), (RuleSet::Colour, 167, 50), (RuleSet::Modern, 167, 33)]
        .map(|(rule_set, delay, interval)| (stage(marathon(rule_set), pieces, ""), delay, interval))
}

#[test]
fn the_later_side_key_wins_and_on_its_release_the_other_repeats_again() {
    for (mut game, delay, interval) in games("O") {
        let spawn = column(&game);
        assert_eq!(column(game.play("+right 100 +left")), spawn);
        assert_eq!(game.changes(100 + delay, column), [100 + delay]);
        assert_eq!(column(game.play("-left")), spawn - 1);
        let again = 100 + 2 * delay;
        assert_eq!(game.changes(again + interval, column), [again, again + interval]);
        assert_eq!(column(&game), spawn + 1);
    }
}

#[test]
fn releasing_the_earlier_side_key_leaves_the_repeat_alone() {
    for (mut game, delay, _) in games("O") {
        assert_eq!(game.play("+right +left 100 -right").changes(delay, column), [delay]);
    }
}

#[test]
fn a_released_key_stops() {
    for (mut game, ..) in games("O") {
        assert_eq!(game.play("+right +left +down 100 -left -right -down").changes(800, Game::piece), [0; 0]);
    }
}

#[test]
fn the_repeat_goes_on_through_a_turn() {
    for (mut game, delay, interval) in games("T") {
        assert_eq!(game.play("+right 100 turn").changes(delay + interval, column), [delay, delay + interval]);
    }
}

#[test]
fn inputs_of_one_millisecond_act_in_the_order_they_came() {
    for rule_set in [RuleSet::Handheld, RuleSet::Modern] {
        assert_floor(stage(marathon(rule_set), "I", "").play("drop left"), "...####...");
        assert_floor(stage(marathon(rule_set), "I", "").play("left drop"), "..####....");
    }
}

#[test]
fn a_deadline_fires_before_an_input_of_the_same_millisecond() {
    let mut game = modern("II", "");
    assert_floor(game.play("down*19 500 left"), "...####...");
    assert_eq!((locks(&game), column(&game)), (1, 2));
}

#[test]
fn a_blocked_repeat_has_had_its_turn_before_an_input_of_the_same_millisecond() {
    let mut game = modern("OO", "");
    let on_the_beat = 167 + 10 * 33;
    assert_eq!(column(game.play(&format!("+left {on_the_beat} drop"))), 4);
    assert_eq!(game.changes(on_the_beat + 33, column), [on_the_beat + 33]);
}

#[test]
fn a_key_held_against_a_wall_sets_no_timer() {
    let mut game = modern("O", "");
    assert_eq!(game.play("+left 400").next_deadline(), Some(1000));
}
