//! From a key, a button, a pad or a thumb to an action, and from the action to what it does now.

use super::{AppState, Dialog, Page, Pause, Phase, Setting, Status};
use crate::engine::{Button, Game, Input, Locking, RuleSet};
use crate::input::{Action, Gesture, Point, pad};

#[derive(Debug, Default)]
pub struct Controls {
    /// Each key, pointer or pad control that is down.
    held: Vec<(String, Action)>,
    pad: u64,
    /// A gesture ends with its piece, so it keeps the count of locks at its start.
    swipe: Option<(Gesture, u32)>,
    /// Counts the requests to read the heights; 0 once the piece has been moved since.
    heights_asked: u32,
}

impl AppState {
    /// Whether the game has a use for this key, so that the browser must not act on it.
    pub fn takes_key(&self, code: &str, typed: Option<char>) -> bool {
        match self.dialog {
            Some(Dialog::Binding(_)) => code != "Tab",
            Some(_) => false,
            None => self.action_of(code, typed).is_some() || code == "Escape",
        }
    }

    /// Whether the action's button should look pressed.
    pub fn is_down(&self, action: Action) -> bool {
        self.controls.held.iter().any(|(_, held)| *held == action)
    }

    pub(crate) fn heights_asked(&self) -> u32 {
        self.controls.heights_asked
    }

    fn action_of(&self, code: &str, typed: Option<char>) -> Option<Action> {
        let any_letter_starts = self.status() == Status::Ready && self.settings.rule_set() == RuleSet::Colour;
        let start = (any_letter_starts && code.starts_with("Key")).then_some(Action::Pause);
        self.settings.bindings.action(code, typed).or(start)
    }

    pub(super) fn key_down(&mut self, code: String, typed: Option<char>, shift: bool) {
        let legend = typed.filter(|_| !shift);
        if let Some(legend) = legend {
            self.settings.bindings.learn(&code, legend);
        }
        match self.dialog {
            Some(Dialog::Binding(action)) => self.bind(action, &code, legend),
            Some(_) => {}
            None if code == "Escape" && self.viewer.is_some() => self.close_viewer(),
            None => {
                if let Some(action) = self.action_of(&code, typed) {
                    self.press(code, action);
                }
            }
        }
    }

    pub(super) fn poll_pad(&mut self, down: u64) {
        let before = std::mem::replace(&mut self.controls.pad, down);
        let pressed = pad::newly_pressed(before, down);
        for bit in (0..u64::BITS).filter(|bit| (before & !down) >> bit & 1 == 1) {
            self.release(&pad::control(bit));
        }
        // Some browsers report a pad to a window that does not have the focus.
        for bit in (0..u64::BITS).filter(|bit| pressed >> bit & 1 == 1) {
            if self.visit.focused {
                self.key_down(pad::control(bit), None, false);
            }
        }
    }

    pub(super) fn start_swipe(&mut self, point: Point, cell: i32) {
        self.controls.swipe = Some((Gesture::new(point, cell), self.pieces_locked()));
    }

    pub(super) fn move_swipe(&mut self, point: Point) {
        let Some((gesture, pieces)) = &mut self.controls.swipe else { return };
        let (pieces, (action, times)) = (*pieces, gesture.drag_to(point));
        for _ in 0..times {
            if self.pieces_locked() == pieces {
                self.tap(action);
            }
        }
    }

    pub(super) fn end_swipe(&mut self, time: Option<i32>) {
        if let (Some((gesture, pieces)), Some(time)) = (self.controls.swipe.take(), time)
            && let Some(action) = gesture.release(time)
            && self.pieces_locked() == pieces
        {
            self.tap(action);
        }
    }

    fn pieces_locked(&self) -> u32 {
        self.game().map_or(0, |game| game.tally().pieces)
    }

    pub(super) fn tap(&mut self, action: Action) {
        self.press(String::new(), action);
        self.release("");
    }

    pub(super) fn press(&mut self, control: String, action: Action) {
        // Whatever else the page has heard, the player is here.
        self.visit.focused = true;
        self.release(&control);
        self.act(action);
        self.controls.held.push((control, action));
    }

    pub(super) fn release(&mut self, control: &str) {
        let Some(index) = self.controls.held.iter().position(|(held, _)| held == control) else { return };
        let (_, action) = self.controls.held.remove(index);
        if let (Some(button), false, Some(play)) = (action.button(), self.is_down(action), &mut self.play)
            && self.phase == Phase::Fall
        {
            play.apply(Input::Release(button));
        }
    }

    pub(super) fn release_all(&mut self) {
        self.controls.held.clear();
        self.controls.swipe = None;
        if let (Phase::Fall, Some(play)) = (self.phase, &mut self.play) {
            play.release_all();
        }
    }

    fn act(&mut self, action: Action) {
        let asked = std::mem::take(&mut self.controls.heights_asked);
        match (action, self.status()) {
            (Action::Sound, _) => self.set(Setting::Sound, (!self.settings.is_on(Setting::Sound)).into()),
            (Action::Rewind, Status::Ready | Status::Fall | Status::Paused | Status::Over) => self.rewind(),
            (Action::Restart, Status::Over) if self.category().1.is_timed() => self.restart(),
            (_, Status::Over) => {}
            (Action::Help, _) => self.open(Dialog::Page(Page::Help)),
            (Action::Menu, _) => self.open(Dialog::Page(Page::Settings)),
            (Action::Share, _) => self.share(),
            (Action::ReadHeights, _) => self.controls.heights_asked = asked + 1,
            (_, Status::Watch) => self.act_in_viewer(action),
            (_, Status::Ready) => self.act_when_ready(action),
            (Action::Restart, _) => self.restart(),
            (Action::Hint, _) => self.toggle_hint(),
            (Action::Pause, Status::Fall) => self.pause(Pause::ByPlayer),
            (Action::Pause, _) if matches!(self.phase, Phase::Paused(Pause::Countdown { .. })) => {
                self.pause(Pause::ByPlayer);
            }
            (_, Status::Paused) if action == Action::Pause || action.button().is_some() => self.resume(),
            (_, Status::Paused) => {}
            (_, Status::Fall) => self.steer(action),
        }
    }

    fn act_when_ready(&mut self, action: Action) {
        let (setting, step) = match action {
            Action::Drop | Action::Pause | Action::Restart => return self.start_game(),
            Action::Continue => return self.continue_displaced(),
            Action::Left => (Setting::Level, -1),
            Action::Right => (Setting::Level, 1),
            Action::Rotate => (Setting::Lines, 1),
            Action::Down => (Setting::Lines, -1),
            _ => return,
        };
        if !self.settings.mode().is_timed() {
            self.set(setting, i64::from(self.settings.get(setting)) + step);
            self.sound(crate::sound::Sound::Move);
        }
    }

    fn steer(&mut self, action: Action) {
        let guard = self.settings.get(Setting::DropGuard).into();
        if let (Some(button), Some(play)) = (action.button(), &mut self.play)
            && !(button == Button::Drop && has_just_locked_by_itself(play.game(), guard))
        {
            play.apply(Input::Press(button));
        }
    }
}

/// A Drop so soon after the lock delay ran out was meant for the piece before.
fn has_just_locked_by_itself(game: &Game, within: u32) -> bool {
    matches!(game.locking(), Locking::AfterRest { .. })
        && game.last_lock().is_some_and(|lock| !lock.dropped && game.now() - lock.at < within)
}
