//! What each action does on the screen that is up, and which key does it.

use super::{AppState, Context, ScreenKind, Status, shown};
use crate::input::pad::Step;
use crate::input::{Action, Binding, Bindings, Control, Device, KEYS};
use crate::text::{self, Described, Labelled, Lang, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    /// For each row of [`KEYS`]: what it does here, and whether its key is left out.
    rows: Vec<(Option<Text>, bool)>,
    device: Device,
    is_steered_by_pad: bool,
    bindings: Bindings,
    has_sound: bool,
    is_hinting: bool,
    has_play_button: bool,
}

impl Legend {
    pub fn of(state: &AppState) -> Self {
        let (screen, context) = (state.shown(), state.context());
        let has_piece_in_play = screen.kind() == ScreenKind::Activity && state.status() == Status::Fall;
        let row = |action: Action| {
            let always = matches!(action, Action::Sound | Action::Help | Action::Menu);
            let is_itself =
                always || has_piece_in_play && action.button().is_some_and(|it| shown::rules(state).has(it));
            (
                screen.meaning(action, context).or(is_itself.then(|| action.label())),
                screen.hides_key(action, context),
            )
        };
        Self {
            rows: KEYS.iter().map(|key| row(key.action)).collect(),
            device: context.controls.device(),
            is_steered_by_pad: state.is_steered_by_pad(),
            bindings: context.settings().bindings.clone(),
            has_sound: context.settings().sound,
            is_hinting: context.coach.is_hinting(),
            has_play_button: screen.kind() == ScreenKind::Start,
        }
    }

    /// `None` unless the action switches something on and off.
    pub fn is_on(&self, action: Action) -> Option<bool> {
        match action {
            Action::Sound => Some(self.has_sound),
            Action::Hint => Some(self.is_hinting),
            _ => None,
        }
    }

    /// Its `data-action` in the page contract. Where there is a Play button, that is the Hard drop.
    pub fn contract_name(&self, action: Action) -> Option<&'static str> {
        (action != Action::HardDrop || !self.has_play_button).then_some(action.key().name)
    }

    pub fn meaning(&self, action: Action) -> Option<Text> {
        self.row(action).0
    }

    /// What its button is called. Under a replay that stands still, Pause is Play.
    pub fn label(&self, action: Action) -> Text {
        self.meaning(action)
            .filter(|&it| action == Action::Pause && it == text::PLAY)
            .unwrap_or(action.label())
    }

    /// Its first key on the device in hand; empty if it has none that works here.
    pub fn key(&self, action: Action, lang: Lang) -> String {
        let (meaning, is_hidden) = self.row(action);
        if is_hidden || meaning.is_none() {
            String::new()
        } else {
            first_key(&self.bindings, self.device, self.is_steered_by_pad, action, lang)
        }
    }

    fn row(&self, action: Action) -> (Option<Text>, bool) {
        self.rows[KEYS.iter().position(|key| key.action == action).unwrap_or(0)]
    }
}

impl Context {
    /// The key for an action, to be named on a button of a screen outside play.
    pub fn key_for(&self, action: Action) -> String {
        first_key(&self.settings().bindings, self.controls.device(), true, action, self.lang())
    }

    /// The key that starts a game.
    pub fn start_key(&self) -> String {
        self.key_for(if self.controls.device() == Device::Pad { Action::Pause } else { Action::HardDrop })
    }

    /// Notes what a key types on this keyboard, so that it can be named so.
    pub(super) fn learn_legend(&mut self, control: Control, typed: char) {
        self.store.settings_mut().bindings.learn(&control, typed);
        self.controls.note_legend(control, typed);
    }
}

/// While a pad steers, its D-pad, A and B work the page, whatever they are bound to.
fn first_key(
    bindings: &Bindings,
    device: Device,
    is_steered_by_pad: bool,
    action: Action,
    lang: Lang,
) -> String {
    let is_free = |binding: &&Binding| {
        !(is_steered_by_pad && matches!(binding.control, Control::Pad(bit) if Step::of(bit).is_some()))
    };
    bindings.on(device, action).find(is_free).map(|it| it.name(lang)).unwrap_or_default()
}

/// What the legend says on a screen that only waits for a game to be started.
pub fn meaning_before_start(action: Action) -> Option<Text> {
    (action == Action::HardDrop).then_some(text::START)
}
