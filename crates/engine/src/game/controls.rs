//! What a press or a release does, and how a held key goes on.

use super::{Game, GameStage};
use crate::{Button, Goal, Input, Locking, Ms, Pace, Repeats, Turn};

/// The wait before the first repeat, and between the later ones. An interval of 0 goes all the way.
pub(super) struct Timing {
    delay: Ms,
    pub interval: Ms,
}

const DOWN_WITHOUT_GRAVITY: Timing = Timing { delay: 50, interval: 50 };

impl Game {
    /// Applies an input at `time`, after everything that is due by then.
    pub fn apply(&mut self, time: Ms, input: Input) {
        self.advance_to(time);
        if self.end().is_some() {
            return;
        }
        // A repeat that is blocked now has had its turn, even if this input clears its way.
        self.skip_missed_repeats(true);
        match input {
            // Released rules count a press of Hold as a key, even where there is no Hold.
            Input::Press(Button::Hold) if !self.rules.counts_frames() => self.press(Button::Hold),
            Input::Press(button) if !self.rules.has(button) => {}
            Input::Press(button) => self.press(button),
            Input::Release(button) => self.release(button),
            Input::SetHandling(handling) => self.handling = handling,
            Input::Receive(rows) if self.mode_rules.goal == Goal::Outlast => self.receive(rows),
            Input::Receive(_) => {}
            Input::PutBack => self.put_back(),
            Input::ReceiveFromAfar(rows, seen) => {
                if let Some(rest) = self.meter.cross(rows, seen) {
                    self.apply(time, Input::Receive(rest));
                }
            }
        }
        self.advance_to(time);
    }

    fn press(&mut self, button: Button) {
        self.scorer.tally.keys += 1;
        self.keys.set(button, true);
        match button {
            _ if self.rules.counts_frames() => self.press_for_next_frame(button),
            Button::Left => self.press_side(button, -1),
            Button::Right => self.press_side(button, 1),
            Button::SoftDrop => self.press_down(),
            Button::HardDrop => self.drop_piece(),
            Button::RotateCw => self.press_turn(Turn::Clockwise),
            Button::RotateCcw => self.press_turn(Turn::CounterClockwise),
            Button::Rotate180 => self.press_turn(Turn::Half),
            Button::Hold => self.hold(),
        }
    }

    fn release(&mut self, button: Button) {
        self.keys.set(button, false);
        if matches!(button, Button::Left | Button::Right) {
            self.side_let_go = (self.side_pressed_at < self.now).then_some((button, self.now));
        }
        // Never at once, or letting go of both side keys for a pause would move the piece.
        let first_repeat = self.now + self.side_timing().delay.max(1);
        match button {
            Button::Left => self.keys.release_side(-1, first_repeat),
            Button::Right => self.keys.release_side(1, first_repeat),
            Button::SoftDrop => self.keys.down = None,
            _ => {}
        }
    }

    fn press_side(&mut self, button: Button, direction: i8) {
        // A pause lets go of a key that is held, and play presses it again: in the same millisecond, or
        // later against the wall. Neither is something that the player did to the piece.
        let goes_on = |(last, at)| last == button && (at == self.now || !self.can_shift(direction, 0));
        self.steering_keys += u32::from(self.piece().is_some() && !self.side_let_go.is_some_and(goes_on));
        self.side_pressed_at = self.now;
        self.keys.side = Some((direction, self.now + self.side_timing().delay));
        self.step_sideways(direction, false);
    }

    pub(super) fn repeat_side(&mut self) {
        let interval = self.side_timing().interval;
        if let Some((direction, _)) = self.keys.side {
            self.keys.side = Some((direction, self.now + interval));
            self.step_sideways(direction, interval == 0);
        }
    }

    /// After a spawn or a rotation.
    pub(super) fn cut_das(&mut self) {
        if let (Repeats::Handling, cut @ 1.., Some((_, next))) =
            (self.rules.repeats, self.handling.cut.get(), &mut self.keys.side)
        {
            *next = (*next).max(self.now + Ms::from(cut));
        }
    }

    fn press_down(&mut self) {
        if self.piece().is_some() || !self.down_ends_with_piece() {
            self.keys.down = Some(self.now + self.down_timing().delay);
            self.step_down();
        }
    }

    pub(super) fn repeat_down(&mut self) {
        self.keys.down = Some(self.now + self.down_timing().interval);
        self.step_down();
    }

    fn press_turn(&mut self, direction: Turn) {
        self.steering_keys += u32::from(self.piece().is_some());
        self.has_half_turned |= direction == Turn::Half;
        match &mut self.stage {
            GameStage::Waiting { turn, .. } => *turn = Some(direction),
            _ => self.turn(direction),
        }
    }

    pub(super) fn down_locks(&self) -> bool {
        self.locking() == Locking::OnBlockedStep
    }

    pub(super) fn down_ends_with_piece(&self) -> bool {
        self.rules.repeats == Repeats::ByLevel
    }

    /// The length of a gravity interval that starts now.
    pub(super) fn gravity_interval(&self) -> Ms {
        let slowed = self.rules.repeats == Repeats::ByLevel && self.keys.side.is_some();
        self.rules.gravity_at(self.tally().level) << u32::from(slowed)
    }

    pub(super) fn side_timing(&self) -> Timing {
        let handling = self.handling;
        match self.rules.repeats {
            Repeats::ByLevel => Timing { delay: 150, interval: 150 - 10 * self.tally().level },
            Repeats::Fixed { delay, interval } => Timing { delay, interval },
            // Frames repeat a key by themselves, and never ask.
            Repeats::Handling | Repeats::ByFrames => {
                Timing { delay: handling.delay.get().into(), interval: handling.interval.get().into() }
            }
        }
    }

    pub(super) fn down_timing(&self) -> Timing {
        match self.rules.repeats {
            // A custom game keeps the player's SDF, as a multiple of level 1.
            _ if self.locking() == Locking::OnDrop && self.setup.custom().is_none() => DOWN_WITHOUT_GRAVITY,
            Repeats::ByLevel => {
                let interval = 20 - self.tally().level;
                Timing { delay: if self.setup.pace() == Pace::Brisk { 150 } else { interval }, interval }
            }
            Repeats::Fixed { delay, interval } => Timing { delay, interval },
            Repeats::Handling | Repeats::ByFrames => {
                let factor = Ms::from(self.handling.soft_drop.get());
                let interval = self.gravity_interval().checked_div(factor).map_or(0, |ms| ms.max(1));
                Timing { delay: interval, interval }
            }
        }
    }
}
