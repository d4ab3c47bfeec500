//! Gamepads as a set of controls, one bit each, named `Pad0` to `Pad63`.
//!
//! Bits 0 to 16 are the buttons of the standard mapping. Other pads number their buttons as they
//! like, so theirs start at [`UNMAPPED`] and do nothing until the player binds them.

use crate::text::{self, Lang};

const D_PAD: u32 = 12;
/// The left stick: up, down, left and right, like the D-pad.
pub const STICK: u32 = 20;
pub const UNMAPPED: u32 = 24;

const A: u32 = 0;
const B: u32 = 1;

/// What a control does outside play, whatever it is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
}

impl Step {
    pub fn of(bit: u32) -> Option<Self> {
        const DIRECTIONS: [Step; 4] = [Step::Up, Step::Down, Step::Left, Step::Right];
        let direction = |first: u32| DIRECTIONS.get(bit.checked_sub(first)? as usize).copied();
        match bit {
            A => Some(Step::Choose),
            B => Some(Step::Back),
            _ => direction(D_PAD).or(direction(STICK)),
        }
    }
}

/// The numbers of the bits that are set.
pub fn bits(controls: u64) -> impl Iterator<Item = u32> {
    (0..u64::BITS).filter(move |bit| controls >> bit & 1 == 1)
}

/// The controls that went down between two polls. A thumb that rolls from a side through a diagonal
/// does not mean Up.
pub fn newly_pressed(before: u64, now: u64) -> u64 {
    let mut pressed = now & !before;
    for up in [D_PAD, STICK] {
        if (before | now) >> (up + 2) & 0b11 != 0 {
            pressed &= !(1 << up);
        }
    }
    pressed
}

pub fn name(bit: u32, lang: Lang) -> String {
    let button = |bit: u32| "A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →".split(' ').nth(bit as usize);
    match bit {
        STICK..UNMAPPED => lang.fill(text::STICK, &[button(bit - STICK + D_PAD).unwrap_or("")]),
        UNMAPPED.. => lang.count(text::PAD, bit - UNMAPPED),
        _ => lang.fill(text::PAD, &[button(bit).unwrap_or("Home")]),
    }
}
