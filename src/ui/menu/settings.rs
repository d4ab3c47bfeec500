//! The settings, drawn from their table.

use leptos::prelude::*;
use strum::VariantArray;
use web_sys::HtmlInputElement;

use super::link::PageLink;
use crate::platform::page;
use crate::profile::{Form, Section, Setting, Settings, Value};
use crate::state::{AppState, Command, Page};
use crate::text::{self, Labelled, Lang, Text};
use crate::ui::state::{State, send};
use crate::ui::widgets::SettingList;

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
        state.show(form, move |lang, form| view! { <SettingRow lang setting form /> })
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

#[component]
fn SettingRow(lang: Lang, setting: Setting, form: Form) -> impl IntoView {
    let (label, value) = (lang.say(setting.label()), form.text());
    let set = move |value: String| send(Command::Set(setting, value));
    match form {
        Form::OneOf(..) => view! { <SettingList lang setting form /> }.into_any(),
        Form::Switch(is_on) => {
            let on_change = move |event| set(Form::Switch(event_target_checked(&event)).text());
            view! { <label class="setting">{label} <input type="checkbox" prop:checked=is_on on:change=on_change /></label> }
                .into_any()
        }
        Form::Number(_, range) if matches!(setting, Setting::Volume | Setting::Music) => {
            let (max, on_input) = (range.end().to_string(), move |event| set(event_target_value(&event)));
            view! { <label class="setting">{label} <input type="range" max=max prop:value=value on:input=on_input /></label> }
                .into_any()
        }
        Form::Number(_, range) => {
            let (min, max) = (range.start().to_string(), range.end().to_string());
            let on_change = move |event| take_number(&event_target(&event), setting);
            // As it is typed, so that a reload straight afterwards loses nothing.
            let on_input = move |event| {
                let typed = event_target_value(&event);
                typed.parse().is_ok_and(|number| range.contains(&number)).then(|| set(typed));
            };
            view! {
                <label class="setting">
                    {label} <input type="number" min=min max=max prop:value=value on:input=on_input on:change=on_change />
                </label>
            }
            .into_any()
        }
    }
}

/// An emptied box goes back to its default, and one out of range shows what was taken in its place.
fn take_number(input: &HtmlInputElement, setting: Setting) {
    let (number, mut tried) = (input.value_as_number(), Settings::default());
    let typed = if number.is_nan() { tried.text(setting) } else { (number as i64).to_string() };
    let _ = tried.value_mut(setting).read(&typed);
    input.set_value(&tried.text(setting));
    send(Command::Set(setting, typed));
}
