//! The keys that take a piece to a placement: a shortest-path search through the engine's own moves.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use engine::{Board, Button, Rules, Turn};

use super::motion::ALL_THE_WAY;
use super::{Motion, Placement};

/// What makes one route better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fewest {
    /// Easy to follow: the fewest steps, and soft drop only where it is needed.
    Steps,
    /// The same, with only what every player can do safely. The console has a button for Rotate CCW only
    /// beside Hold, and where soft drop locks a piece, nobody can hold it for a tuck.
    PlainSteps { down_locks: bool },
    /// Finesse: the fewest presses. A side key held to the wall is one, and soft drop is free.
    Presses,
}

/// One press, and the steps that it makes.
pub type Keystroke = (Button, u8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Without the hard drop that ends every route.
    pub keys: Vec<Keystroke>,
    pub end: Placement,
}

/// A piece's surroundings.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub rules: &'a Rules,
    pub board: &'a Board,
    pub motion: Motion,
    pub half_turns: bool,
}

/// More than any route in the air takes, so a kick off the floor is never offered as a short cut.
const STEPS_FOR_DOWN: u32 = 12;

struct Waypoint {
    at: Placement,
    /// The waypoint before it, and the key that led from there.
    from: Option<(usize, Keystroke)>,
}

impl Surroundings<'_> {
    /// The cheapest route from `start`, which must fit. Among equals, turns come before shifts.
    pub fn route(&self, start: Placement, goal: Placement, fewest: Fewest) -> Option<Route> {
        self.route_with(true, start, goal, fewest)
    }

    /// The same, for a device that may have no `rotate_ccw`.
    pub(super) fn route_with(
        &self,
        rotate_ccw: bool,
        start: Placement,
        goal: Placement,
        fewest: Fewest,
    ) -> Option<Route> {
        let mut presses = self.presses(fewest);
        presses.retain(|&((button, _), _)| rotate_ccw || button != Button::RotateCcw);
        let mut waypoints = vec![Waypoint { at: self.sunk(start), from: None }];
        let mut queue = BinaryHeap::from([Reverse((0, 0))]);
        let mut seen = HashSet::with_capacity(64);
        while let Some(Reverse((cost, index))) = queue.pop() {
            let at = waypoints[index].at;
            if !seen.insert(at) {
                continue;
            }
            let (end, _) = self.slid(at, (0, -1), ALL_THE_WAY);
            if end.achieves(self.rules, goal) {
                return Some(Route { keys: keys_to(&waypoints, index), end });
            }
            for &((button, limit), price) in &presses {
                if let (next, steps @ 1..) = self.pressed(at, button, limit) {
                    queue.push(Reverse((cost + price, waypoints.len())));
                    waypoints.push(Waypoint { at: next, from: Some((index, (button, steps))) });
                }
            }
        }
        None
    }

    /// The presses that may be made, each with its price.
    fn presses(&self, fewest: Fewest) -> Vec<(Keystroke, u32)> {
        let mut presses = vec![((Button::RotateCw, 1), 1), ((Button::RotateCcw, 1), 1)];
        presses.extend(self.half_turns.then_some(((Button::Rotate180, 1), 1)));
        for &length in self.motion.stride().lengths() {
            presses.extend([((Button::Left, length), 1), ((Button::Right, length), 1)]);
        }
        let down_price = match fewest {
            Fewest::Steps | Fewest::PlainSteps { .. } => STEPS_FOR_DOWN,
            Fewest::Presses => {
                presses.extend([((Button::Left, ALL_THE_WAY), 1), ((Button::Right, ALL_THE_WAY), 1)]);
                0
            }
        };
        match self.motion {
            Motion::Free => presses.push(((Button::SoftDrop, 1), down_price)),
            Motion::Straight => {}
            Motion::Sinking { .. } => presses.push(((Button::SoftDrop, ALL_THE_WAY), down_price)),
        }
        if let Fewest::PlainSteps { down_locks } = fewest {
            presses.retain(|&((button, _), _)| match button {
                Button::RotateCcw => self.rules.hold,
                Button::SoftDrop => !down_locks,
                _ => true,
            });
        }
        presses
    }

    /// Where a press of up to `limit` steps leads, and the steps that it made.
    fn pressed(&self, at: Placement, button: Button, limit: u8) -> (Placement, u8) {
        let turned = |turn| match self.rules.turn(self.board, at.piece, turn) {
            Some(turned) => (Placement { piece: turned.piece, spin: turned.spin }, 1),
            None => (at, 0),
        };
        let (next, steps) = match button {
            Button::RotateCw => turned(Turn::Clockwise),
            Button::RotateCcw => turned(Turn::CounterClockwise),
            Button::Rotate180 => turned(Turn::Half),
            Button::Left => self.slid(at, (-1, 0), limit),
            Button::Right => self.slid(at, (1, 0), limit),
            Button::SoftDrop | Button::HardDrop => self.slid(at, (0, -1), limit),
            Button::Hold => (at, 0),
        };
        (self.sunk(next), steps)
    }

    fn sunk(&self, at: Placement) -> Placement {
        match self.motion {
            Motion::Sinking { depth, .. } => self.slid(at, (0, -1), depth).0,
            Motion::Free | Motion::Straight => at,
        }
    }

    fn slid(&self, mut at: Placement, (dx, dy): (i8, i8), limit: u8) -> (Placement, u8) {
        let mut steps = 0;
        while steps < limit && self.rules.fits(self.board, at.piece.shifted(dx, dy)) {
            at = Placement::plain(at.piece.shifted(dx, dy));
            steps += 1;
            if dx != 0 && self.motion.lands_at_once() {
                at = self.sunk(at);
            }
        }
        (at, steps)
    }
}

fn keys_to(waypoints: &[Waypoint], mut index: usize) -> Vec<Keystroke> {
    let mut keys = Vec::new();
    while let Some((before, key)) = waypoints[index].from {
        keys.push(key);
        index = before;
    }
    keys.reverse();
    keys
}
