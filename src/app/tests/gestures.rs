//! One thumb on the field: strokes as thumbs make them, and what their players meant.

use engine::Random;

use crate::app::Command;
use crate::app::tests::tab::Tab;
use crate::input::Action::{self, HardDrop, Hold, Left, Right, RotateCw, SoftDrop};
use crate::input::{Gesture, Point};

const START: Point = Point { x: 0, y: 0, time: 0 };
/// In pixels: from a phone that is 320 wide or on its side, to a tall one.
const CELLS: [i32; 7] = [8, 10, 12, 14, 15, 20, 26];

/// Pixels across and down, milliseconds, and how the way is spread over the time.
type Leg = (i32, i32, i32, fn(f64) -> (f64, f64));
/// A name, the legs, and each action that was meant with its count.
type Stroke = (&'static str, Vec<Leg>, Vec<(Action, usize)>);

fn even(t: f64) -> (f64, f64) {
    (t, t)
}

fn eased(t: f64) -> (f64, f64) {
    even(t * t * (3.0 - 2.0 * t))
}

fn faster(t: f64) -> (f64, f64) {
    even(t * t)
}

/// Starts straight down, and bends to the side.
fn bent(t: f64) -> (f64, f64) {
    (t * t, t)
}

/// Starts level, and sags as the thumb swings about its joint.
fn sagging(t: f64) -> (f64, f64) {
    (t, t * t)
}

fn still(ms: i32) -> Leg {
    (0, 0, ms, even)
}

/// `step` is the travel for one column or row.
fn strokes(step: i32) -> Vec<Stroke> {
    let flick: Leg = (4, 90, 90, faster);
    let (slow_down, brisk_down): (Leg, Leg) = ((0, 4 * step, 700, even), (3, 5 * step, 110, eased));
    let three_right: Leg = (3 * step, 4, 350, eased);
    vec![
        ("tap", vec![still(70)], vec![(RotateCw, 1)]),
        ("tap that rolls sideways", vec![(10, 2, 90, even)], vec![(RotateCw, 1)]),
        ("tap that rolls down", vec![(-3, 10, 40, even)], vec![(RotateCw, 1)]),
        ("tap that rolls and stays", vec![(-10, 0, 60, even), still(200)], vec![(RotateCw, 1)]),
        ("long press", vec![still(900)], vec![]),
        ("nudge", vec![(step + 1, 1, 70, eased)], vec![(Right, 1)]),
        ("nudge, held", vec![(-step - 1, 2, 70, eased), still(400)], vec![(Left, 1)]),
        ("drag", vec![three_right], vec![(Right, 3)]),
        ("creeping drag", vec![(-3 * step, 0, 2500, even)], vec![(Left, 3)]),
        ("sweep", vec![(-5 * step, 6, 90, eased)], vec![(Left, 5)]),
        ("arc", vec![(4 * step, step, 300, sagging)], vec![(Right, 4)]),
        ("arc upward", vec![(-4 * step, -step, 300, sagging)], vec![(Left, 4)]),
        ("drag that rolls off", vec![three_right, (1, 13, 30, even)], vec![(Right, 3)]),
        (
            "too far and back",
            vec![three_right, still(200), (-step - 2, 0, 200, eased)],
            vec![(Right, 3), (Left, 1)],
        ),
        ("flick", vec![flick], vec![(HardDrop, 1)]),
        ("short flick", vec![(0, 45, 50, even)], vec![(HardDrop, 1)]),
        ("flick that slows before it lifts", vec![(0, 110, 130, eased), still(30)], vec![(HardDrop, 1)]),
        ("flick after a wait", vec![still(600), flick], vec![(HardDrop, 1)]),
        ("slanted flick", vec![(60, 160, 100, even)], vec![(HardDrop, 1)]),
        ("bent flick", vec![(-45, 110, 100, bent)], vec![(HardDrop, 1)]),
        ("hook, flick", vec![(13, 2, 35, even), flick], vec![(HardDrop, 1)]),
        ("wait, hook, flick", vec![still(300), (-15, 3, 50, even), flick], vec![(HardDrop, 1)]),
        ("flick, hook", vec![flick, (13, 2, 30, even)], vec![(HardDrop, 1)]),
        ("hook, flick, hook", vec![(-13, 0, 30, even), flick, (-16, -3, 35, even)], vec![(HardDrop, 1)]),
        ("wind-up, flick", vec![(0, -8, 50, eased), flick], vec![(HardDrop, 1)]),
        ("flick up", vec![(10, -80, 90, faster)], vec![(Hold, 1)]),
        (
            "flick up with hooks",
            vec![(13, 0, 30, even), (0, -70, 70, even), (13, 0, 30, even)],
            vec![(Hold, 1)],
        ),
        ("flick up, thought better of", vec![(0, -80, 80, even), still(300)], vec![]),
        ("slow drag up", vec![(5, -80, 700, even)], vec![]),
        ("drag, flick", vec![three_right, flick], vec![(Right, 3), (HardDrop, 1)]),
        (
            "drag, wait, hook, flick",
            vec![three_right, still(150), (13, 2, 35, even), flick],
            vec![(Right, 3), (HardDrop, 1)],
        ),
        ("slow drag down", vec![slow_down], vec![(SoftDrop, 4)]),
        ("slanted drag down", vec![(-2 * step, 6 * step, 1000, even)], vec![(SoftDrop, 6)]),
        ("bent drag down", vec![(2 * step, 6 * step, 700, bent)], vec![(SoftDrop, 6)]),
        ("drag down, hook", vec![slow_down, (13, 0, 40, even)], vec![(SoftDrop, 4)]),
        ("drag down that ends faster", vec![slow_down, (0, 3 * step, 3 * step, even)], vec![(SoftDrop, 7)]),
        ("drag down that gathers speed", vec![(0, 8 * step, 24 * step, faster)], vec![(SoftDrop, 8)]),
        ("brisk drag down, held", vec![brisk_down, still(400)], vec![(SoftDrop, 5)]),
        (
            "brisk drag down, tuck",
            vec![brisk_down, (-2 * step - 4, 0, 250, eased)],
            vec![(SoftDrop, 5), (Left, 2)],
        ),
        (
            "drag down, wait, tuck",
            vec![slow_down, still(200), (2 * step + 3, 2, 250, eased)],
            vec![(SoftDrop, 4), (Right, 2)],
        ),
        ("drag, drag down", vec![three_right, (0, 4 * step + 3, 700, even)], vec![(Right, 3), (SoftDrop, 4)]),
        ("drag down, wait, flick", vec![slow_down, still(300), flick], vec![(SoftDrop, 4), (HardDrop, 1)]),
        ("drag down, hard flick", vec![slow_down, (0, 140, 70, even)], vec![(SoftDrop, 4), (HardDrop, 1)]),
    ]
}

/// Where the thumb is at `time`.
fn place(legs: &[Leg], mut time: i32) -> (i32, i32) {
    let (mut x, mut y) = (0.0, 0.0);
    for &(across, down, ms, shape) in legs {
        let (part_x, part_y) = shape(f64::from(time.clamp(0, ms)) / f64::from(ms));
        (x, y, time) = (x + part_x * f64::from(across), y + part_y * f64::from(down), time - ms);
    }
    (x.round() as i32, y.round() as i32)
}

/// Seed 0 samples exactly. The others shake the thumb by a pixel, and send events early, late or not at all.
fn actions_of(legs: &[Leg], cell: i32, frame_ms: i32, seed: u32) -> Vec<Action> {
    let mut random = Random::new(seed, 0);
    let mut noise =
        |most: u8| if seed == 0 { 0 } else { i32::from(random.below(2 * most + 1)) - i32::from(most) };
    let (mut gesture, mut taps, mut last) =
        (Gesture::new(START, cell, 100, Action::RotateCw), Vec::new(), START);
    let end = legs.iter().map(|leg| leg.2).sum();
    while last.time < end {
        let skipped = if noise(5) == 5 { frame_ms } else { 0 };
        let time = (last.time + frame_ms + skipped + noise(3)).min(end);
        taps.extend(gesture.rests_at().filter(|&due| due <= time).map(|due| gesture.rest(due)));
        let (x, y) = place(legs, time);
        let point = Point { x: x + noise(1), y: y + noise(1), time };
        if (point.x, point.y) != (last.x, last.y) {
            taps.push(gesture.drag_to(point));
        }
        last = point;
    }
    taps.push(gesture.release(end));
    taps.into_iter().flat_map(|(action, times)| vec![action; times as usize]).collect()
}

#[test]
fn each_stroke_does_what_its_player_meant() {
    let mut wrong = Vec::new();
    for cell in CELLS {
        for (name, legs, meant) in strokes(cell.max(16)) {
            let meant: Vec<_> = meant.into_iter().flat_map(|(action, times)| vec![action; times]).collect();
            for (frame_ms, seed) in [8, 17].into_iter().flat_map(|ms| (0..10).map(move |seed| (ms, seed))) {
                let mut done = actions_of(&legs, cell, frame_ms, seed);
                // One more row on the way to a hard drop changes nothing.
                if done.len() == meant.len() + 1 && done.ends_with(&[SoftDrop, HardDrop]) {
                    done.remove(done.len() - 2);
                }
                if done != meant {
                    wrong.push(format!("{name}, cell {cell}, every {frame_ms} ms, seed {seed}: {done:?}"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn no_drag_both_moves_and_turns() {
    for (cell, length) in CELLS.into_iter().flat_map(|cell| (0..40).map(move |length| (cell, length))) {
        for (x, y) in [(length, 0), (0, length), (-length, length)] {
            let done = actions_of(&[(x, y, 200, even)], cell, 8, 1);
            assert!(done == [RotateCw] || !done.contains(&RotateCw), "{x}, {y} on {cell}: {done:?}");
        }
    }
}

#[test]
fn a_sideways_drag_on_roomy_cells_is_followed_as_it_goes() {
    for cell in [21, 26] {
        let mut gesture = Gesture::new(START, cell, 100, Action::RotateCw);
        for column in 1..=4 {
            assert_eq!(gesture.drag_to(Point { x: column * cell, y: 0, time: column * 200 }), (Right, 1));
        }
    }
}

#[test]
fn a_thumb_that_is_held_lowers_the_piece_by_the_pages_clock() {
    let mut tab = Tab::playing("?rules=modern&mode=zen&seed=1", 0);
    let mut by_keys = Tab::playing("?rules=modern&mode=zen&seed=1", 0);
    by_keys.keys("ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown");
    // The events' clock is far from the page's.
    tab.send(Command::SwipeStart { point: Point { time: 70_000, ..START }, cell: 20, is_on_left: false });
    tab.send(Command::SwipeMove(Point { x: 0, y: 100, time: 70_040 }));
    tab.wait(90);
    assert_ne!(tab.game().piece(), by_keys.game().piece());
    tab.wait(20);
    assert_eq!(tab.game().piece(), by_keys.game().piece());
    tab.send(Command::SwipeEnd(Some(70_150)));
    assert_eq!((tab.game().piece(), tab.pieces()), (by_keys.game().piece(), 0));
}

#[test]
fn a_gesture_ends_with_its_piece_or_when_cancelled() {
    for (pieces, end) in [(1, Some(50)), (0, None)] {
        let mut tab = Tab::playing("?rules=modern", 0);
        tab.send(Command::SwipeStart { point: START, cell: 20, is_on_left: false });
        tab.send(Command::SwipeMove(Point { x: 0, y: 100, time: 40 }));
        tab.play(pieces);
        let piece = tab.game().piece();
        tab.send(Command::SwipeEnd(end));
        tab.wait(200);
        assert_eq!((tab.pieces(), tab.game().piece()), (pieces, piece));
    }
}
