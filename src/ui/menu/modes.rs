//! The choice of a mode, with the start level and lines.

use leptos::prelude::*;
use strum::VariantArray;

use crate::state::{AppState, MenuCommand};
use crate::text::{self, Labelled, Lang, Text};
use crate::ui::state::{State, send};
use crate::ui::widgets::SettingList;
use engine::Mode;
use profile::{Category, Setting, Table};

#[derive(Clone, PartialEq)]
struct Offered {
    mode: Mode,
    is_chosen: bool,
    best: Option<String>,
}

#[component]
pub fn ModesScreen(state: State) -> impl IntoView {
    let modes = |state: &AppState| {
        let chosen = state.settings().category();
        let offer = |&mode: &Mode| {
            let category = Category { mode, ..chosen };
            let best = state
                .profile()
                .records
                .best_figure(category, Table::Ranked)
                .map(|best| text::figure(category, best));
            Offered { mode, is_chosen: mode == chosen.mode, best }
        };
        Mode::VARIANTS.iter().map(offer).collect::<Vec<_>>()
    };
    let list = |setting| {
        state.show(
            move |state| state.settings().value(setting).form(),
            move |lang, form| view! { <SettingList lang setting form /> },
        )
    };
    view! {
        <div class="modes">
            {state.show(modes, |lang, modes| modes.into_iter().map(|offered| view! { <ModeButton lang offered /> }).collect::<Vec<_>>())}
        </div>
        <h3>{state.say(text::UNTIMED_START)}</h3>
        {[Setting::Level, Setting::Lines].map(list)}
    }
}

#[component]
fn ModeButton(lang: Lang, offered: Offered) -> impl IntoView {
    let Offered { mode, is_chosen, best } = offered;
    view! {
        <button class="choice leaves" aria-pressed=is_chosen.to_string() on:click=move |_| send(MenuCommand::ChooseMode(mode))>
            <strong>{lang.say(mode.label())}</strong>
            " "
            <small>{lang.say(Text::goal_of(mode))}</small>
            " "
            <span>{best.map(|best| lang.fill(text::BEST_SCORE, &[&best]))}</span>
        </button>
    }
}
