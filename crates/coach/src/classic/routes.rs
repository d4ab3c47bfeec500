//! The places that a player's hands can take a piece to before it locks.
//!
//! A route there is an approach, which moves and turns the piece from its first frame, and then at most one late
//! press for a tuck, a spin or a quick tap. Tests play every route through the engine.

use engine::{Button, DAS_CHARGED, DAS_REPEAT, Frame, Input, Piece};

use super::stack::{Stack, WIDTH, rules};
use super::timing::{Timing, between_presses};
use crate::Keystroke;
use crate::protocol::PlayStyle;

const SIDES: [(Button, i8); 2] = [(Button::Left, -1), (Button::Right, 1)];
/// Each with how often it is pressed.
const TURNS: [Keystroke; 4] =
    [(Button::RotateCw, 0), (Button::RotateCw, 1), (Button::RotateCcw, 1), (Button::RotateCw, 2)];

/// The keys to one place, each on its frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedRoute {
    /// Where it locks.
    pub piece: Piece,
    /// The DAS counter that it leaves for the next piece.
    pub das: u8,
    turns: Keystroke,
    shifts: Keystroke,
    was_held: bool,
    late: Option<(Frame, Button)>,
    /// A last press against the stack or a wall, which moves nothing and charges DAS.
    charge: Option<(Frame, Button)>,
}

impl TimedRoute {
    pub fn has_late_press(&self) -> bool {
        self.late.is_some()
    }

    /// The key that must be down before the piece's first frame.
    pub fn held_key(&self) -> Option<Button> {
        self.was_held.then_some(self.shifts.0)
    }

    /// Its approach alone, and its late press.
    pub(super) fn split(self) -> (Self, Option<(Frame, Button)>) {
        (Self { late: None, charge: None, ..self }, self.late)
    }

    /// As a hint shows them. Soft drop stands for the wait before a late press.
    pub fn keys(&self) -> Vec<Keystroke> {
        let late = self.late.into_iter().flat_map(|(_, button)| [(Button::SoftDrop, 1), (button, 1)]);
        [self.turns, self.shifts].into_iter().filter(|key| key.1 > 0).chain(late).collect()
    }

    /// Each input, in order, with the frame that is to read it.
    pub fn inputs(&self, timing: &Timing) -> Vec<(Frame, Input)> {
        let (side, count) = self.shifts;
        let unwanted = SIDES.into_iter().filter(|it| Some(it.0) != self.held_key());
        let mut inputs: Vec<_> = unwanted.map(|(button, _)| (1, Input::Release(button))).collect();
        let tap = |(frame, button)| [(frame, Input::Press(button)), (frame + 1, Input::Release(button))];
        if timing.style != PlayStyle::Das {
            inputs.extend((0..count).flat_map(|before| tap((timing.shift(before, false), side))));
        } else if count > 0 {
            inputs.extend((!self.was_held).then_some((timing.first_press, Input::Press(side))));
            inputs.push((timing.shift(count - 1, self.was_held) + 1, Input::Release(side)));
        }
        inputs.extend((0..self.turns.1).map(|before| (timing.turn(before), Input::Press(self.turns.0))));
        inputs.extend(self.late.into_iter().chain(self.charge).flat_map(tap));
        inputs.sort_by_key(|&(frame, _)| frame);
        inputs
    }
}

/// Every place that `start` can reach, once, by the plainest route. There is none if it overlaps the stack.
pub fn timed_routes(stack: &Stack, start: Piece, timing: &Timing) -> Vec<TimedRoute> {
    let facings = rules().facings(start.kind);
    let free = std::array::from_fn(|facing| {
        let facing = facing as u8 % facings;
        std::array::from_fn(|x| stack.free_rows(Piece { facing, x: x as i8, ..start }))
    });
    let mut finder =
        Finder { start, facings, timing, free, seen: [[0; WIDTH]; 4], found: Vec::with_capacity(48) };
    let mut approaches = Vec::with_capacity(64);
    for was_held in [true, false] {
        for &turns in &TURNS[..usize::from(facings)] {
            for (side, is_down) in SIDES.into_iter().zip(timing.held) {
                if was_held && !(is_down && timing.style == PlayStyle::Das) {
                    continue;
                }
                // Staying in the column is the same approach for either key.
                let counts = u8::from(was_held || side.0 == Button::Right)..WIDTH as u8;
                approaches.extend(counts.map_while(|count| finder.approach(turns, (side, count), was_held)));
            }
        }
    }
    approaches.iter().for_each(|approach| finder.add(approach.route, approach.next_press));
    approaches.iter().for_each(|approach| finder.add_late_presses(approach));
    finder.found
}

/// A piece after its approach. The route's `piece` is where it would land from there.
struct Approach {
    route: TimedRoute,
    /// The first frames on which a side key and a turn can follow.
    next_press: Frame,
    next_turn: Frame,
}

/// For each facing and column, a bit for each row.
type Places = [[u32; WIDTH]; 4];

struct Finder<'a> {
    start: Piece,
    facings: u8,
    timing: &'a Timing,
    free: Places,
    seen: Places,
    found: Vec<TimedRoute>,
}

impl Finder<'_> {
    /// `None` if the stack is in the way, or the piece locks first.
    fn approach(
        &self,
        turns: Keystroke,
        (side, count): ((Button, i8), u8),
        was_held: bool,
    ) -> Option<Approach> {
        let (timing, mut piece) = (self.timing, self.start);
        let (mut shifted, mut turned, mut last) = (0, 0, 0);
        self.fits(piece).then_some(())?;
        while shifted < count || turned < turns.1 {
            let shift = if shifted < count { timing.shift(shifted, was_held) } else { Frame::MAX };
            last = shift.min(if turned < turns.1 { timing.turn(turned) } else { Frame::MAX });
            let y = self.row_at(last);
            (y >= self.landing(piece).y).then_some(())?;
            // Within a frame the shift comes first.
            let (button, done) = if last == shift { (side.0, &mut shifted) } else { (turns.0, &mut turned) };
            *done += 1;
            piece = Some(self.pressed(Piece { y, ..piece }, button)).filter(|&it| self.fits(it))?;
        }
        let das = match (count, was_held) {
            (0, _) => timing.das,
            (1, false) => 0,
            _ => DAS_CHARGED - DAS_REPEAT,
        };
        let (piece, shifts) = (self.landing(piece), (side.0, count));
        Some(Approach {
            route: TimedRoute { piece, das, turns, shifts, was_held, late: None, charge: None },
            next_press: timing.next_press(count, was_held).max(last + 1),
            next_turn: timing.turn(turns.1).max(last),
        })
    }

    fn add_late_presses(&mut self, &Approach { route, next_press, next_turn }: &Approach) {
        let buttons = [Button::Left, Button::Right, Button::RotateCw, Button::RotateCcw];
        for button in buttons.into_iter().take(2 + usize::from(self.facings) / 2) {
            let (is_side, moved) = (button.repeats(), self.pressed(route.piece, button));
            let earliest = if is_side { next_press } else { next_turn };
            let Ok(top) = u32::try_from(self.row_at(earliest)) else { continue };
            let mut rows = self.free_at(moved) & ((2 << top) - 1) & u32::MAX << route.piece.y;
            // Neighbouring rows lead to one landing. The lowest is the easiest to time.
            rows &= !(rows << 1);
            while rows != 0 {
                let y = rows.trailing_zeros() as i8;
                rows &= rows - 1;
                let frame = self.timing.frames_after((self.start.y - y) as u32).0.max(earliest);
                let (das, next_press) = if is_side {
                    (0, frame + between_presses(self.timing.style))
                } else {
                    (route.das, next_press.max(frame + 1))
                };
                let piece = self.landing(Piece { y, ..moved });
                self.add(TimedRoute { piece, das, late: Some((frame, button)), ..route }, next_press);
            }
        }
    }

    fn add(&mut self, mut route: TimedRoute, next_press: Frame) {
        let Piece { facing, x, y, .. } = route.piece;
        let seen = &mut self.seen[usize::from(facing)][x as usize];
        if *seen >> y & 1 == 1 {
            return;
        }
        *seen |= 1 << y;
        let (lands, locks) = self.timing.frames_after((self.start.y - y) as u32);
        if self.timing.style == PlayStyle::Das && route.das < DAS_CHARGED && next_press <= locks {
            let blocked = SIDES.into_iter().find(|&(_, dx)| !self.fits(route.piece.shifted(dx, 0)));
            route.charge = blocked.map(|(button, _)| (lands.max(next_press), button));
            route.das = if blocked.is_some() { DAS_CHARGED } else { route.das };
        }
        self.found.push(route);
    }

    fn pressed(&self, piece: Piece, button: Button) -> Piece {
        match button {
            Button::Left => piece.shifted(-1, 0),
            Button::Right => piece.shifted(1, 0),
            Button::RotateCw => Piece { facing: (piece.facing + 1) % self.facings, ..piece },
            _ => Piece { facing: (piece.facing + self.facings - 1) % self.facings, ..piece },
        }
    }

    /// Negative once the piece would have fallen through the floor.
    fn row_at(&self, frame: Frame) -> i8 {
        self.start.y - self.timing.rows_fallen(frame).min(32) as i8
    }

    fn free_at(&self, piece: Piece) -> u32 {
        self.free[usize::from(piece.facing)].get(piece.x as usize).copied().unwrap_or(0)
    }

    fn fits(&self, piece: Piece) -> bool {
        self.free_at(piece) >> piece.y & 1 == 1
    }

    fn landing(&self, piece: Piece) -> Piece {
        let blocked_below = !self.free_at(piece) & ((1 << piece.y) - 1);
        Piece { y: (u32::BITS - blocked_below.leading_zeros()) as i8, ..piece }
    }
}
