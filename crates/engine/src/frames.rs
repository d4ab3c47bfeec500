//! Classic's clock, and what one of its frames does to the falling piece.

use serde::{Deserialize, Serialize};

use super::{Board, Button, Ms, Piece, Rules, Turn};

/// Counted from 1 after the first spawn.
pub type Frame = u32;

/// 60.0988 a second, so a frame is no whole number of milliseconds.
const FRAMES: u64 = 600_988;
const IN_MS: u64 = 10_000_000;

/// A side key that is held moves the piece when the DAS counter reaches this, which a blocked move also sets.
pub const DAS_CHARGED: u8 = 16;
/// The frames between the later moves.
pub const DAS_REPEAT: u8 = 6;
const FIRST_PIECE_HANGS: u8 = 96;
/// Soft drop takes its first step on this frame of being held, and then one on every other frame.
const FIRST_PUSH: u8 = 3;

/// The first millisecond at which `frame` has been played.
pub fn time_of_frame(frame: Frame) -> Ms {
    (u64::from(frame) * IN_MS).div_ceil(FRAMES) as Ms
}

/// The last frame that has been played by `time`.
pub fn frame_at(time: Ms) -> Frame {
    (u64::from(time) * FRAMES / IN_MS) as Frame
}

/// The frame of the spawn that follows a lock. The wait is longer for a piece that is higher up.
pub(super) fn spawn_after(lock: Frame, piece: Piece, clears: bool) -> Frame {
    let spawn = lock + 10 + 2 * ((piece.y + 2) / 4).min(4) as Frame;
    // A clear takes 17 to 20 frames more, since it moves on every fourth frame of the game.
    if clears { (spawn + 17 - 2).next_multiple_of(4) + 2 } else { spawn }
}

/// The buttons as one frame reads them: bit n is the [`Button`] with that number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pad {
    pub held: u8,
    /// Pressed since the frame before. Such a button counts as held, even if it is already up again.
    pub fresh: u8,
}

pub(super) const fn bit(button: Button) -> u8 {
    1 << button as u8
}

const SIDES: u8 = bit(Button::Left) | bit(Button::Right);
const DOWN: u8 = bit(Button::SoftDrop);

/// What passes from one frame to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters {
    /// From 0 to [`DAS_CHARGED`]. It alone lasts from one piece to the next.
    pub das: u8,
    /// The frames since the piece last fell.
    fall: u8,
    /// The frames for which the first piece has yet to hang.
    hang: u8,
    /// Counts up to [`FIRST_PUSH`] during a soft drop, and is 0 otherwise.
    push: u8,
    /// The steps of this soft drop.
    pub(super) pushed: u8,
}

/// What a frame did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Played {
    pub moved: bool,
    pub turned: bool,
    pub fell: bool,
    pub locked: bool,
}

impl Counters {
    /// For any piece but the first.
    pub fn at_spawn(das: u8) -> Self {
        Self { das, ..Self::default() }
    }

    pub(super) fn for_next_piece(self, is_first: bool) -> Self {
        Self { hang: if is_first { FIRST_PIECE_HANGS } else { 0 }, ..Self::at_spawn(self.das) }
    }

    /// Which of the coming frames, counted from 1, takes the piece down if no key does.
    pub fn frames_to_fall(self, frames_a_row: u8) -> u8 {
        frames_a_row.saturating_sub(self.fall).max(self.hang.saturating_add(1))
    }

    /// `frames_a_row` is `None` without gravity.
    pub(super) fn play_frame(
        &mut self,
        (rules, board, frames_a_row): (&Rules, &Board, Option<u8>),
        pad: Pad,
        piece: &mut Piece,
    ) -> Played {
        let (pad, mut played) = (Pad { held: pad.held | pad.fresh, ..pad }, Played::default());
        let go = |piece: &mut Piece, to: Piece| rules.fits(board, to).then(|| *piece = to).is_some();
        self.fall = self.fall.saturating_add(1);
        if let Some(direction) = self.shift(pad) {
            played.moved = go(piece, piece.shifted(direction, 0));
            if !played.moved {
                self.das = DAS_CHARGED;
            }
        }
        let turns = [(Button::RotateCw, Turn::Clockwise), (Button::RotateCcw, Turn::CounterClockwise)];
        if let Some(&(_, turn)) = turns.iter().find(|&&(button, _)| pad.fresh & bit(button) != 0) {
            played.turned = rules.turn(board, *piece, turn).map(|turned| *piece = turned.piece).is_some();
        }
        if self.falls(pad, frames_a_row) {
            self.fall = 0;
            played.fell = go(piece, piece.shifted(0, -1));
            // Without gravity nothing is in a hurry, so a soft drop stops on the stack and a second one locks.
            played.locked = !played.fell && (frames_a_row.is_some() || self.pushed == 1);
            if !played.fell && !played.locked {
                (self.push, self.pushed) = (0, 0);
            }
        }
        played
    }

    /// The direction in which the piece tries to move.
    fn shift(&mut self, pad: Pad) -> Option<i8> {
        if pad.held & DOWN != 0 || pad.held & SIDES == 0 {
            return None;
        }
        if pad.fresh & SIDES != 0 {
            self.das = 0;
        } else if self.das + 1 < DAS_CHARGED {
            self.das += 1;
            return None;
        } else {
            self.das = DAS_CHARGED - DAS_REPEAT;
        }
        Some(if pad.held & bit(Button::Right) != 0 { 1 } else { -1 })
    }

    fn falls(&mut self, pad: Pad, frames_a_row: Option<u8>) -> bool {
        if self.hang > 0 && pad.fresh & DOWN == 0 {
            self.hang -= 1;
            return false;
        }
        self.hang = 0;
        let only_down = pad.held & (SIDES | DOWN) == DOWN;
        if self.push == 0 {
            self.push = u8::from(only_down && pad.fresh & DOWN != 0);
        } else if !only_down {
            (self.push, self.pushed) = (0, 0);
        } else if self.push + 1 < FIRST_PUSH {
            self.push += 1;
        } else {
            (self.push, self.pushed) = (1, self.pushed + 1);
            return true;
        }
        frames_a_row.is_some_and(|frames| self.fall >= frames)
    }
}
