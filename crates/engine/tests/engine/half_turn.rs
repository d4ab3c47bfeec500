//! Modern's 180 rotation.

use engine::{Cell, Piece, RuleSet, Spin, Tetromino, Turn};
use testing::picture::{assert_floor, board};
use testing::script::{Scripted, cells, marathon, stage};

use crate::setups::modern;

#[test]
fn it_tries_its_offsets_in_order() {
    let offsets: [&[Cell]; 4] = [
        &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
    ];
    let rules = RuleSet::Modern.latest();
    for (from, offsets) in (0..).zip(offsets) {
        for (kind, tried) in [(Tetromino::T, offsets), (Tetromino::S, offsets), (Tetromino::I, &offsets[..2])]
        {
            let (facing, tests) = rules.turn_tests(kind, from, Turn::Half);
            assert_eq!((facing, tests.collect::<Vec<_>>()), ((from + 2) % 4, tried.to_vec()));
        }
    }
}

#[test]
fn on_the_floor_it_kicks_up() {
    let mut game = modern("T", "");
    assert_floor(game.play("down*30 half drop"), "...###.... ....#.....");
    assert!(game.has_half_turned());
}

#[test]
fn its_fifth_test_does_not_make_a_mini_a_full_t_spin() {
    let rules = RuleSet::Modern.latest();
    let stack = board(rules, "##..###### ##..###### ###.###### ###..##### ###.######");
    let turned = rules.turn(&stack, Piece { kind: Tetromino::T, facing: 1, x: 3, y: 1 }, Turn::Half).unwrap();
    assert_eq!((turned.kick, turned.spin), (4, Spin::Mini));
}

#[test]
fn the_other_rule_sets_have_none() {
    for rule_set in [RuleSet::Handheld, RuleSet::Colour] {
        let mut game = stage(marathon(rule_set), "T", "");
        let before = cells(game.play("down*3"));
        assert_eq!((cells(game.play("half")), game.tally().keys), (before, 3));
    }
}
