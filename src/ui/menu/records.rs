//! The best ten with their chart, and the last runs.

use std::sync::Arc;

use leptos::prelude::*;

use super::delete::DeleteButton;
use crate::display::Plot;
use crate::engine::Mode;
use crate::profile::{Category, Entry};
use crate::state::{AppState, MenuCommand};
use crate::text::{self, Labelled, Lang, Text};
use crate::ui::state::{State, send};
use crate::ui::widgets::{AreaPlot, FilePicker, List, SendButton};

#[derive(Clone, PartialEq)]
struct Listed {
    entry: Entry,
    day: u32,
    has_replay: bool,
}

impl Listed {
    fn of(state: &AppState, entry: &Entry) -> Self {
        Self {
            entry: *entry,
            day: state.host().local_day(entry.when),
            has_replay: state.store().has_replay(entry),
        }
    }
}

#[derive(Clone, PartialEq)]
struct Table {
    category: Category,
    best: Option<u64>,
    streak: u32,
    history: Vec<u64>,
    top: Vec<Listed>,
}

#[component]
pub fn RecordsPage(state: State) -> impl IntoView {
    let table = |state: &AppState| {
        let (category, records) = (state.dialog()?.menu()?.category, &state.profile().records);
        Some(Table {
            category,
            best: records.best_figure(category),
            streak: records.streak(state.host().today()),
            history: records.history(category).into_iter().filter_map(Entry::figure).collect(),
            top: records.top(category).into_iter().map(|entry| Listed::of(state, entry)).collect(),
        })
    };
    state.show(table, |lang, table| table.map(|table| view! { <BestTen lang table /> }))
}

#[component]
fn BestTen(lang: Lang, table: Table) -> impl IntoView {
    let Table { category, best, streak, history, top } = table;
    let row = |(place, listed): (usize, Listed)| {
        let title = format!("{}. {}", place + 1, figure(&listed.entry));
        view! { <ResultRow lang title listed /> }
    };
    view! {
        {picker(lang, text::RULES, category.rule_set, move |rule_set| Category { rule_set, ..category })}
        {picker(lang, text::MODE, category.mode, move |mode| Category { mode, ..category })}
        <p class="row"><strong>{lang.say(text::BEST_TIME)}</strong><span>{best.map_or("–".into(), |best| category.write(best))}</span></p>
        {(category.mode == Mode::Daily).then(|| view! { <p class="row">{lang.count(text::STREAK, streak)}</p> })}
        {history.is_empty().then(|| view! { <p class="aside">{lang.say(text::NO_RECORDS)}</p> })}
        {(history.len() > 1).then(|| view! { <Chart lang category history /> })}
        <ol class="rows">{top.into_iter().enumerate().map(row).collect::<Vec<_>>()}</ol>
    }
}

fn picker<T: Labelled + 'static>(
    lang: Lang,
    label: Text,
    chosen: T,
    category_of: impl Fn(T) -> Category + Send + Sync + 'static,
) -> impl IntoView {
    let options = T::VARIANTS.iter().map(|it| (it.name().into(), lang.say(it.label()).into())).collect();
    let on_choice = Arc::new(move |name: String| {
        T::named(&name).into_iter().for_each(|chosen| send(MenuCommand::ShowRecords(category_of(chosen))));
    });
    view! { <List label=lang.say(label) options chosen=chosen.name().into() on_choice /> }
}

#[component]
fn Chart(lang: Lang, category: Category, history: Vec<u64>) -> impl IntoView {
    let (low, high) = history.iter().fold((u64::MAX, 0), |(low, high), &it| (low.min(it), high.max(it)));
    let height = |&figure: &u64| 15 + ((figure - low).saturating_mul(75) / (high - low).max(1)) as u32;
    let points = Plot::spread(history.iter().map(height));
    let label = lang.fill(text::RESULT_PLOT, &[&category.write(low), &category.write(high)]);
    view! {
        <AreaPlot plot=Plot::new(&points, &points) label=label.clone() />
        <p class="aside" aria-hidden="true">{label}</p>
    }
}

#[component]
pub fn ReplaysPage(state: State) -> impl IntoView {
    let recent = |state: &AppState| {
        state
            .profile()
            .records
            .recent()
            .iter()
            .rev()
            .map(|entry| Listed::of(state, entry))
            .collect::<Vec<_>>()
    };
    state.show(recent, |lang, recent| {
        let row = |listed: Listed| {
            let title = [listed.entry.category.name(lang), figure(&listed.entry)].join(" · ");
            view! { <ResultRow lang title listed /> }
        };
        view! {
            <FilePicker lang label=text::OPEN_RUN />
            <p class="aside">{lang.say(if recent.is_empty() { text::NO_REPLAYS } else { text::OR_DROP_FILE })}</p>
            <ul class="rows">{recent.into_iter().map(row).collect::<Vec<_>>()}</ul>
        }
    })
}

#[component]
fn ResultRow(lang: Lang, title: String, listed: Listed) -> impl IntoView {
    let Listed { entry, day, has_replay } = listed;
    let mut note = lang.fill(
        text::RESULT_NOTE,
        &[&text::date(day), &entry.tally.lines.to_string(), &text::clock(entry.time, 0)],
    );
    if !entry.marks.is_empty() {
        note = [note, text::mark_names(entry.marks, lang)].join(" · ");
    }
    if entry.figure().is_none() {
        note = [&note, lang.say(text::NOT_FINISHED)].join(" · ");
    }
    let button = |label: Text, sends| {
        view! { <SendButton label=lang.say(label) name=[lang.say(label), &title].join(" ") sends /> }
    };
    let buttons = has_replay.then(|| {
        [button(text::WATCH, MenuCommand::Watch(entry.id)), button(text::RACE, MenuCommand::Race(entry.id))]
    });
    view! {
        <li class="result">
            <div><strong>{title.clone()}</strong><small>{note}</small></div>
            {buttons}
            <DeleteButton lang subject=title.clone() sends=MenuCommand::DeleteResult(entry.id) />
        </li>
    }
}

fn figure(entry: &Entry) -> String {
    entry.figure().map_or(entry.tally.score.to_string(), |it| entry.category.write(it))
}
