//! The frames on which a player's hands can move a piece, counted from 1 for the next.

use engine::{DAS_CHARGED, DAS_REPEAT, Frame};

use crate::protocol::{LivePosition, PlayStyle};

/// A player who uses DAS presses a side key six times a second at the most.
const BETWEEN_PRESSES: Frame = 10;
/// But once DAS has moved a piece, they can let go and press again this quickly.
const QUICK_TAP: Frame = 4;
/// The other thumb is free to turn a piece twice.
const BETWEEN_TURNS: Frame = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub style: PlayStyle,
    /// The DAS counter.
    pub das: u8,
    /// Whether Left and Right are down already.
    pub held: [bool; 2],
    /// The first frame on which a side key can be pressed.
    pub first_press: Frame,
    pub first_fall: Frame,
    pub frames_a_row: Frame,
}

impl Timing {
    /// For a piece that has yet to spawn.
    pub fn before_spawn(style: PlayStyle, das: u8, frames_a_row: Frame) -> Self {
        Self { style, das, held: [true; 2], first_press: 1, first_fall: frames_a_row, frames_a_row }
    }

    /// `None` under any other rules. Without gravity there is all the time of the lowest level.
    pub fn of(position: &LivePosition) -> Option<Self> {
        let classic = position.classic?;
        let level = if position.setup.mode_rules().gravity { position.level } else { 0 };
        let frames_a_row = position.setup.rules().frames_a_row(level);
        let falls_in = if position.setup.mode_rules().gravity {
            classic.counters.frames_to_fall(frames_a_row)
        } else {
            u8::MAX
        };
        Some(Self {
            held: classic.held,
            first_press: 1 + classic
                .since_press
                .map_or(0, |it| between_presses(classic.style).saturating_sub(it.into())),
            first_fall: falls_in.into(),
            ..Self::before_spawn(classic.style, classic.counters.das, frames_a_row.into())
        })
    }

    /// The frame of a move sideways, of which `before` have been made. `was_held` if its key was down already.
    pub(super) fn shift(&self, before: u8, was_held: bool) -> Frame {
        let (charged, repeat) = (Frame::from(DAS_CHARGED), Frame::from(DAS_REPEAT));
        match (self.style, Frame::from(before)) {
            (PlayStyle::Taps(rate), before) => self.first_press + (60 * before).div_ceil(rate.get().into()),
            (PlayStyle::Das, before) if was_held => {
                (charged - Frame::from(self.das)).max(1) + repeat * before
            }
            (PlayStyle::Das, 0) => self.first_press,
            (PlayStyle::Das, before) => self.first_press + charged + repeat * (before - 1),
        }
    }

    pub(super) fn turn(&self, before: u8) -> Frame {
        1 + BETWEEN_TURNS * Frame::from(before)
    }

    /// The first frame on which a side key can be pressed again, after this many moves.
    pub(super) fn next_press(&self, shifts: u8, was_held: bool) -> Frame {
        match (self.style, shifts) {
            (PlayStyle::Taps(_), _) | (_, 0) => self.shift(shifts, false),
            (PlayStyle::Das, _) if was_held => {
                (self.shift(shifts - 1, true) + QUICK_TAP).max(self.first_press)
            }
            (PlayStyle::Das, _) => {
                (self.shift(shifts - 1, false) + QUICK_TAP).max(self.first_press + BETWEEN_PRESSES)
            }
        }
    }

    /// How far the piece has fallen when the keys of `frame` act.
    pub(super) fn rows_fallen(&self, frame: Frame) -> u32 {
        frame.saturating_sub(self.first_fall).div_ceil(self.frames_a_row)
    }

    /// The frames whose keys act on a piece that has fallen this far.
    pub(super) fn frames_after(&self, rows: u32) -> (Frame, Frame) {
        let last = self.first_fall + rows * self.frames_a_row;
        (if rows == 0 { 1 } else { last + 1 - self.frames_a_row }, last)
    }

    /// How far a piece falls for each column that it moves, in tenths of a row.
    pub(super) fn fall_for_a_column(&self) -> u32 {
        let tenths_of_frames = match self.style {
            PlayStyle::Das => 10 * u32::from(DAS_REPEAT),
            PlayStyle::Taps(rate) => 600 / u32::from(rate.get()),
        };
        tenths_of_frames / self.frames_a_row
    }
}

/// The fewest frames from one press of a side key to the next.
pub(super) fn between_presses(style: PlayStyle) -> Frame {
    match style {
        PlayStyle::Das => BETWEEN_PRESSES,
        PlayStyle::Taps(rate) => 60_u32.div_ceil(rate.get().into()),
    }
}
