//! The settings, drawn from their table.

mod controls;
mod data;

use std::sync::Arc;

use leptos::prelude::*;
use profile::{Section, Setting, Value};
use strum::VariantArray;

use crate::app::signals::{ScreenReader, send};
use crate::app::{Command, Context, MakeView, Page, Place, View};
use crate::platform::page;
use crate::screens::settings::SettingsPage;
use crate::text::{self, Text};
use crate::widgets::{PageLink, SettingRow, menu_tabs};

const SCREEN: ScreenReader<SettingsPage> = ScreenReader::NEW;

impl View for SettingsPage {
    fn view(&self, place: Place) -> Option<MakeView> {
        Some(match place {
            Place::Tabs => menu_tabs,
            Place::Dialog if self.page == Page::Controls => controls::controls,
            Place::Dialog if self.page == Page::Data => data::data,
            Place::Dialog => settings,
            _ => return None,
        })
    }
}

const SECTIONS: [(Section, Text); 4] = [
    (Section::Look, text::LOOK),
    (Section::Sound, text::SOUND),
    (Section::Play, text::PLAYING),
    (Section::Modern, text::MODERN),
];

fn settings() -> AnyView {
    // Each row by itself, so that a change in one leaves a number that is being typed in another alone.
    let row = |&setting: &Setting| {
        let form = move |_: &SettingsPage, context: &Context| match setting {
            Setting::Language => context.language().form(),
            _ => context.settings().value(setting).form(),
        };
        SCREEN.show(form, move |lang, form| view! { <SettingRow lang setting form set=Arc::new(move |typed| send(Command::Set(setting, typed))) /> })
    };
    let is_of_use = |setting: &Setting| *setting != Setting::Vibration || page::can_vibrate();
    let section = |section| {
        Setting::VARIANTS
            .iter()
            .filter(|it| it.section() == section && is_of_use(it))
            .map(row)
            .collect::<Vec<_>>()
    };
    let sections = SECTIONS.map(|(it, title)| {
        view! {
            <h3>{SCREEN.say(title)}</h3>
            {section(it)}
        }
    });
    view! {
        <PageLink page=Page::Controls about=text::CONTROLS_ABOUT />
        <PageLink page=Page::Data about=text::DATA_IN_SHORT />
        {sections}
        <p class="aside">{SCREEN.say(text::FROM_NEXT_GAME)}</p>
    }
    .into_any()
}
