//! The list of actions, which is a stream of bits.

use engine::Turn;

use crate::Feature;

/// Times are stored modulo this.
const PERIOD_MS: u32 = 4094;
const END: u32 = 4095;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Shift(i8),
    ShiftToWall(i8),
    Turn(Turn),
    Lock,
    ToggleSoftDrop,
    Fall,
    Hold,
    Garbage {
        rows: u8,
        holes: u32,
    },
    /// The top left of Jstris's box for the piece, with y running down from the top of the field.
    MoveTo {
        x: i8,
        y: i8,
    },
    /// It changes nothing on the board.
    Wait,
    Unsupported(Feature),
}

/// Gives each action with its time in milliseconds.
pub struct Actions<'a> {
    bytes: &'a [u8],
    bits_read: usize,
    clock: u32,
}

impl<'a> Actions<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bits_read: 0, clock: 0 }
    }

    fn number(&mut self, width: usize) -> Option<u32> {
        let mut bits = self.bits_read..self.bits_read + width;
        self.bits_read = bits.end;
        bits.try_fold(0, |number, at| {
            Some(number << 1 | u32::from(self.bytes.get(at / 8)? >> (7 - at % 8) & 1))
        })
    }

    fn action(&mut self) -> Option<Action> {
        Some(match self.number(4)? {
            0 => Action::Shift(-1),
            1 => Action::Shift(1),
            2 => Action::ShiftToWall(-1),
            3 => Action::ShiftToWall(1),
            4 => Action::Turn(Turn::CounterClockwise),
            5 => Action::Turn(Turn::Clockwise),
            6 => Action::Turn(Turn::Half),
            7 => Action::Lock,
            8 => Action::ToggleSoftDrop,
            9 => Action::Fall,
            10 => Action::Hold,
            11 => Action::Garbage { rows: self.number(5)? as u8, holes: 1 << self.number(4)? },
            12 => Action::Garbage { rows: 1, holes: 0 },
            // The meter of waiting rows.
            13 => self.number(5).map(|_| Action::Wait)?,
            14 => Action::Shift(if self.number(1)? == 0 { -1 } else { 1 }),
            _ => self.extension()?,
        })
    }

    fn extension(&mut self) -> Option<Action> {
        Some(match self.number(4)? {
            0 => {
                let idle_ms = self.number(16)?;
                self.clock = self.clock.saturating_add(idle_ms);
                Action::Wait
            }
            1 => self.number(1 + 4).map(|_| Action::Unsupported(Feature::Pieces))?,
            2 => Action::MoveTo { x: self.number(4)? as i8 - 3, y: self.number(5)? as i8 - 12 },
            3 => self.number(1 + 5).map(|_| Action::Unsupported(Feature::Pieces))?,
            4 => self.number(4 + 5).map(|_| Action::Unsupported(Feature::Map))?,
            5 => {
                let (rows, column, width) = (self.number(5)? as u8, self.number(4)?, self.number(3)?);
                let holes = ((1 << width) - 1) << column;
                let is_inverted = self.number(1)? == 1;
                Action::Garbage { rows, holes: if is_inverted { holes ^ 0x3ff } else { holes } }
            }
            _ => Action::Unsupported(Feature::Mode),
        })
    }
}

impl Iterator for Actions<'_> {
    type Item = (u32, Action);

    fn next(&mut self) -> Option<Self::Item> {
        let time = self.number(12).filter(|&time| time != END)?;
        self.clock = self.clock.saturating_add((time + PERIOD_MS - self.clock % PERIOD_MS) % PERIOD_MS);
        Some((self.clock, self.action()?))
    }
}
