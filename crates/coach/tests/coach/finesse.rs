//! The fewest keys, against the textbook and in real runs.

use coach::protocol::{Answer, Finesse, Question};
use coach::{Coach, Motion, Placement, fewest_keys, placements};
use engine::{Board, Button, Game, Input, Piece, RuleSet, Spin, Tetromino};
use replay::{Marks, Recording};
use testing::picture::board;
use testing::script::stage;

use crate::support::{footprint, marathon, record_taps, tap};

fn fewest(board: Board, piece: Piece, spin: Spin) -> Option<u32> {
    fewest_keys(RuleSet::Modern.latest(), &board, Placement { piece, spin }, false)
}

#[test]
fn an_o_on_an_empty_field_takes_the_textbook_keys() {
    let empty = RuleSet::Modern.latest().empty_board();
    for (x, keys) in (0..).zip([1, 2, 2, 1, 0, 1, 2, 2, 1]) {
        assert_eq!(fewest(empty, Piece { kind: Tetromino::O, facing: 0, x, y: 0 }, Spin::None), Some(keys));
    }
}

#[test]
fn the_fewest_keys_are_those_that_trying_every_sequence_in_a_game_finds() {
    let presses = [(Button::RotateCw, 0), (Button::RotateCcw, 0)].into_iter().chain(
        [0, 500].into_iter().flat_map(|held_for| [(Button::Left, held_for), (Button::Right, held_for)]),
    );
    for kind in Tetromino::ALL {
        let game = stage(marathon(RuleSet::Modern, 0), &kind.letter().to_string(), "");
        let (rules, empty) = (game.rules(), *game.board());
        let mut unreached = placements(rules, &empty, Placement::plain(game.piece().unwrap()), Motion::Free);
        let mut games = vec![game];
        for keys in 0..=4 {
            for game in &games {
                let cells = footprint(rules, rules.landing(&empty, game.piece().unwrap()));
                for goal in unreached.extract_if(.., |goal| footprint(rules, goal.piece) == cells) {
                    assert_eq!(fewest(empty, goal.piece, Spin::None), Some(keys), "{goal:?}");
                }
            }
            let pressed = |game: &Game, (button, held_for)| {
                let mut game = game.clone();
                game.apply(game.now(), Input::Press(button));
                game.apply(game.now() + held_for, Input::Release(button));
                game
            };
            games = games.iter().flat_map(|game| presses.clone().map(|press| pressed(game, press))).collect();
        }
        assert_eq!(unreached, []);
    }
}

#[test]
fn a_tuck_and_a_spin_pay_for_their_steering_but_not_for_down() {
    let rules = RuleSet::Modern.latest();
    let mut game = stage(marathon(RuleSet::Modern, 0), "T", "####...... ###...#### ####.#####");
    let before = *game.board();
    tap(&mut game, Button::RotateCw);
    (0..20).for_each(|_| tap(&mut game, Button::SoftDrop));
    [Button::RotateCw, Button::HardDrop].into_iter().for_each(|button| tap(&mut game, button));
    let lock = game.last_lock().unwrap();
    assert_eq!((lock.clear.spin, lock.steering_keys), (Spin::Full, 2));
    assert_eq!(fewest(before, lock.piece, Spin::Full), Some(2));

    let corner = Piece { kind: Tetromino::O, facing: 0, x: 0, y: 0 };
    assert_eq!(fewest(board(rules, "###....... .........# .........#"), corner, Spin::None), Some(1));
    assert_eq!(fewest(board(rules, "###....... ..#....... ..#......."), corner, Spin::None), None);
}

#[test]
fn a_run_counts_wasted_keys_and_gives_no_credit_for_a_charged_repeat() {
    let mut recording = Recording::new(0, marathon(RuleSet::Modern, 1), Marks::default());
    // Two keys where none is needed.
    record_taps(&mut recording, [Button::Left, Button::Right, Button::HardDrop]);
    // One press takes two pieces to the wall.
    recording.apply(Input::Press(Button::Left));
    for time in [500, 1000] {
        recording.advance_to(time);
        recording.apply(Input::Press(Button::HardDrop));
    }
    assert_eq!(
        Coach::default().answer(Question::Finesse(recording.run().encode())),
        Answer::Finesse(Finesse { keys_used: 4, fewest_keys: 2, faults: 1 })
    );
}
