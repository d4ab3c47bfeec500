//! From a key, a button, a pad or a thumb to an action, and from the action to what it does now.

use super::venue::{self, Happening};
use super::{
    Activity, AppState, Command, Dialog, Effect, Lobby, Page, Request, Status, aids, controls, shown,
};
use crate::engine::{Button, Input, Mode, RuleSet, StartLevel, StartLines};
use crate::input::pad::{PadEvent, PadReading, Step};
use crate::input::{Action, Control, Device, Holder, KeyPress, Point};
use crate::profile::Setting;
use crate::replay::fragment_of;
use crate::round::{PageTime, Pause};
use crate::sound::Sound;
use crate::text;

/// The key that ends a pause does nothing else, unless it is held for this long.
const HELD_ON_MS: PageTime = 170;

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
            return action
                .filter(|_| is_unheard)
                .into_iter()
                .for_each(|action| self.press(holder.clone(), action));
        }
        if let Some(legend) = press.legend() {
            self.store.settings_mut().bindings.learn(&control, legend);
        }
        let is_on_top = self.is_opening() || !matches!(self.activity, Activity::Home | Activity::Playing(_));
        match &mut self.dialog {
            Some(Dialog::Menu(menu)) if press.code == "Escape" => menu.binding = None,
            Some(_) if press.is_meta() => self.notices.tell(text::CANNOT_BE_BOUND),
            Some(_) => self.bind(control, press.legend()),
            None if press.code == "Escape" && is_on_top => self.go_back(),
            None => self
                .action_of(&control, press.typed)
                .into_iter()
                .for_each(|it| self.press(holder.clone(), it)),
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

    /// Gives `control` to the action that the menu is waiting on, if any.
    pub(super) fn bind(&mut self, control: Control, legend: Option<char>) {
        let Some(Dialog::Menu(menu)) = &mut self.dialog else { return };
        let bindings = &mut self.store.settings_mut().bindings;
        if menu.binding.take_if(|&mut action| bindings.add(action, control, legend)).is_some() {
            self.notices.withdraw(text::CANNOT_BE_BOUND);
            self.store.save_settings();
        }
    }

    /// A side key that is really down acts whenever play begins.
    pub(super) fn press_held_side_keys(&mut self) {
        let Some(round) = self.activity.playing_mut() else { return };
        for button in self.controls.held.actions().filter(|it| it.is_sideways()).filter_map(Action::button) {
            if !round.game().is_held(button) {
                round.apply(Input::Press(button));
            }
        }
    }

    fn press_pad(&mut self, slot: u32, bit: u32) {
        self.controls.take_up(Device::Pad);
        if self
            .versus
            .matchmaker
            .is_some_and(|it| it.press(self, &Holder::Pad { slot, bit }, &Control::Pad(bit), None))
        {
            return;
        }
        match (Step::of(bit).filter(|_| self.is_steered_by_pad()), &self.dialog) {
            (Some(step), _) => self.navigate(step),
            (None, Some(_)) => self.bind(Control::Pad(bit), None),
            (None, None) => {
                let action = self.action_of(&Control::Pad(bit), None);
                action.into_iter().for_each(|action| self.press(Holder::Pad { slot, bit }, action));
            }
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
        self.act(action);
        if !self.controls.held.has(action) {
            self.let_go(0, action);
        }
    }

    pub(super) fn press(&mut self, holder: Holder, action: Action) {
        self.release(&holder);
        let was_paused = self.status() == Status::Paused;
        self.act(action);
        self.controls.held.press(holder, action);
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

    fn navigate(&mut self, step: Step) {
        match step {
            _ if self.activity.swallows_press(self.now) => {}
            Step::Back if self.dialog.is_none() && matches!(self.activity, Activity::Playing(_)) => {
                self.tap(Action::Pause)
            }
            Step::Back => self.go_back(),
            _ => self.effects.push(Effect::Navigate(step)),
        }
    }

    fn action_of(&self, control: &Control, typed: Option<char>) -> Option<Action> {
        let any_letter_starts = self.status() == Status::Ready
            && self.category().rule_set == RuleSet::Colour
            && self.category().mode != Mode::Versus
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

    fn act(&mut self, action: Action) {
        // Whatever else the page has heard, the player is here.
        self.visit.focused = true;
        self.controls.note(action);
        match (action, self.status()) {
            (Action::Sound, _) => _ = self.set(Setting::Sound, if self.settings().sound { "0" } else { "1" }),
            _ if self.is_opening() => {}
            _ if self.activity.venue().is_some()
                && !matches!(action, Action::Help | Action::Menu | Action::ReadHeights) =>
            {
                venue::tell(self, Happening::Act(action))
            }
            _ if action.button().is_some() && self.activity.swallows_press(self.now) => {}
            (Action::Rewind | Action::Hint, status)
                if status != Status::Watch && self.category().mode == Mode::Versus => {}
            (Action::Rewind, status) if status != Status::Watch => aids::rewind(self),
            (Action::Restart, Status::Over) if self.category().mode.is_timed() => self.play_again(),
            (_, Status::Over) | (Action::ReadHeights, _) => {}
            (Action::Help, _) => Command::Open(Page::Help).route(self),
            (Action::Menu, _) => Command::Open(Page::Settings).route(self),
            (Action::Share, _) => self.share(),
            (_, Status::Ready) => self.act_when_ready(action),
            (Action::Continue, Status::Watch) => self.take_over(),
            (_, Status::Watch) => {
                self.activity.viewer_mut().into_iter().for_each(|it| it.act(action, self.now))
            }
            (_, Status::Fall | Status::Paused | Status::Edit) => self.act_in_game(action),
        }
    }

    fn act_when_ready(&mut self, action: Action) {
        let offered = self.profile().games.to_continue().map(|game| game.entry.id);
        match (action, &self.activity, offered) {
            (
                Action::Drop | Action::Pause | Action::Restart | Action::Continue,
                &Activity::Challenged(it),
                _,
            ) => self.accept(it),
            (Action::Continue, _, Some(id)) => self.continue_game(id, Pause::Interrupted),
            (Action::Drop | Action::Pause | Action::Restart | Action::Continue, Activity::Home, _) => {
                self.start_chosen_game(self.settings().mode)
            }
            (Action::Drop | Action::Pause | Action::Restart | Action::Continue, Activity::Lobby(_), _) => {
                self.activity = Activity::Lobby(Lobby::Starting)
            }
            (Action::Drop | Action::Pause | Action::Restart | Action::Continue, ..) => self.play_again(),
            (Action::Left, Activity::Home, _) => self.change_start(-1, 0),
            (Action::Right, Activity::Home, _) => self.change_start(1, 0),
            (Action::Rotate, Activity::Home, _) => self.change_start(0, 1),
            (Action::Down, Activity::Home, _) => self.change_start(0, -1),
            _ => {}
        }
    }

    fn change_start(&mut self, levels: i64, lines: i64) {
        let settings = self.store.settings_mut();
        if !settings.mode.is_timed() {
            settings.level = StartLevel::nearest(i64::from(settings.level.get()) + levels);
            settings.lines = StartLines::nearest(i64::from(settings.lines.get()) + lines);
            self.store.save_settings();
            self.sound(Sound::Move);
        }
    }

    fn act_in_game(&mut self, action: Action) {
        let guard = self.settings().drop_guard;
        let Some(round) = self.activity.playing_mut() else { return };
        let is_under_way = round.is_running() || round.phase().seconds_left(self.now).is_some();
        match (action, action.button()) {
            (Action::Restart, _) => self.restart(),
            (Action::Quit, _) => self.quit(),
            (Action::Hint, _) => aids::toggle_hint(self),
            (Action::Pause, _) if is_under_way => self.pause(Pause::ByPlayer),
            (Action::Pause, _) | (_, Some(_)) if !round.is_running() => self.resume(),
            (_, Some(Button::Drop)) if controls::is_drop_too_soon(round.game(), guard) => {}
            (_, Some(button)) => round.apply(Input::Press(button)),
            (_, None) => {}
        }
    }

    fn share(&mut self) {
        // Pausing first puts the release of the held keys into the link.
        self.pause(Pause::ByPlayer);
        if let Some(round) = self.activity.round() {
            let link = [self.visit.page_url.as_str(), &fragment_of(round.run())].concat();
            self.open_dialog(Dialog::Share { link });
        }
    }
}
