//! Gamepads as a set of controls, one bit each, named `Pad0` to `Pad63`.
//!
//! Bits 0 to 16 are the buttons of the standard mapping. Other pads number their buttons as they
//! like, so theirs start at [`UNMAPPED`] and do nothing until the player binds them.

use super::Control;
use crate::text::{self, Lang};

const D_PAD: u32 = 12;
/// The left stick: up, down, left and right, like the D-pad.
pub const STICK: u32 = 20;
pub const UNMAPPED: u32 = 24;

const AXES: [u64; 2] = [0b11 << STICK, 0b1100 << STICK];
const A: u32 = 0;
const B: u32 = 1;
/// It gives up a wait for a key, as Esc does.
pub const BACK: Control = Control::Pad(B);
pub const START: Control = Control::Pad(9);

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

/// The controls that are down on one pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadReading {
    pub slot: u32,
    pub down: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    Pressed {
        slot: u32,
        bit: u32,
    },
    Released {
        slot: u32,
        bit: u32,
    },
    /// The pad that was last pressed has gone.
    Unplugged,
}

/// Each pad is read by itself, so a wheel or a pedal that holds a control down masks no other.
#[derive(Debug, Default)]
pub struct Pads {
    /// With the stick's bits whose axis has never been seen centred. Such an axis may be a trigger at rest.
    known: Vec<(PadReading, u64)>,
    in_use: Option<u32>,
}

impl Pads {
    pub fn is_in_use(&self) -> bool {
        self.in_use.is_some()
    }

    /// The controls that are down on the pad that was last pressed.
    pub fn down(&self) -> u64 {
        self.known.iter().find(|(known, _)| Some(known.slot) == self.in_use).map_or(0, |it| it.0.down)
    }

    pub fn is_connected(&self, slot: u32) -> bool {
        self.known.iter().any(|(known, _)| known.slot == slot)
    }

    pub fn poll(&mut self, readings: &[PadReading]) -> Vec<PadEvent> {
        let (before, mut events) = (std::mem::take(&mut self.known), Vec::new());
        for &PadReading { slot, down } in readings {
            let known = before.iter().find(|(known, _)| known.slot == slot);
            let (was_down, mut doubted) =
                known.map_or((0, AXES[0] | AXES[1]), |(known, doubted)| (known.down, *doubted));
            AXES.into_iter().filter(|axis| down & axis == 0).for_each(|axis| doubted &= !axis);
            let down = down & !doubted;
            events.extend(bits(was_down & !down).map(|bit| PadEvent::Released { slot, bit }));
            for bit in bits(newly_pressed(was_down, down)) {
                events.push(PadEvent::Pressed { slot, bit });
                self.in_use = Some(slot);
            }
            self.known.push((PadReading { slot, down }, doubted));
        }
        for (PadReading { slot, down }, _) in
            before.into_iter().filter(|(gone, _)| readings.iter().all(|it| it.slot != gone.slot))
        {
            events.extend(bits(down).map(|bit| PadEvent::Released { slot, bit }));
            events.extend(self.in_use.take_if(|in_use| *in_use == slot).map(|_| PadEvent::Unplugged));
        }
        events
    }
}

fn bits(controls: u64) -> impl Iterator<Item = u32> {
    (0..u64::BITS).filter(move |bit| controls >> bit & 1 == 1)
}

/// The controls that went down between two polls. A thumb that rolls from a side through a diagonal
/// does not mean Up.
fn newly_pressed(before: u64, now: u64) -> u64 {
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
