//! What covers the field while no game runs on it.

use leptos::prelude::*;

use crate::input::Action;
use crate::state::{AppState, Command, Status};
use crate::text::{self, Lang};
use crate::ui::home::Home;
use crate::ui::parts::{LoadedLater, Part};
use crate::ui::state::State;
use crate::ui::widgets::SendButton;

#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Home,
    Opening,
    /// With the seconds that a countdown has left.
    Pause(Option<u64>),
}

impl Cover {
    fn of(state: &AppState) -> Option<Self> {
        match state.status() {
            _ if state.is_opening() => Some(Cover::Opening),
            Status::Ready => Some(Cover::Home),
            Status::Paused => Some(Cover::Pause(state.activity().round()?.phase().seconds_left(state.now()))),
            Status::Fall | Status::Over | Status::Watch => None,
        }
    }
}

#[component]
pub fn Overlay(state: State) -> impl IntoView {
    // From the start of the curtain, so that it has come by the end.
    let result = |state: &AppState| state.activity().finished().map(|_| Part::Result);
    let covering = state.show(Cover::of, move |lang, cover| match cover {
        None => ().into_any(),
        Some(Cover::Home) => view! { <Home state /> }.into_any(),
        Some(Cover::Opening) => view! { <p class="card">{lang.say(text::LOADING)}</p> }.into_any(),
        Some(Cover::Pause(countdown)) => view! { <PauseCard lang countdown /> }.into_any(),
    });
    view! { <div class="overlay">{covering} <LoadedLater state part=result /></div> }
}

#[component]
fn PauseCard(lang: Lang, countdown: Option<u64>) -> impl IntoView {
    let note = lang.say(if countdown.is_some() { text::COUNTDOWN_CANCEL } else { text::PAUSED });
    view! {
        <p class=if countdown.is_some() { "card countdown" } else { "card" }>
            <strong>{countdown.map(|seconds| seconds.to_string()).unwrap_or_default()}</strong>
            {note}
        </p>
        <div class="tray">
            <SendButton label=lang.say(text::SHARE) action="share" sends=Command::Tap(Action::Share) />
        </div>
    }
}
