//! The menu: its tabs, and a file for each page.

mod coach;
mod controls;
mod data;
mod delete;
mod help;
mod records;
mod saved_games;
mod settings;

pub use saved_games::SavedGamesScreen;

use leptos::prelude::*;
use strum::VariantArray;

use super::state::{State, redrawn, send};
use crate::state::{AppState, Command, Page};
use crate::text::Lang;

#[component]
pub fn MenuScreen(state: State) -> impl IntoView {
    let current = |state: &AppState| Some(state.dialog()?.menu()?.page);
    let tabs = state.show(current, |lang, current| view! { <Tabs lang current /> });
    // A change of language leaves the page where it is, and so the focus on the list that changed it.
    let current = state.select(current);
    let page = redrawn(move || match current() {
        None => ().into_any(),
        Some(Page::Settings) => view! { <settings::SettingsPage state /> }.into_any(),
        Some(Page::Controls) => view! { <controls::ControlsPage state /> }.into_any(),
        Some(Page::Records) => view! { <records::RecordsPage state /> }.into_any(),
        Some(Page::Replays) => view! { <records::ReplaysPage state /> }.into_any(),
        Some(Page::Coach) => view! { <coach::CoachPage state /> }.into_any(),
        Some(Page::Data) => view! { <data::DataPage state /> }.into_any(),
        Some(Page::Help) => view! { <help::HelpPage state /> }.into_any(),
    });
    view! { {tabs} {page} }
}

#[component]
fn Tabs(lang: Lang, current: Option<Page>) -> impl IntoView {
    let tab = |&page: &Page| {
        let (aria_current, open) =
            ((current == Some(page)).then_some("page"), move |_| send(Command::Open(page)));
        view! { <button class="button" aria-current=aria_current on:click=open>{lang.say(page.title())}</button> }
    };
    view! { <nav class="tabs">{Page::VARIANTS.iter().map(tab).collect::<Vec<_>>()}</nav> }
}
