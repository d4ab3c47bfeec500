//! The console: all that is on the page whatever the screen, and the places in it where screens draw.
//!
//! The first game's listeners are all `:capture`. The usual kind brings Leptos's event delegation with it,
//! which is 2 KB that only later screens need.

mod buttons;
mod commentary;
mod dialog;
mod digits;
mod extras;
mod gestures;
mod loading;
mod notices;
mod pointers;
mod rival;
mod side;
mod ticker;

use buttons::Buttons;
use dialog::Dialog;
use extras::{Extra, extra};
use leptos::prelude::*;
use notices::NoticeList;
use profile::Named;
use side::SidePanel;
use ticker::Ticker;

use crate::app::signals::{APP, redrawn};
use crate::app::{AppState, Place, ScreenKind, Status, shown};
use crate::platform::{keyboard, page};
use crate::text::{self, Lang};
use crate::widgets::grid;

#[component]
pub fn Console() -> impl IntoView {
    APP.watch(AppState::lang, |lang| page::set_language(lang.tag()));
    // A screen reader passes the arrow keys on only while the focus is in an application.
    let is_by_ear = |state: &AppState| state.status() == Status::Fall && shown::is_by_ear(state);
    APP.watch(is_by_ear, |is_by_ear| _ = is_by_ear.then(keyboard::focus_field));
    gestures::follow();
    let status = APP.memo(|state| String::from(<&str>::from(state.status())));
    let reload = APP.memo(|state| String::from(<&str>::from(shown::when_reloadable(state))));
    // Before the game where it may start with "Ready".
    let callouts = |state: &AppState| {
        (state.round().is_some() || state.category().mode.is_timed()).then_some(Extra::Callouts)
    };
    let speech = |state: &AppState| match state.shown().kind() {
        ScreenKind::Result => Some(Extra::SpokenResult),
        _ => shown::is_listening(state).then_some(Extra::Speech),
    };
    view! {
        <main class=APP.memo(skin) data-status=status data-reload=reload>
            <h1 class="brand">{APP.say(text::TITLE)}</h1>
            <div class="screen">
                <div class=APP.memo(lcd_class) on:touchmove:capture=|event| gestures::prevent_fling(&event)>
                    <div class="field">
                        {grid(shown::field, matrix)} {extra(callouts)}
                        <div class="overlay">{slot(Place::Card)}</div> {slot(Place::Field)}
                    </div>
                    <SidePanel />
                    <div class=APP.memo(cover_class)>{slot(Place::Cover)}</div>
                </div>
                <Ticker />
            </div>
            <div class="deck">
                <Buttons />
                <div class="transport">{slot(Place::Deck)}</div>
            </div>
            <NoticeList is_in_dialog=false />
            <p class="speech" aria-live="polite" aria-atomic="true">
                {extra(speech)}
            </p>
            <Dialog />
        </main>
    }
}

/// Whatever the screen on the console, or the dialog, draws in this place.
fn slot(place: Place) -> AnyView {
    let view = APP.memo(move |state| match place {
        Place::Tabs | Place::Dialog => state.dialog()?.view(place),
        _ => state.shown().view(place),
    });
    redrawn(move || view().map_or(().into_any(), |view| view()))
}

fn matrix(lang: Lang, brim: AnyView, rows: AnyView) -> AnyView {
    view! {
        <div class="brim">{brim}</div>
        <div class="matrix" role="application" tabindex="0" aria-label=lang.say(text::FIELD)>
            {rows}
        </div>
    }
    .into_any()
}

/// The classes by which the style sheet dresses the console.
fn skin(state: &AppState) -> String {
    let (settings, round) = (state.context().settings(), state.round());
    let switches = [
        (" left-handed", settings.left_handed),
        (" patterns", settings.patterns),
        (" wide", shown::is_wide(state)),
        (" versus", state.category().is_versus()),
        (" half-turn", settings.rotate_180_button),
        (" calm", !settings.effects),
        (" muted", !settings.sound),
        (" racing", round.is_some_and(|round| round.is_contest())),
        (" playing", state.status() == Status::Watch && round.is_some_and(|round| round.is_running())),
    ];
    let mut classes = ["console ", state.category().rule_set.name(), " ", settings.shell.name()].concat();
    classes.extend(switches.iter().filter(|(_, is_on)| *is_on).map(|(class, _)| *class));
    classes + state.shown().classes()
}

/// A CSS animation runs again only if its name changes, so each hard drop takes the other of two classes.
fn lcd_class(state: &AppState) -> String {
    String::from(match state.context().controls.drops() {
        0 => "lcd",
        drops if drops % 2 == 0 => "lcd jolt-a",
        _ => "lcd jolt-b",
    })
}

fn cover_class(state: &AppState) -> String {
    String::from(match state.shown().view(Place::Cover) {
        Some(_) if state.shown().is_guarded(state.context().now) => "cover guarded",
        Some(_) => "cover",
        None => "",
    })
}
