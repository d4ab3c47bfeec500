//! What each action does on the screen that is up, and which key does it.

use super::{Activity, AppState, Status, shown};
use crate::input::pad::Step;
use crate::input::{Action, Binding, Bindings, Control, Device};
use crate::text::Described;
use crate::text::Labelled;
use crate::text::{self, Lang, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scene {
    /// With whether the mode has a start level and start lines.
    Home(bool),
    /// A challenge or a match waits to be started.
    Offer,
    Game,
    Pause,
    Result,
    /// With whether it is playing.
    Replay(bool),
    /// With whether a piece is falling.
    Venue(&'static [(Action, Text)], bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    scene: Scene,
    has_aids: bool,
    /// Their keys stand beside their fields, and may take those of the tools.
    has_two_players: bool,
    /// On a result or in the lobby for two: the keys that stay theirs, and so work no tool.
    taken_by_seats: Vec<Action>,
    has_left_game: bool,
    device: Device,
    /// The D-pad, A and B then work the page, whatever they are bound to.
    is_steered_by_pad: bool,
    bindings: Bindings,
    has_sound: bool,
    is_hinting: bool,
}

impl Legend {
    pub fn of(state: &AppState) -> Self {
        let scene = match state.activity() {
            Activity::Home => Scene::Home(!state.settings().mode.is_timed()),
            Activity::Challenged(_) | Activity::Lobby(_) => Scene::Offer,
            Activity::Playing(round) if round.is_running() => Scene::Game,
            Activity::Playing(_) => Scene::Pause,
            Activity::Result(_) => Scene::Result,
            Activity::Visiting(stay) => {
                Scene::Venue(stay.venue.look().legend, state.status() == Status::Fall)
            }
            Activity::Watching(viewer, _) => Scene::Replay(viewer.round().is_running()),
        };
        Self {
            scene,
            has_aids: !state.category().is_versus(),
            has_two_players: matches!(state.activity(), Activity::Playing(round) if round.has_second_player()),
            taken_by_seats: state.versus.matchmaker.map(|it| it.tools_taken(state)).unwrap_or_default(),
            has_left_game: shown::game_just_left(state).is_some(),
            device: state.controls().device(),
            is_steered_by_pad: state.is_steered_by_pad(),
            bindings: state.settings().bindings.clone(),
            has_sound: state.settings().sound,
            is_hinting: state.coaching().is_hinting(),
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

    /// `None` for an action that does nothing here, or only what another does.
    pub fn meaning(&self, action: Action) -> Option<Text> {
        Some(match (self.scene, action) {
            (Scene::Venue(meanings, _), _)
                if let Some(&(_, meaning)) = meanings.iter().find(|it| it.0 == action) =>
            {
                meaning
            }
            (Scene::Venue(_, true), _) if action.button().is_some() => action.label(),
            (_, Action::Rewind | Action::Hint) if !self.has_aids => return None,
            _ if self.has_two_players && action.button().is_some() => return None,
            (Scene::Pause, Action::Pause) => text::UNPAUSE,
            (Scene::Result, Action::Rewind) if self.has_left_game => text::RESUME,
            (Scene::Game | Scene::Pause, _)
            | (_, Action::Sound | Action::Help | Action::Menu)
            | (Scene::Result, Action::Rewind)
            | (Scene::Replay(true), Action::Pause) => action.label(),
            (Scene::Home(_) | Scene::Offer | Scene::Result, Action::Drop) => text::START,
            (Scene::Replay(_), Action::Pause) => text::PLAY,
            (Scene::Home(true), Action::Left) => text::LOWER_LEVEL,
            (Scene::Home(true), Action::Right) => text::HIGHER_LEVEL,
            (Scene::Home(true), Action::Rotate) => text::MORE_LINES,
            (Scene::Home(true), Action::Down) => text::FEWER_LINES,
            (Scene::Replay(_), Action::Left) => text::STEP_BACK,
            (Scene::Replay(_), Action::Right) => text::STEP_ON,
            (Scene::Replay(_), Action::Rotate) => text::FASTER,
            (Scene::Replay(_), Action::Down) => text::SLOWER,
            _ => return None,
        })
    }

    /// Its first key on the device in hand; empty if it has none that works here.
    pub fn key(&self, action: Action, lang: Lang) -> String {
        if self.has_two_players && action != Action::Pause || self.taken_by_seats.contains(&action) {
            return String::new();
        }
        let is_free = |binding: &&Binding| {
            !(self.is_steered_by_pad
                && matches!(binding.control, Control::Pad(bit) if Step::of(bit).is_some()))
        };
        self.bindings.on(self.device, action).find(is_free).map(|it| it.name(lang)).unwrap_or_default()
    }

    /// The key that starts a game.
    pub fn start_key(&self, lang: Lang) -> String {
        self.key(if self.device == Device::Pad { Action::Pause } else { Action::Drop }, lang)
    }
}
