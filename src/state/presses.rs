//! From a key, a button, a pad or a thumb to an action.

use super::{Activity, AppState, Effect, Status, actions, shown};
use crate::input::pad::{PadEvent, PadReading, Step};
use crate::input::{Action, Control, Device, Holder, KeyPress, Point};
use engine::{Input, RuleSet};
use round::{PageTime, Pause};

/// The key that ends a pause does nothing else, unless it is held for this long.
const HELD_ON_MS: PageTime = 170;
const BACKING_OUT_MS: PageTime = 2000;

impl AppState {
    /// Whether the game has a use for this key, so that the browser must not act on it.
    pub fn takes_key(&self, press: &KeyPress) -> bool {
        if let Some(dialog) = &self.dialog {
            return dialog.binding().is_some() && press.code != "Tab" && (press.is_meta() || !press.meta);
        }
        let is_playing = self.status() == Status::Fall;
        !press.is_shortcut(&self.settings().bindings, is_playing)
            && !press.is_for_focused_control(is_playing)
            && (self.action_of(&press.control(), press.typed).is_some() || press.code == "Escape")
            || self.versus.matchmaker.is_some_and(|it| it.takes_key(self, press))
    }

    pub(super) fn press_key(&mut self, press: &KeyPress) {
        let (control, holder) = (press.control(), Holder::Key(press.code.clone()));
        self.controls.take_up(Device::Keyboard);
        if self.versus.matchmaker.is_some_and(|it| it.press(self, &holder, &control, Some(press))) {
            return;
        }
        if press.is_repeat {
            // It went down while the page was not listening.
            let action = self.action_of(&control, press.typed).filter(|action| action.is_sideways());
            let is_unheard = self.status() == Status::Fall && !self.controls.held.is_holding(&holder);
            if let Some(action) = action.filter(|_| is_unheard) {
                self.press(holder, action);
            }
            return;
        }
        if let Some(legend) = press.legend() {
            self.store.settings_mut().bindings.learn(&control, legend);
        }
        let is_back = match self.activity {
            _ if self.is_opening() => true,
            // One Esc too many, on the way out of something, must not start a game.
            Activity::Home => self.controls.backed_at.is_some_and(|at| self.now < at + BACKING_OUT_MS),
            Activity::Playing(_) => false,
            _ => true,
        };
        if self.dialog.is_some() {
            self.give_to_menu(control, Some(press));
        } else if press.code == "Escape" && is_back {
            actions::go_back(self);
        } else if let Some(action) = self.action_of(&control, press.typed) {
            self.press(holder, action);
        }
    }

    pub(super) fn poll_pads(&mut self, pads: &[PadReading]) {
        for event in self.controls.pads.poll(pads) {
            match event {
                PadEvent::Released { slot, bit } => self.release(&Holder::Pad { slot, bit }),
                // Some browsers report a pad to a window that does not have the focus.
                PadEvent::Pressed { slot, bit } if self.visit.focused => self.press_pad(slot, bit),
                PadEvent::Pressed { .. } => {}
                PadEvent::Unplugged => self.pause(Pause::ByPlayer),
            }
        }
    }

    /// A side key that is really down acts whenever play begins.
    pub(super) fn press_held_side_keys(&mut self) {
        let Some(round) = self.activity.playing_mut() else { return };
        for button in self.controls.held.side_buttons() {
            if !round.game().is_held(button) {
                round.apply(Input::Press(button));
            }
        }
    }

    fn press_pad(&mut self, slot: u32, bit: u32) {
        let (control, holder) = (Control::Pad(bit), Holder::Pad { slot, bit });
        self.controls.take_up(Device::Pad);
        if self.versus.matchmaker.is_some_and(|it| it.press(self, &holder, &control, None)) {
            return;
        }
        match (Step::of(bit).filter(|_| self.is_steered_by_pad()), &self.dialog) {
            (Some(step), _) => self.navigate(step),
            (None, Some(_)) => self.give_to_menu(control, None),
            (None, None) if let Some(action) = self.action_of(&control, None) => self.press(holder, action),
            (None, None) => {}
        }
    }

    pub(super) fn start_swipe(&mut self, point: Point, cell: i32) {
        if !self.activity.swallows_press(self.now) {
            self.controls.start_swipe(point, cell, self.activity.pieces_locked());
        }
    }

    pub(super) fn move_swipe(&mut self, point: Point) {
        let taps = self.controls.move_swipe(point, self.now);
        self.tap_for_swipe(taps);
    }

    pub(super) fn end_swipe(&mut self, time: Option<i32>) {
        let taps = self.controls.lift_swipe(time);
        self.tap_for_swipe(taps);
        self.controls.cancel_swipe();
    }

    pub(super) fn tap_for_swipe(&mut self, taps: Option<(Action, i32)>) {
        let Some((action, times)) = taps else { return };
        for _ in 0..times {
            if self.controls.is_swiping(self.activity.pieces_locked()) {
                self.tap(action);
            }
        }
    }

    pub(super) fn tap(&mut self, action: Action) {
        actions::act(self, action);
        if !self.controls.held.has(action) {
            self.let_go(0, action);
        }
    }

    pub(super) fn press(&mut self, holder: Holder, action: Action) {
        self.release(&holder);
        let was_paused = self.status() == Status::Paused;
        actions::act(self, action);
        self.controls.held.press(holder, action);
        self.controls.sink((self.status() == Status::Fall).then_some(action), self.now);
        if was_paused && action.is_sideways() {
            self.controls.wakes_at = Some(self.now + HELD_ON_MS);
        }
    }

    pub(super) fn release(&mut self, holder: &Holder) {
        if let Some(action) = self.controls.held.release(holder) {
            self.let_go(0, action);
        }
        if let Some(action) = self.controls.held_by_second.release(holder) {
            self.let_go(1, action);
        }
    }

    pub(super) fn release_all(&mut self) {
        self.controls.release_all();
        if let Some(round) = self.activity.playing_mut() {
            round.release_all();
        }
    }

    /// Outside play, a pad works the page's controls.
    pub(super) fn is_steered_by_pad(&self) -> bool {
        match (&self.dialog, &self.activity) {
            (Some(dialog), _) => dialog.binding().is_none(),
            (None, Activity::Playing(round)) => {
                !round.is_running() && round.phase().seconds_left(self.now).is_none()
            }
            (None, Activity::Visiting(stay)) => !stay.venue.look().takes_pad,
            (None, _) => true,
        }
    }

    fn give_to_menu(&mut self, control: Control, key: Option<&KeyPress>) {
        if let Some(awaited) = self.dialog.as_ref().and_then(|dialog| dialog.menu()?.awaited) {
            (awaited.take)(self, control, key);
        }
    }

    fn navigate(&mut self, step: Step) {
        match step {
            _ if self.activity.swallows_press(self.now) => {}
            Step::Back if self.dialog.is_none() && matches!(self.activity, Activity::Playing(_)) => {
                self.tap(Action::Pause)
            }
            Step::Back => actions::go_back(self),
            _ => self.effects.push(Effect::Navigate(step)),
        }
    }

    fn action_of(&self, control: &Control, typed: Option<char>) -> Option<Action> {
        let any_letter_starts = self.status() == Status::Ready
            && self.category().rule_set == RuleSet::Colour
            && !self.category().is_versus()
            && self.activity.venue().is_none();
        let start = (any_letter_starts && control.name().starts_with("Key")).then_some(Action::Pause);
        let is_of_use = |&action: &Action| action != Action::Rotate180 || shown::rules(self).has_half_turn();
        self.settings().bindings.action(control, typed).filter(is_of_use).or(start)
    }

    fn let_go(&mut self, seat: usize, action: Action) {
        if let Some((button, round)) = action.button().zip(self.activity.playing_mut()) {
            round.apply_at(seat, Input::Release(button));
        }
    }
}
