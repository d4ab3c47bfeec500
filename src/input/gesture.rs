//! One thumb on the field, turned into the same actions as keys.
//!
//! A thumb is no smaller on a small screen, so distances are in CSS pixels, of about 1/6 mm, not in cells.

use super::Action;

/// A thumb that lies still wanders less than this.
const JITTER: i32 = 3;
/// A tap rolls less than this.
const TAP_SLOP: i32 = 12;
const TAP_MS: i32 = 500;
/// The least travel for a column or a row, however small the cells are.
const LEAST_STEP: i32 = 16;
/// A stroke may curl this far to the side as the thumb lands or lifts.
const HOOK: i32 = 20;
const HOOK_MS: i32 = 40;
/// A flick's least length, and its least speed in pixels a second.
const FLICK: (i32, i32) = (30, 500);
/// Drags often end faster than they began, so it takes more to make a flick of one that has lowered the piece.
const FLICK_FROM_DRAG: (i32, i32) = (80, 1000);
/// A thumb that is still for this long has stopped, and is not about to flick.
const REST_MS: i32 = 100;
/// After a stop this long, what came before does not count against a flick.
const FRESH_MS: i32 = 250;
const NOTHING: (Action, i32) = (Action::SoftDrop, 0);

/// In CSS pixels (y runs down) and milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
    pub time: i32,
}

#[derive(Clone, Debug)]
pub struct Gesture {
    step: i32,
    /// What a tap does.
    tap: Action,
    start: Point,
    last: Point,
    /// Where and when the thumb last began to move.
    set_off: Point,
    /// When the thumb came to about its present height.
    lingers: Point,
    /// Where the fast, steep stretch that ends at `last` began. It is `last` if there is none.
    flick_from: Point,
    /// The last few moves, summed so that the older ones fade.
    heading: (i32, i32),
    /// Travel that has not yet become columns and rows.
    across: i32,
    down: i32,
    /// Whether the stroke has last gone up or down, or sideways.
    vertical: Option<bool>,
    /// Rows since the last column or long stop.
    lowered: i32,
    strayed: bool,
    rested: bool,
}

impl Gesture {
    /// `cell` is a cell's size in pixels, and `sensitivity` is in percent.
    pub fn new(start: Point, cell: i32, sensitivity: u16, tap: Action) -> Self {
        Self {
            step: cell.max(LEAST_STEP) * 100 / i32::from(sensitivity),
            tap,
            start,
            last: start,
            set_off: start,
            lingers: start,
            flick_from: start,
            heading: (0, 0),
            across: 0,
            down: 0,
            vertical: None,
            lowered: 0,
            strayed: false,
            rested: true,
        }
    }

    /// An action, and how many times to tap it. Travel that may yet be part of a flick is held back.
    pub fn drag_to(&mut self, point: Point) -> (Action, i32) {
        let (dx, dy, gap) = (point.x - self.last.x, point.y - self.last.y, point.time - self.last.time);
        if dx.abs().max(dy.abs()) < JITTER {
            return NOTHING;
        }
        self.strayed |= (point.x - self.start.x).abs().max((point.y - self.start.y).abs()) >= TAP_SLOP;
        if self.rested || gap >= REST_MS {
            (self.set_off, self.heading) = (Point { time: point.time, ..self.last }, (0, 0));
        }
        if point.time - self.lingers.time >= FRESH_MS {
            self.lowered = 0;
        }
        if (point.y - self.lingers.y).abs() > 2 * JITTER {
            self.lingers = point;
        }
        (self.last, self.rested) = (point, false);
        // A level move ends a descent at once, or the start of a tuck would be lost.
        let descent = if dx.abs() > 2 * dy.abs() { 0 } else { self.heading.1 / 2 };
        self.heading = (self.heading.0 / 2 + dx, descent + dy);
        let steep = self.is_steep();
        if steep {
            self.down = (self.down + dy).max(-self.step / 2);
        } else {
            self.across += dx;
        }
        if gap < REST_MS && self.follow_flick(steep) {
            return NOTHING;
        }
        self.flick_from = point;
        let may_be_hook =
            point.time - self.set_off.time < REST_MS && (point.x - self.set_off.x).abs() <= HOOK;
        self.take_steps(!steep && !may_be_hook)
    }

    /// When [`Gesture::rest`] is due, since a thumb that is held still sends no events.
    pub fn rests_at(&self) -> Option<i32> {
        (!self.rested).then_some(self.last.time + REST_MS)
    }

    /// What was held back, once the thumb has stopped.
    pub fn rest(&mut self, time: i32) -> (Action, i32) {
        if self.rests_at().is_none_or(|due| time < due) {
            return NOTHING;
        }
        (self.flick_from, self.rested) = (self.last, true);
        self.take_steps(true)
    }

    pub fn release(&mut self, time: i32) -> (Action, i32) {
        let length = self.last.y - self.flick_from.y;
        let (least, speed) = if self.lowered > 1 { FLICK_FROM_DRAG } else { FLICK };
        if !self.strayed {
            (self.tap, i32::from(time - self.start.time < TAP_MS))
        } else if length.abs() >= least && self.is_as_fast_as(speed) && time - self.last.time < REST_MS {
            (if length > 0 { Action::HardDrop } else { Action::Hold }, 1)
        } else {
            self.take_steps(true)
        }
    }

    /// Once going down, only a nearly level stroke changes the column.
    fn is_steep(&self) -> bool {
        self.heading.0.abs() < self.heading.1.abs() * if self.vertical == Some(true) { 2 } else { 1 }
    }

    /// Whether the thumb is still on a fast, steep stretch.
    fn follow_flick(&mut self, steep: bool) -> bool {
        let (width, length) =
            ((self.last.x - self.flick_from.x).abs(), (self.last.y - self.flick_from.y).abs());
        let goes_on = length > width && (steep || self.across.abs() <= HOOK) && self.is_as_fast_as(FLICK.1);
        if goes_on && steep && length >= FLICK.0 {
            (self.across, self.vertical) = (0, Some(true));
        }
        goes_on
    }

    /// By the mean over the stretch, as single events come unevenly.
    fn is_as_fast_as(&self, speed: i32) -> bool {
        let length = (self.last.y - self.flick_from.y).abs();
        let spare = if length >= FLICK.0 && speed == FLICK.1 { HOOK_MS } else { 0 };
        length * 1000 > speed.saturating_mul(self.last.time - self.flick_from.time - spare)
    }

    fn take_steps(&mut self, may_shift: bool) -> (Action, i32) {
        let steps = |distance: i32, vertical: bool| {
            let is_hook = self.vertical == Some(!vertical) && distance <= HOOK;
            // A step comes a little before the thumb has gone all the way.
            if is_hook || !self.strayed { 0 } else { (distance + self.step * 3 / 10) / self.step }
        };
        let (rows, columns) = (steps(self.down, true), steps(self.across.abs(), false));
        if rows > 0 {
            (self.down, self.lowered) = (self.down - rows * self.step, self.lowered + rows);
            self.vertical = Some(true);
            if self.is_steep() {
                self.across = 0;
            }
            (Action::SoftDrop, rows)
        } else if columns > 0 && may_shift {
            let action = if self.across < 0 { Action::Left } else { Action::Right };
            self.across -= self.across.signum() * columns * self.step;
            (self.down, self.lowered, self.vertical) = (0, 0, Some(false));
            (action, columns)
        } else {
            NOTHING
        }
    }
}
