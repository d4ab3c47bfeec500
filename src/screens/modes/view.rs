//! The choice of a mode, with the start level and lines.

use engine::Mode;
use leptos::prelude::*;
use profile::{Category, Setting, Table};
use strum::VariantArray;

use super::ChooseMode;
use crate::app::signals::{ScreenReader, send};
use crate::app::{Context, MakeView, Place, View};
use crate::screens::modes::Modes;
use crate::text::{self, Labelled, Lang, Text};
use crate::widgets::SettingList;

const SCREEN: ScreenReader<Modes> = ScreenReader::NEW;

impl View for Modes {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Dialog).then_some(modes)
    }
}

#[derive(Clone, PartialEq)]
struct Offered {
    mode: Mode,
    is_chosen: bool,
    best: Option<String>,
}

fn modes() -> AnyView {
    let modes = |_: &Modes, context: &Context| {
        let chosen = context.settings().category();
        let offer = |&mode: &Mode| {
            let category = Category { mode, ..chosen };
            let best = context
                .profile()
                .records
                .best_figure(category, Table::Ranked)
                .map(|best| text::figure(category, best));
            Offered { mode, is_chosen: mode == chosen.mode, best }
        };
        // The Daily is on the home screen's Today card. An address can still choose it.
        Mode::VARIANTS
            .iter()
            .filter(|&&mode| mode != Mode::Daily || chosen.mode == mode)
            .map(offer)
            .collect::<Vec<_>>()
    };
    let list = |setting| {
        SCREEN.show(
            move |_, context| context.settings().value(setting).form(),
            move |lang, form| view! { <SettingList lang setting form /> },
        )
    };
    view! {
        <div class="modes">
            {SCREEN
                .show(
                    modes,
                    |lang, modes| {
                        modes
                            .into_iter()
                            .map(|offered| view! { <ModeButton lang offered /> })
                            .collect::<Vec<_>>()
                    },
                )}
        </div>
        <h3>{SCREEN.say(text::UNTIMED_START)}</h3>
        {[Setting::Level, Setting::Lines].map(list)}
    }
    .into_any()
}

#[component]
fn ModeButton(lang: Lang, offered: Offered) -> impl IntoView {
    let Offered { mode, is_chosen, best } = offered;
    view! {
        <button
            class="choice leaves"
            aria-pressed=is_chosen.to_string()
            on:click=move |_| send(ChooseMode(mode))
        >
            <strong>{lang.say(mode.label())}</strong>
            " "
            <small>{lang.say(Text::goal_of(mode))}</small>
            " "
            <span>{best.map(|best| lang.fill(text::BEST_SCORE, &[&best]))}</span>
        </button>
    }
}
