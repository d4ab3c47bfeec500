//! What the state looks like, as plain data: a [`Picture`] for the field, and a list of [`Block`]s
//! for every other part of the page.
//!
//! Each distinct Leptos view costs about 2 KB of the download, so `ui` draws only these few shapes,
//! and a new screen is a function here that lists them.

mod block;
mod dialog;
mod drawing;
mod help;
mod overlay;
mod picture;
mod ready;
mod records;
mod review;
mod scope;
mod side;
mod speech;
mod ticker;
mod transport;

pub use block::{Block, Button, Field, Input};
pub use dialog::{dialog, dialog_title};
pub use drawing::{Drawing, seven_segments};
pub use help::legend;
pub use overlay::{callouts, notices, overlay};
pub use picture::{Cell, Picture, Row, field};
pub use scope::{Glance, Scope};
pub use side::{pieces, readouts};
pub use speech::speech;
pub use ticker::ticker;
pub use transport::transport;

use crate::engine::{Game, Rules};
use crate::state::{AppState, Pause, Phase, Setting, Status};

/// The game on the LCD; the ready screen has none.
fn shown_game(state: &AppState) -> Option<&Game> {
    state.game().filter(|_| state.status() != Status::Ready)
}

/// The rules that the LCD is laid out for.
pub fn rules(state: &AppState) -> &'static Rules {
    shown_game(state).map_or(state.settings().rule_set().latest(), Game::rules)
}

/// The classes by which the style sheet dresses the console.
pub fn skin(state: &AppState) -> String {
    let settings = state.settings();
    let mut classes = String::from("console ");
    classes += &Setting::Rules.write(state.category().0 as u16);
    classes += " ";
    classes += &Setting::Shell.write(settings.get(Setting::Shell));
    let flags = [
        (" left-handed", settings.is_on(Setting::LeftHanded)),
        (" patterns", settings.is_on(Setting::Patterns)),
        (" racing", state.rival.is_some() && !matches!(state.status(), Status::Ready | Status::Watch)),
        (" muted", !settings.is_on(Setting::Sound)),
        (" counting", matches!(state.phase, Phase::Paused(Pause::Countdown { .. }))),
        (" playing", state.viewer.as_ref().is_some_and(|viewer| viewer.playing)),
    ];
    classes.extend(flags.iter().filter(|(_, on)| *on).map(|(class, _)| *class));
    classes
}

/// A CSS animation runs again only if its name changes, so each event takes the other of two classes.
pub fn jolt(state: &AppState) -> &'static str {
    if state.drops == 0 { "lcd" } else { ["lcd jolt-a", "lcd jolt-b"][state.drops as usize % 2] }
}
