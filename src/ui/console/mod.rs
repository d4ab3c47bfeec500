//! The console, and what stands around it: all that is on the page whatever the screen.

mod buttons;
mod field;
mod gestures;
mod notices;
mod overlay;
mod pause;
mod pointers;
mod sheet;
mod side;
mod ticker;

use leptos::prelude::*;
use profile::Named;

use buttons::Buttons;
use field::Field;
pub use field::{Row, Rows};
use notices::NoticeList;
use overlay::{Cover, Overlay};
use sheet::Sheet;
use side::SidePanel;
pub use side::{small_board, waiting_pieces};
use ticker::Ticker;

use super::parts::{LoadedLater, Part, Place};
use super::state::State;
use crate::platform::{handler, page};
use crate::state::{Activity, AppState, Status, shown};
use crate::text::{self};

#[component]
pub fn Console(state: State) -> impl IntoView {
    state.watch(AppState::lang, |lang| page::set_language(lang.tag()));
    let status = state.text(|state| String::from(<&str>::from(state.status())));
    let viewer = |state: &AppState| {
        state.activity().viewer().map(|_| Part::Viewer).or(Part::of_venue(state, Place::Deck))
    };
    // Before the game where it may start with "Ready".
    let callouts = |state: &AppState| {
        (state.activity().round().is_some() || state.category().mode.is_timed()).then_some(Part::Callouts)
    };
    let speech = |state: &AppState| match state.activity() {
        Activity::Result(_) => Some(Part::SpokenResult),
        _ => shown::is_listening(state).then_some(Part::Speech),
    };

    view! {
        <main class=state.text(skin) data-status=status data-reload=state.text(|state| shown::when_reloadable(state).into())>
            <h1 class="brand">{state.say(text::TITLE)}</h1>
            <div class="screen">
                <div class=state.text(lcd_class) prop:ontouchmove=handler(gestures::prevent_fling)>
                    <div class="field">
                        <Field state picture=shown::field />
                        <LoadedLater state part=callouts />
                        <Overlay state />
                        <LoadedLater state part=|state| Part::of_venue(state, Place::Field) />
                    </div>
                    <SidePanel state />
                    <Cover state />
                </div>
                <Ticker state />
            </div>
            <div class="deck">
                <Buttons state />
                <div class="transport"><LoadedLater state part=viewer /></div>
            </div>
            <NoticeList state is_in_dialog=false />
            <p class="speech" aria-live="polite" aria-atomic="true"><LoadedLater state part=speech /></p>
            <Sheet state />
        </main>
    }
}

/// The classes by which the style sheet dresses the console.
fn skin(state: &AppState) -> String {
    let (settings, round) = (state.settings(), state.activity().round());
    let switches = [
        (" left-handed", settings.left_handed),
        (" patterns", settings.patterns),
        (" wide", shown::is_wide(state)),
        (" versus", state.category().is_versus()),
        (" half-turn", settings.half_turn_button),
        (" calm", !settings.effects),
        (" muted", !settings.sound),
        (" racing", round.is_some_and(|round| round.is_contest())),
        (" playing", state.status() == Status::Watch && round.is_some_and(|round| round.is_running())),
    ];
    let mut classes = ["console ", state.category().rule_set.name(), " ", settings.shell.name()].concat();
    classes.extend(switches.iter().filter(|(_, is_on)| *is_on).map(|(class, _)| *class));
    classes + state.activity().venue().map_or("", |venue| venue.look().classes)
}

/// A CSS animation runs again only if its name changes, so each Drop takes the other of two classes.
fn lcd_class(state: &AppState) -> String {
    String::from(match state.controls().drops() {
        0 => "lcd",
        drops if drops % 2 == 0 => "lcd jolt-a",
        _ => "lcd jolt-b",
    })
}
