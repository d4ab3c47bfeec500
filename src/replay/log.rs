//! The inputs of a run, kept as the very text that is saved and shared.
//!
//! An input is the number `10 × milliseconds since the last + code`, written five bits to a
//! base64url digit, low bits first; a digit's sixth bit says that more follow. The text only grows at
//! its end, and its checksum grows with it, so a save never encodes the log again.

use crate::engine::{Button, Input, MAX_GAME_MS, Ms};
use crate::envelope::{Checksum, Fault};

pub const MAX_INPUTS: u32 = 2_000_000;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MORE: u8 = 32;
/// Each input by its code.
const INPUTS: [Input; 10] = [
    Input::Press(Button::Left),
    Input::Press(Button::Right),
    Input::Press(Button::Down),
    Input::Press(Button::Drop),
    Input::Press(Button::Turn),
    Input::Press(Button::TurnBack),
    Input::Press(Button::Hold),
    Input::Release(Button::Left),
    Input::Release(Button::Right),
    Input::Release(Button::Down),
];
const CODES: u32 = INPUTS.len() as u32;
/// Each digit's value by its byte; 64 marks a byte that is no digit.
const VALUES: [u8; 128] = {
    let mut values = [64; 128];
    let mut value = 0;
    while value < 64 {
        values[DIGITS[value] as usize] = value as u8;
        value += 1;
    }
    values
};

/// A place between two inputs of a log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    offset: u32,
    /// The inputs before it, and the time of the last of them.
    pub count: u32,
    pub time: Ms,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    text: String,
    end: Cursor,
    checksum: Checksum,
}

impl Log {
    /// `checksum` is that of `text`, which the caller has already had to work out.
    pub(super) fn parse(text: &str, checksum: Checksum) -> Result<Self, Fault> {
        let mut log = Self { text: text.into(), end: Cursor::default(), checksum };
        while (log.end.offset as usize) < text.len() {
            log.end = log.read(log.end).ok_or(Fault::Damaged)?.1;
            if log.end.count > MAX_INPUTS || log.end.time > MAX_GAME_MS {
                return Err(Fault::TooLong);
            }
        }
        Ok(log)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn end(&self) -> Cursor {
        self.end
    }

    pub(super) fn checksum(&self) -> Checksum {
        self.checksum
    }

    /// Times must not go back. The release of a button that does not repeat is not logged.
    pub fn push(&mut self, time: Ms, input: Input) {
        let Some(code) = INPUTS.iter().position(|&known| known == input) else { return };
        let mut number = (time - self.end.time) * CODES + code as u32;
        while number >= u32::from(MORE) {
            self.text.push(DIGITS[((number as u8 % MORE) | MORE) as usize].into());
            number >>= 5;
        }
        self.text.push(DIGITS[number as usize].into());
        self.checksum = self.checksum.extended(&self.text[self.end.offset as usize..]);
        self.end = Cursor { offset: self.text.len() as u32, count: self.end.count + 1, time };
    }

    /// The input after `cursor`, and the cursor after that, which holds the input's time.
    pub fn read(&self, cursor: Cursor) -> Option<(Input, Cursor)> {
        let (mut offset, mut number) = (cursor.offset, 0_u64);
        for shift in [0, 5, 10, 15, 20, 25, 30] {
            let byte = *self.text.as_bytes().get(offset as usize)?;
            let value = *VALUES.get(byte as usize).filter(|&&value| value < 64)?;
            number |= u64::from(value % MORE) << shift;
            offset += 1;
            if value < MORE {
                let number = u32::try_from(number).ok()?;
                let input = INPUTS[(number % CODES) as usize];
                let time = cursor.time + number / CODES;
                return Some((input, Cursor { offset, count: cursor.count + 1, time }));
            }
        }
        None
    }

    /// The inputs before `cursor`.
    #[must_use]
    pub fn up_to(&self, cursor: Cursor) -> Self {
        let text = &self.text[..cursor.offset as usize];
        Self { text: text.into(), end: cursor, checksum: Checksum::default().extended(text) }
    }
}
