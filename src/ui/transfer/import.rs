//! What an export holds, for the player to choose from.

use leptos::prelude::*;
use strum::VariantArray;

use crate::profile::{Section, Setting, Settings};
use crate::state::{AppState, Command, Dialog, Selection, TransferCommand};
use crate::store::Export;
use crate::text::{self, Labelled, Lang};
use crate::ui::state::{State, send};
use crate::ui::widgets::SendButton;

#[derive(Clone, PartialEq)]
struct Contents {
    results: usize,
    replays: usize,
    games: Vec<String>,
    has_drawing: bool,
    /// The labels of the player's settings that the file would change.
    changes: Vec<&'static str>,
    has_own_settings: bool,
}

impl Contents {
    fn of(export: &Export, own: &Settings, lang: Lang) -> Self {
        Self {
            results: export.records.entries().len(),
            replays: export.replays.len(),
            games: export.games().map(|game| game.summary.name(lang)).collect(),
            has_drawing: export.drawing.is_some(),
            changes: differences(own, &export.settings, lang),
            has_own_settings: !differences(own, &Settings::default(), lang).is_empty(),
        }
    }
}

/// The choice of the next game changes all the time, and is no loss.
fn differences(one: &Settings, other: &Settings, lang: Lang) -> Vec<&'static str> {
    let differs = |setting: &&Setting| {
        setting.section() != Section::NextGame && one.text(**setting) != other.text(**setting)
    };
    let keys = (!one.bindings.acts_like(&other.bindings)).then_some(text::CONTROLS);
    Setting::VARIANTS
        .iter()
        .filter(differs)
        .map(|setting| setting.label())
        .chain(keys)
        .chain((!one.has_same_seats(other)).then_some(text::TWO_PLAYERS))
        .map(|label| lang.say(label))
        .collect()
}

#[component]
pub fn ImportScreen(state: State) -> impl IntoView {
    let contents = |state: &AppState| match state.dialog() {
        Some(Dialog::Import(export)) => Some(Contents::of(export, state.settings(), state.lang())),
        _ => None,
    };
    state.show(contents, |lang, contents| contents.map(|contents| view! { <ImportForm lang contents /> }))
}

#[component]
fn ImportForm(lang: Lang, contents: Contents) -> impl IntoView {
    let Contents { results, replays, games: names, has_drawing, changes, has_own_settings } = contents;
    // Only the settings replace anything, so they are left out for a player who has made their own.
    let [records, games, settings] = [true, true, !has_own_settings].map(RwSignal::new);
    let import = move |_| {
        let [records, games, settings] = [records, games, settings].map(|it| it.get_untracked());
        send(TransferCommand::Import(Selection { records, games, settings }));
    };
    let added = lang.say(text::ADDED_TO_YOURS);
    let drawing = if has_drawing { lang.say(text::WITH_DRAWING) } else { "" };
    let listed = [names.join("\n").as_str(), added, drawing].join("\n").trim().to_string();
    let replaced = match changes.is_empty() {
        true => lang.say(text::SAME_AS_YOURS).into(),
        false => lang.fill(text::REPLACES_YOURS, &[&changes.join(", ")]),
    };
    view! {
        <p>{lang.say(text::FILE_HOLDS)}</p>
        <Portion is_chosen=records label=lang.fill(text::IMPORT_RECORDS, &[&results.to_string(), &replays.to_string()]) note=[added, lang.say(text::WITH_PROGRESS)].join("\n") />
        <Portion
            is_chosen=games
            label=lang.count(text::IMPORT_GAMES, names.len() as u64)
            note=listed
        />
        <Portion is_chosen=settings label=lang.say(text::IMPORT_SETTINGS).into() note=replaced />
        <div class="offers">
            <button class="button main" on:click=import>{lang.say(text::IMPORT_TITLE)}</button>
            <SendButton label=lang.say(text::CANCEL) sends=Command::CloseDialog />
        </div>
    }
}

#[component]
fn Portion(is_chosen: RwSignal<bool>, label: String, note: String) -> impl IntoView {
    view! {
        <label class="portion">
            <input type="checkbox" prop:checked=is_chosen on:change=move |event| is_chosen.set(event_target_checked(&event)) />
            <strong>{label}</strong>
            <small>{note}</small>
        </label>
    }
}
