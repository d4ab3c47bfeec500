//! What an export holds, and what importing it will do, for the player to choose from.

use leptos::prelude::*;
use profile::Settings;
use profile::store::{ImportReport, Obstacle, Selection};

use super::ImportMessage;
use crate::app::signals::{ScreenReader, send};
use crate::app::{Command, Context, MakeView, Place, View};
use crate::screens::import::Import;
use crate::text::{self, Described, Labelled, Lang, Text};
use crate::widgets::SendButton;

const SCREEN: ScreenReader<Import> = ScreenReader::NEW;

impl View for Import {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Dialog).then_some(import)
    }
}

/// Something that can be taken or left.
#[derive(Clone, PartialEq)]
struct ImportChoice {
    label: String,
    note: String,
    is_chosen: bool,
    /// The selection with this one switched.
    otherwise: Selection,
}

#[derive(Clone, PartialEq)]
struct Form {
    portions: Vec<ImportChoice>,
    consequences: Vec<String>,
    obstacle: Option<Obstacle>,
}

impl Form {
    fn of(import: &Import, context: &Context) -> Self {
        let (lang, report) = (context.lang(), &import.report);
        let portions = portions(
            import,
            &differences(context.settings(), &context.settings().after_import(&import.export.settings)),
            lang,
        );
        Self { portions, consequences: consequences(report, lang), obstacle: report.obstacle }
    }
}

fn differences(own: &Settings, other: &Settings) -> Vec<Text> {
    let keys = (!own.bindings.acts_like(&other.bindings)).then_some(text::CONTROLS);
    let seats = (!own.has_same_seats(other)).then_some(text::TWO_PLAYERS);
    own.differences(other).map(Labelled::label).chain(keys).chain(seats).collect()
}

fn portions(
    Import { export, selection, report }: &Import,
    changes: &[Text],
    lang: Lang,
) -> Vec<ImportChoice> {
    let portion = |label: String, notes: Vec<String>, switch: fn(&mut Selection) -> &mut bool| {
        let mut otherwise = *selection;
        let is_chosen = *switch(&mut otherwise);
        *switch(&mut otherwise) = !is_chosen;
        ImportChoice { label, note: notes.join("\n"), is_chosen, otherwise }
    };
    let say = |words| String::from(lang.say(words));
    let counts = [export.records.entries().len(), export.replays.len()].map(|count| count.to_string());
    let games: Vec<_> = export.games().map(|game| game.summary.name(lang)).collect();
    let replaced = match changes.iter().map(|&label| lang.say(label)).collect::<Vec<_>>() {
        labels if labels.is_empty() => say(text::SAME_AS_YOURS),
        labels => lang.fill(text::REPLACES_YOURS, &[&labels.join(", ")]),
    };
    let deleted = counted(
        lang,
        [(text::DELETED_HERE, report.deleted_here), (text::DELETED_THERE, report.deleted_there)],
    );

    let mut portions = vec![
        portion(
            lang.fill(text::IMPORT_RECORDS, &[&counts[0], &counts[1]]),
            vec![say(text::ADDED_TO_YOURS), say(text::WITH_PROGRESS)],
            |it| &mut it.records,
        ),
        portion(
            lang.count(text::IMPORT_GAMES, games.len() as u64),
            [games, vec![say(text::ADDED_TO_YOURS)]].concat(),
            |it| &mut it.games,
        ),
    ];
    if !export.drawings.is_empty() {
        let label = lang.count(text::IMPORT_DRAWINGS, export.drawings.len() as u64);
        portions.push(portion(label, vec![say(text::ADDED_TO_YOURS)], |it| &mut it.drawings));
    }
    portions.push(portion(say(text::IMPORT_SETTINGS), vec![replaced], |it| &mut it.settings));
    if !deleted.is_empty() {
        portions.push(portion(say(text::BRING_BACK), deleted, |it| &mut it.deleted));
    }
    portions
}

fn consequences(report: &ImportReport, lang: Lang) -> Vec<String> {
    let mut said = counted(
        lang,
        [
            (text::GAMES_PLAYED_ON, report.games_played_on),
            (text::RESULTS_AGE_OUT, report.results_aged_out),
            (text::REPLAYS_AGE_OUT, report.replays_aged_out),
            (text::RESULTS_LEFT_OUT, report.results_left_out),
            (text::REPLAYS_LEFT_OUT, report.replays_left_out),
        ],
    );
    let names: Vec<_> = report.games_left_out.iter().map(|game| game.name(lang)).collect();
    said.extend((!names.is_empty()).then(|| lang.fill(text::GAMES_LEFT_OUT, &[&names.join("; ")])));
    said
}

/// The sentences whose number is not 0.
fn counted(lang: Lang, sentences: impl IntoIterator<Item = (Text, usize)>) -> Vec<String> {
    sentences
        .into_iter()
        .filter(|it| it.1 > 0)
        .map(|(words, count)| lang.count(words, count as u64))
        .collect()
}

fn import() -> AnyView {
    SCREEN.show(Form::of, |lang, form| view! { <ImportForm lang form /> })
}

#[component]
fn ImportForm(lang: Lang, form: Form) -> impl IntoView {
    let Form { portions, consequences, obstacle } = form;
    let portion = |ImportChoice { label, note, is_chosen, otherwise }| {
        view! {
            <label class="portion">
                <input
                    type="checkbox"
                    prop:checked=is_chosen
                    on:change=move |_| send(ImportMessage::Choose(otherwise))
                />
                <strong>{label}</strong>
                <small>{note}</small>
            </label>
        }
    };
    let warnings = match obstacle {
        Some(Obstacle::NoRoom) => vec![lang.say(text::NO_ROOM_TO_IMPORT).into()],
        Some(Obstacle::NewerData) => vec![lang.say(text::NEWER_THAN_IMPORT).into()],
        None => consequences,
    };
    view! {
        <p>{lang.say(text::FILE_HOLDS)}</p>
        {portions.into_iter().map(portion).collect::<Vec<_>>()}
        <div class="consequences" role="status">
            {warnings.into_iter().map(|words: String| view! { <p>{words}</p> }).collect::<Vec<_>>()}
        </div>
        <div class="offers">
            <button class="button main" disabled=obstacle.is_some() on:click=|_| send(ImportMessage::Import)>
                {lang.say(text::IMPORT_TITLE)}
            </button>
            <SendButton label=lang.say(text::CANCEL) sends=Command::CloseDialog />
        </div>
    }
}
