//! The settings, drawn from their table.

use std::sync::Arc;

use leptos::prelude::*;
use strum::VariantArray;

use super::link::PageLink;
use crate::platform::page;
use crate::state::{AppState, MenuCommand, Page};
use crate::text::{self, Text};
use crate::ui::state::{State, send};
use crate::ui::widgets::SettingRow;
use profile::{Section, Setting, Value};

const SECTIONS: [(Section, Text); 4] = [
    (Section::Look, text::LOOK),
    (Section::Sound, text::SOUND),
    (Section::Play, text::PLAYING),
    (Section::Modern, text::MODERN),
];

#[component]
pub fn SettingsPage(state: State) -> impl IntoView {
    // Each row by itself, so that a change in one leaves a number that is being typed in another alone.
    let row = |&setting: &Setting| {
        let form = move |state: &AppState| match setting {
            Setting::Language => state.language().form(),
            _ => state.settings().value(setting).form(),
        };
        state.show(form, move |lang, form| view! { <SettingRow lang setting form set=Arc::new(move |typed| send(MenuCommand::Set(setting, typed))) /> })
    };
    let is_of_use = |setting: &Setting| *setting != Setting::Vibration || page::can_vibrate();
    let section = |section| {
        Setting::VARIANTS
            .iter()
            .filter(|it| it.section() == section && is_of_use(it))
            .map(row)
            .collect::<Vec<_>>()
    };
    let sections = SECTIONS.map(|(it, title)| view! { <h3>{state.say(title)}</h3> {section(it)} });
    view! {
        <PageLink state page=Page::Controls about=text::CONTROLS_ABOUT />
        <PageLink state page=Page::Data about=text::DATA_IN_SHORT />
        {sections}
        <p class="aside">{state.say(text::FROM_NEXT_GAME)}</p>
    }
}
