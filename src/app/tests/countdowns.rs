//! Presses before play begins.

use engine::Tetromino;

use crate::app::tests::tab::Tab;
use crate::app::{Command, Status};

fn piece_and_hold(tab: &Tab) -> (u8, Option<Tetromino>) {
    assert_eq!(tab.run().play().unwrap().digest(), tab.game().digest(), "the run replays");
    (tab.game().piece().unwrap().facing, tab.game().held_piece().map(|held| held.kind))
}

#[test]
fn hold_and_a_turn_before_the_first_piece_act_on_it() {
    let first = Tab::playing("?rules=modern&mode=sprint&seed=1", 0).game().piece().unwrap().kind;
    for (keys, expected) in
        [("KeyC", (0, Some(first))), ("KeyX", (1, None)), ("KeyX KeyC Space", (1, Some(first)))]
    {
        let mut tab = Tab::new("?rules=modern&mode=sprint&seed=1");
        tab.keys("Space");
        tab.keys(keys);
        tab.wait(1000);
        assert_eq!((piece_and_hold(&tab), tab.pieces()), (expected, 0), "{keys}");
    }
}

#[test]
fn hold_and_a_turn_act_in_the_countdown_of_a_return_too_but_not_in_a_pause() {
    for (key, is_counting_down, facing, holds) in
        [("KeyX", true, 1, false), ("KeyC", true, 0, true), ("KeyX", false, 0, false)]
    {
        let mut tab = Tab::playing("?rules=modern&seed=1", 0);
        if is_counting_down {
            tab.send(Command::Away);
            tab.send(Command::Shown { focused: true });
        } else {
            tab.keys("KeyP");
        }
        tab.keys(key);
        let (turned_to, held) = piece_and_hold(&tab);
        assert_eq!((tab.status(), turned_to, held.is_some()), (Status::Fall, facing, holds));
    }
}

#[test]
fn each_of_two_players_has_their_own_early_presses() {
    let mut tab = Tab::new("?mode=versus&opponent=local&rules=modern&seed=1");
    tab.keys("Space KeyB Period");
    tab.wait(1000);
    let seats = [0, 1].map(|seat| tab.round().seats()[seat].game());
    assert_eq!(
        seats.map(|game| (game.held_piece().is_some(), game.piece().unwrap().facing)),
        [(true, 0), (false, 1)]
    );
}
