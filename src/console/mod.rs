//! The console: all that is on the page whatever the screen, and the places in it where screens draw.
//!
//! The first game's listeners are all `:capture`. The usual kind brings Leptos's event delegation with it,
//! which is 2 KB that only later screens need.

mod buttons;
mod classic;
mod commentary;
mod dialog;
mod digits;
mod extras;
mod gestures;
mod layout;
mod loading;
mod notices;
mod pieces;
mod pointers;
mod readouts;
mod rival;
mod side;
mod ticker;

use buttons::Buttons;
use dialog::Dialog;
use extras::{Extra, extra};
use leptos::prelude::*;
use notices::NoticeList;
use side::SidePanel;
use ticker::Ticker;

use crate::app::signals::{APP, redrawn};
use crate::app::{AppState, Place, ScreenKind, Status, shown};
use crate::platform::{keyboard, page};
use crate::text;
use crate::widgets::grid;

#[component]
pub fn Console() -> impl IntoView {
    APP.watch(AppState::lang, |lang| page::set_language(lang.about().tag));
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
    let is_field_hidden = APP.memo(|state| layout::Layout::of(state).hides_field().then_some(""));
    view! {
        <main
            class=APP.memo(layout::classes)
            data-status=status
            data-reload=reload
            prop:style=APP.memo(layout::room_for_buttons)
        >
            <div class="device" on:touchmove:capture=|event| gestures::prevent_fling(&event)>
                <h1 class="brand">{APP.say(text::TITLE)}</h1>
                <div class="screen">
                    <div class=APP.memo(lcd_class)>
                        <div class="field" inert=is_field_hidden>
                            {grid(shown::field, matrix)}
                            {extra(callouts)}
                            <div class="overlay">{slot(Place::Card)}</div>
                            {slot(Place::Field)}
                        </div>
                        <SidePanel />
                        <div class="cover">{slot(Place::Cover)}</div>
                    </div>
                    <Ticker />
                </div>
                <div class="panel">{slot(Place::Panel)}</div>
                <div class="deck">
                    <Buttons />
                </div>
                <NoticeList is_in_dialog=false />
            </div>
            <div class=APP.memo(page_class)>{slot(Place::Page)}</div>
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

fn matrix(brim: AnyView, rows: AnyView) -> AnyView {
    view! {
        <div class="brim">{brim}</div>
        <div class="matrix" role="application" tabindex="0" aria-label=APP.say(text::FIELD)>
            {rows}
        </div>
    }
    .into_any()
}

/// A CSS animation runs again only if its name changes, so each hard drop takes the other of two classes.
fn lcd_class(state: &AppState) -> String {
    String::from(match state.context().controls.drops() {
        0 => "lcd",
        drops if drops % 2 == 0 => "lcd jolt-a",
        _ => "lcd jolt-b",
    })
}

fn page_class(state: &AppState) -> String {
    String::from(if state.shown().is_guarded(state.context().now) { "page guarded" } else { "page" })
}
