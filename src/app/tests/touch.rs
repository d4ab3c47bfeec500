//! The choices of touch controls.

use profile::{Setting, TouchControls};

use crate::app::Command;
use crate::app::tests::tab::Tab;
use crate::input::Point;

const GAME: &str = "?rules=modern&mode=zen&seed=1";

fn stroke(tab: &mut Tab, is_on_left: bool, across: i32) {
    tab.send(Command::SwipeStart { point: Point { x: 0, y: 0, time: 0 }, cell: 20, is_on_left });
    tab.send(Command::SwipeMove(Point { x: across, y: 0, time: 200 }));
    tab.send(Command::SwipeEnd(Some(400)));
}

#[track_caller]
fn assert_moved_as(tab: &Tab, keys: &str) {
    let mut by_keys = Tab::playing(GAME, 0);
    by_keys.keys(keys);
    assert_eq!(tab.game().piece(), by_keys.game().piece());
}

#[test]
fn a_tap_rotates_towards_its_side_unless_that_is_switched_off() {
    for (is_on, is_on_left, key) in [(1, true, "KeyZ"), (1, false, "KeyX"), (0, true, "KeyX")] {
        let mut tab = Tab::playing(GAME, 0);
        tab.set(Setting::TapBothWays, is_on);
        stroke(&mut tab, is_on_left, 0);
        assert_moved_as(&tab, key);
    }
}

#[test]
fn the_sensitivity_scales_a_drag() {
    for (percent, columns) in [(50, 1), (100, 2), (200, 4)] {
        let mut tab = Tab::playing(GAME, 0);
        tab.set(Setting::Sensitivity, percent);
        stroke(&mut tab, false, 40);
        assert_moved_as(&tab, &vec!["ArrowRight"; columns].join(" "));
    }
}

#[test]
fn with_buttons_alone_a_stroke_does_nothing() {
    let mut tab = Tab::playing(&format!("{GAME}&touch=buttons"), 0);
    stroke(&mut tab, false, 40);
    assert_eq!(tab.game().piece(), Tab::playing(GAME, 0).game().piece());
}

#[test]
fn the_address_chooses_for_one_visit_and_the_player_for_good() {
    let mut tab = Tab::playing("?touch=Gestures", 1);
    assert_eq!(
        [&tab, &tab.reopened()].map(|it| it.context().touch_controls()),
        [TouchControls::Gestures, TouchControls::Both]
    );
    tab.set(Setting::Touch, "buttons");
    assert_eq!([&tab, &tab.reopened()].map(|it| it.context().touch_controls()), [TouchControls::Buttons; 2]);
}
