//! The whole page: the console, and what stands around it.

use leptos::prelude::*;

use super::blocks::Panel;
use super::deck::Deck;
use super::field::Field;
use super::sheet::Sheet;
use super::{State, watch};
use crate::platform::page;
use crate::screens::{self, Scope};
use crate::state::AppState;
use crate::text::TITLE;

#[component]
pub fn Console(state: State) -> impl IntoView {
    watch(state.text(|state| state.lang().tag().into()), Box::new(page::set_language));
    let status =
        |state: &AppState| ["ready", "fall", "paused", "over", "watch"][state.status() as usize].into();
    // A modal dialog makes the rest of the page inert, so the notices move into it.
    let notices =
        |state: &AppState| if state.dialog.is_none() { screens::notices(state) } else { Vec::new() };

    let lcd = state.within(Scope::Lcd);

    view! {
        <main class=state.text(screens::skin) data-status=state.text(status)>
            <h1 class="brand">{state.text(|state| state.lang().say(TITLE).into())}</h1>
            <div class="screen">
                <div class=lcd.text(|state| screens::jolt(state).into())>
                    <Field state />
                    <div class="side">
                        <Panel state=lcd class="readouts" screen=screens::readouts />
                        <Panel state=lcd class="pieces" screen=screens::pieces />
                        <div class="lamps"></div>
                    </div>
                </div>
                <Panel state=lcd class="ticker" screen=screens::ticker />
            </div>
            <Deck state />
            <Panel state class="legend" screen=screens::legend />
            <Panel state class="notices" role="alert" screen=notices />
            <p class="speech" aria-live="polite" aria-atomic="true">{state.within(Scope::Field).text(screens::speech)}</p>
            <Sheet state />
        </main>
    }
}
