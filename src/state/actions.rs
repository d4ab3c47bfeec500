//! From a key, a button, a pad or a thumb to an action, and from the action to what it does now.

use super::{Activity, AppState, Command, Dialog, Effect, Page, Request, Status, controls};
use crate::engine::{Button, Input, RuleSet, StartLevel, StartLines};
use crate::input::pad::Step;
use crate::input::{Action, Control, Holder, Point};
use crate::profile::Setting;
use crate::replay::fragment_of;
use crate::round::Pause;
use crate::sound::Sound;

impl AppState {
    /// Whether the game has a use for this key, so that the browser must not act on it.
    pub fn takes_key(&self, code: &str, typed: Option<char>) -> bool {
        match &self.dialog {
            Some(dialog) => dialog.binding().is_some() && code != "Tab",
            None => self.action_of(&Control::key(code), typed).is_some() || code == "Escape",
        }
    }

    pub(super) fn press_control(&mut self, control: Control, typed: Option<char>, shift: bool) {
        let legend = typed.filter(|_| !shift);
        if let Some(legend) = legend {
            self.store.settings_mut().bindings.learn(&control, legend);
        }
        if let Control::Pad(bit) = control
            && let Some(step) = Step::of(bit).filter(|&step| self.is_steered_by(step))
        {
            return self.navigate(step);
        }
        let is_on_top = self.is_opening() || !matches!(self.activity, Activity::Home | Activity::Playing(_));
        match &mut self.dialog {
            Some(Dialog::Menu(menu)) => {
                let bindings = &mut self.store.settings_mut().bindings;
                if menu.binding.take_if(|&mut action| bindings.add(action, control, legend)).is_some() {
                    self.store.save_settings();
                }
            }
            Some(_) => {}
            None if control.is_key("Escape") && is_on_top => self.go_back(),
            None => {
                if let Some(action) = self.action_of(&control, typed) {
                    self.press(Holder::Control(control), action);
                }
            }
        }
    }

    pub(super) fn poll_pad(&mut self, down: u64) {
        let (released, pressed) = self.controls.poll_pad(down);
        released.into_iter().for_each(|control| self.release(&Holder::Control(control)));
        // Some browsers report a pad to a window that does not have the focus.
        if self.visit.focused {
            pressed.into_iter().for_each(|control| self.press_control(control, None, false));
        }
    }

    pub(super) fn start_swipe(&mut self, point: Point, cell: i32) {
        if !self.activity.swallows_press(self.now) {
            self.controls.start_swipe(point, cell, self.activity.pieces_locked());
        }
    }

    pub(super) fn move_swipe(&mut self, point: Point) {
        for action in self.controls.move_swipe(point) {
            if self.controls.is_swiping(self.activity.pieces_locked()) {
                self.tap(action);
            }
        }
    }

    pub(super) fn end_swipe(&mut self, time: Option<i32>) {
        if let Some(action) = self.controls.end_swipe(time, self.activity.pieces_locked()) {
            self.tap(action);
        }
    }

    pub(super) fn tap(&mut self, action: Action) {
        self.act(action);
        if !self.controls.held.has(action) {
            self.let_go(action);
        }
    }

    pub(super) fn press(&mut self, holder: Holder, action: Action) {
        self.release(&holder);
        self.act(action);
        self.controls.held.press(holder, action);
    }

    pub(super) fn release(&mut self, holder: &Holder) {
        if let Some(action) = self.controls.held.release(holder) {
            self.let_go(action);
        }
    }

    pub(super) fn release_all(&mut self) {
        self.controls.release_all();
        if let Some(round) = self.activity.playing_mut() {
            round.release_all();
        }
    }

    /// Outside play, a pad works the page's controls.
    fn is_steered_by(&self, step: Step) -> bool {
        match (&self.dialog, &self.activity) {
            (Some(dialog), _) => dialog.binding().is_none(),
            (None, Activity::Playing(round)) => {
                !round.is_running() && round.phase().seconds_left(self.now).is_none()
            }
            (None, Activity::Watching(..)) => step == Step::Back,
            (None, Activity::Home | Activity::Challenged(_) | Activity::Result(_)) => true,
        }
    }

    fn navigate(&mut self, step: Step) {
        match step {
            _ if self.activity.swallows_press(self.now) => {}
            Step::Back if self.dialog.is_none() && self.status() == Status::Paused => self.tap(Action::Pause),
            Step::Back => self.go_back(),
            _ => self.effects.push(Effect::Navigate(step)),
        }
    }

    fn action_of(&self, control: &Control, typed: Option<char>) -> Option<Action> {
        let any_letter_starts = self.status() == Status::Ready && self.category().rule_set == RuleSet::Colour;
        let start = (any_letter_starts && control.name().starts_with("Key")).then_some(Action::Pause);
        self.settings().bindings.action(control, typed).or(start)
    }

    fn let_go(&mut self, action: Action) {
        if let Some((button, round)) = action.button().zip(self.activity.playing_mut()) {
            round.apply(Input::Release(button));
        }
    }

    fn act(&mut self, action: Action) {
        // Whatever else the page has heard, the player is here.
        self.visit.focused = true;
        self.controls.note(action);
        match (action, self.status()) {
            (Action::Sound, _) => self.set(Setting::Sound, if self.settings().sound { "0" } else { "1" }),
            _ if self.is_opening() => {}
            _ if action.button().is_some() && self.activity.swallows_press(self.now) => {}
            (Action::Rewind, status) if status != Status::Watch => self.rewind(),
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
            (_, Status::Fall | Status::Paused) => self.act_in_game(action),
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
                self.start_chosen_game()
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
            (Action::Hint, _) => self.toggle_hint(),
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
