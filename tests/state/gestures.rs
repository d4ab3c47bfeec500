//! One thumb on a field of 20-pixel cells.

use brickfall::input::Action::{self, Down, Drop, Hold, Left, Right, Rotate};
use brickfall::input::{Gesture, Point};
use brickfall::state::Command;

use crate::tab::Tab;

const START: Point = Point { x: 0, y: 0, time: 0 };

/// A straight stroke in 20 moves.
fn stroke(x: i32, y: i32, ms: i32) -> Vec<Action> {
    let (mut gesture, mut actions) = (Gesture::new(START, 20), Vec::new());
    for step in 1..=20 {
        let (action, times) =
            gesture.drag_to(Point { x: x * step / 20, y: y * step / 20, time: ms * step / 20 });
        actions.extend((0..times).map(|_| action));
    }
    actions.extend(gesture.release(ms));
    actions
}

#[test]
fn each_stroke_has_its_action() {
    assert_eq!(stroke(3, 2, 100), [Rotate]);
    assert_eq!(stroke(0, 0, 900), []);
    assert_eq!(stroke(60, 5, 400), [Right; 3]);
    assert_eq!(stroke(-40, 0, 60), [Left; 2]);
    assert_eq!(stroke(0, 60, 800), [Down; 3]);
    assert_eq!(stroke(0, 120, 100), [Drop]);
    assert_eq!(stroke(0, -120, 100), [Hold]);
}

#[test]
fn a_swipe_down_that_drifts_keeps_its_column() {
    assert_eq!(stroke(60, 160, 100), [Drop]);
    assert_eq!(stroke(60, 160, 2000), [Down; 8]);
}

#[test]
fn a_gesture_ends_with_its_piece_or_when_cancelled() {
    for (pieces, end) in [(1, Some(50)), (0, None)] {
        let mut tab = Tab::playing("?rules=modern", 0);
        tab.send(Command::SwipeStart { point: START, cell: 20 });
        tab.send(Command::SwipeMove(Point { x: 0, y: 100, time: 40 }));
        tab.play(pieces);
        tab.send(Command::SwipeEnd(end));
        assert_eq!(tab.pieces(), pieces);
    }
}
