//! Hints and finesse use the 180 rotation only for a player who has.

use coach::Coach;
use coach::protocol::{Answer, Question};
use engine::{Button, Game, Input, Piece, RuleSet, Tetromino};
use replay::{Marks, Recording};

use crate::support::{footprint, hint, marathon, tap, tap_advice};

#[test]
fn hints_ask_for_it_once_it_has_been_pressed_and_their_keys_work() {
    for has_pressed in [false, true] {
        let (mut game, mut coach, mut asked) =
            (Game::new(marathon(RuleSet::Modern, 4)), Coach::default(), false);
        if has_pressed {
            tap(&mut game, Button::Rotate180);
        }
        for _ in 0..30 {
            let advice = hint(&mut coach, &game).unwrap();
            asked |= advice.needs(Button::Rotate180);
            tap_advice(&mut game, &advice);
            assert_eq!(
                footprint(game.rules(), game.last_lock().unwrap().piece),
                footprint(game.rules(), advice.piece)
            );
        }
        assert_eq!(asked, has_pressed);
    }
}

#[test]
fn it_saves_a_key() {
    let (setup, piece) = (marathon(RuleSet::Modern, 0), Piece { kind: Tetromino::T, facing: 2, x: 4, y: 1 });
    for (half_turns, keys) in [(false, 2), (true, 1)] {
        let (rules, goal) = (setup.rules(), coach::Placement::plain(piece));
        assert_eq!(coach::fewest_keys(rules, &rules.empty_board(), goal, half_turns), Some(keys));
    }
}

#[test]
fn two_quarter_turns_are_a_fault_only_after_the_first_half_turn() {
    let has_four_facings = |kind| matches!(kind, Tetromino::T | Tetromino::J | Tetromino::L);
    let begins_well = |game: &Game| {
        has_four_facings(game.piece().unwrap().kind) && has_four_facings(game.previews()[0].kind)
    };
    let setup = (0..)
        .map(|seed| marathon(RuleSet::Modern, seed))
        .find(|&setup| begins_well(&Game::new(setup)))
        .unwrap();
    let (half, quarters) = (
        &[Button::Rotate180, Button::HardDrop][..],
        &[Button::RotateCw, Button::RotateCw, Button::HardDrop][..],
    );
    for (keys, expected) in [([quarters, half], (3, 0)), ([half, quarters], (2, 1))] {
        let mut recording = Recording::new(0, setup, Marks::default());
        keys.concat().into_iter().for_each(|button| recording.apply(Input::Press(button)));
        let Answer::Finesse(finesse) = Coach::default().answer(Question::Finesse(recording.run().encode()))
        else {
            panic!()
        };
        assert_eq!((finesse.fewest_keys, finesse.faults), expected);
    }
}
