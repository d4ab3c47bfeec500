//! The menu: its tabs, and a file for each page.

mod chart;
mod coach;
mod controls;
mod data;
mod help;
mod link;
mod modes;
mod records;
mod results;
mod saved_games;
mod settings;

pub use modes::ModesScreen;
pub use saved_games::SavedGamesScreen;

use leptos::prelude::*;

use super::state::{State, redrawn, send};
use super::widgets::SendButton;
use crate::state::{AppState, Command, Page};
use crate::text::{self, Lang};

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
        Some(Page::Replays) => view! { <results::ReplaysPage state /> }.into_any(),
        Some(Page::Coach) => view! { <coach::CoachPage state /> }.into_any(),
        Some(Page::Data) => view! { <data::DataPage state /> }.into_any(),
        Some(Page::Help) => view! { <help::HelpPage state /> }.into_any(),
    });
    view! { {tabs} {page} }
}

#[component]
fn Tabs(lang: Lang, current: Option<Page>) -> impl IntoView {
    let tab = |page: Page| {
        let aria_current = (current.map(Page::tab) == Some(page)).then_some("page");
        let open = move |_| send(Command::Open(page));
        view! { <button class="tab" aria-current=aria_current on:click=open>{lang.say(page.title())}</button> }
    };
    let back = current.filter(|&page| page != page.tab()).map(Page::tab).map(|tab| {
        view! { <SendButton class="back" label=lang.fill(text::BACK_TO, &[lang.say(tab.title())]) sends=Command::Open(tab) /> }
    });
    view! { <nav class="tabs">{Page::TABS.map(tab)}</nav> {back} }
}
