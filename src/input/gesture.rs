//! One thumb on the field, turned into the same actions as keys.

use super::Action;

/// A flick is faster than this, in pixels a second, and lets go within `FLICK_RELEASE_MS`.
const FLICK_SPEED: i32 = 500;
const FLICK_RELEASE_MS: i32 = 150;
const TAP_SLOP: i32 = 10;
const TAP_MS: i32 = 500;

/// In CSS pixels (y runs down) and milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
    pub time: i32,
}

#[derive(Clone, Debug)]
pub struct Gesture {
    cell: i32,
    start: Point,
    last: Point,
    /// Where the thumb would be if it had moved by whole cells.
    anchor: (i32, i32),
    vertical: bool,
    strayed: bool,
    /// The distance of the current fast vertical stroke, and when it last moved.
    flick: (i32, i32),
}

impl Gesture {
    /// `cell` is a cell's size in pixels.
    pub fn new(start: Point, cell: i32) -> Self {
        let (anchor, flick) = ((start.x, start.y), (0, start.time));
        Self { cell: cell.max(4), start, last: start, anchor, vertical: false, strayed: false, flick }
    }

    /// An action, and how many times to tap it.
    pub fn drag_to(&mut self, point: Point) -> (Action, i32) {
        self.strayed |= (point.x - self.start.x).abs().max((point.y - self.start.y).abs()) > TAP_SLOP;
        self.follow_flick(point);
        let (dx, dy) = (point.x - self.anchor.0, point.y - self.anchor.1);
        // A step comes a little before the thumb has crossed the whole cell.
        let steps = |distance: i32| (distance.abs() + self.cell * 3 / 10) / self.cell;
        // Once going down, only a nearly level stroke changes the column.
        let sideways = dx.abs() > dy.abs() * if self.vertical { 3 } else { 1 };
        let (columns, rows) = (steps(dx), steps(dy));
        if sideways && columns > 0 {
            self.anchor = (self.anchor.0 + dx.signum() * columns * self.cell, point.y);
            self.vertical = false;
            return (if dx < 0 { Action::Left } else { Action::Right }, columns);
        }
        if !sideways && rows > 0 {
            self.anchor = (point.x, point.y);
            self.vertical = true;
            if dy > 0 && self.flick.0 == 0 {
                self.anchor.1 += rows * self.cell - dy;
                return (Action::Down, rows);
            }
        }
        (Action::Down, 0)
    }

    pub fn release(&self, time: i32) -> Option<Action> {
        let (distance, moved_at) = self.flick;
        if !self.strayed {
            (time - self.start.time < TAP_MS).then_some(Action::Rotate)
        } else if distance.abs() > self.cell * 3 / 2 && time - moved_at < FLICK_RELEASE_MS {
            Some(if distance > 0 { Action::Drop } else { Action::Hold })
        } else {
            None
        }
    }

    fn follow_flick(&mut self, point: Point) {
        let (dx, dy) = (point.x - self.last.x, point.y - self.last.y);
        let fast =
            dy.abs() > dx.abs() && dy.abs() * 1000 > FLICK_SPEED.saturating_mul(point.time - self.last.time);
        if fast {
            let so_far = if self.flick.0.signum() == dy.signum() { self.flick.0 } else { 0 };
            self.flick = (so_far + dy, point.time);
        } else if point.time - self.flick.1 >= FLICK_RELEASE_MS / 2 {
            self.flick.0 = 0;
        }
        self.last = point;
    }
}
