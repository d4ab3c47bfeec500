//! What covers the field, or the whole LCD, while no game runs on it.

use leptos::prelude::*;

use super::pause::{PauseCard, Paused};
use crate::platform::keyboard;
use crate::state::{Activity, AppState};
use crate::text;
use crate::ui::home::Home;
use crate::ui::parts::{LoadedLater, Part, Place};
use crate::ui::state::{State, redrawn};

#[derive(Clone, Copy, PartialEq)]
enum OverField {
    Opening,
    Pause(Paused),
}

impl OverField {
    fn of(state: &AppState) -> Option<Self> {
        match state.activity() {
            _ if state.is_opening() => Some(OverField::Opening),
            Activity::Playing(round) if !round.is_running() => {
                Some(OverField::Pause(Paused::of(round, state.now())))
            }
            _ => None,
        }
    }
}

#[component]
pub fn Overlay(state: State) -> impl IntoView {
    let covering = state.show(OverField::of, |lang, over| match over {
        None => ().into_any(),
        Some(OverField::Opening) => view! { <p class="card">{lang.say(text::LOADING)}</p> }.into_any(),
        Some(OverField::Pause(paused)) => view! { <PauseCard lang paused /> }.into_any(),
    });
    // So that Enter resumes, and Quit is two Tabs away.
    state.watch(
        |state| matches!(state.activity(), Activity::Playing(round) if round.is_paused_by_player()),
        move |is_paused| {
            if is_paused && state.read(|state| state.dialog().is_none()) {
                keyboard::offer_focus(".pause .main");
            }
        },
    );
    view! { <div class="overlay">{covering}</div> }
}

#[component]
pub fn Cover(state: State) -> impl IntoView {
    // A result from the start of the curtain, so that it has come by the end.
    let part = |state: &AppState| match state.activity() {
        _ if state.awaits_versus() => Some(Part::Lobby),
        Activity::Lobby(_) => Some(Part::Lobby),
        Activity::Result(finished) if finished.round.is_match() => Some(Part::MatchResult),
        Activity::Result(_) => Some(Part::Result),
        Activity::Challenged(_) => Some(Part::Challenge),
        _ => Part::of_venue(state, Place::Cover),
    };
    let class = |state: &AppState| {
        String::from(match state.activity() {
            Activity::Result(finished) if finished.is_guarded(state.now()) => "cover guarded",
            _ if state.awaits_versus() => "cover",
            Activity::Home if state.is_opening() => "",
            Activity::Home | Activity::Lobby(_) | Activity::Result(_) | Activity::Challenged(_) => "cover",
            Activity::Visiting(stay) if stay.venue.look().has_cover => "cover",
            _ => "",
        })
    };
    let is_at_home =
        state.number(|state| (matches!(state.activity(), Activity::Home) && !state.is_opening()).into());
    let home =
        redrawn(
            move || if is_at_home.get() > 0 { view! { <Home state /> }.into_any() } else { ().into_any() },
        );
    view! { <div class=state.text(class)>{home} <LoadedLater state part /></div> }
}
