//! The best ten with their chart, and the lifetime totals.

mod chart;
mod results;
mod weeks;

use std::sync::Arc;

use chart::Chart;
use engine::{RuleSet, StartLevel};
use leptos::prelude::*;
use profile::{Category, Entry, Medal, Sums, Table, Totals};
use results::{Listed, ResultRow, figure};
use strum::VariantArray;
use weeks::Weeks;

use super::RecordsMessage;
use crate::app::signals::{ScreenReader, send};
use crate::app::{Context, MakeView, Page, Place, View};
use crate::screens::records::RecordsPage;
use crate::text::{self, Labelled, Lang, Text};
use crate::widgets::{List, MedalBadge, PageLink, level_options, menu_tabs};

const SCREEN: ScreenReader<RecordsPage> = ScreenReader::NEW;

impl View for RecordsPage {
    fn view(&self, place: Place) -> Option<MakeView> {
        Some(match place {
            Place::Tabs => menu_tabs,
            Place::Dialog if self.page == Page::Replays => results::replays,
            Place::Dialog => records,
            _ => return None,
        })
    }
}

#[derive(Clone, PartialEq)]
struct Tables {
    category: Category,
    best: Option<u64>,
    weeks: Vec<(u32, Sums)>,
    /// Each result's day and figure, oldest first.
    history: Vec<(u32, u64)>,
    top: Vec<Listed>,
    with_known_pieces: Vec<Listed>,
}

fn records() -> AnyView {
    let table = |page: &RecordsPage, context: &Context| {
        let (category, records) = (page.category, &context.profile().records);
        let point = |entry: &Entry| Some((context.host.local_day(entry.when), entry.figure()?));
        let top = |table| {
            records.top(category, table).into_iter().map(|entry| Listed::of(context, entry)).collect()
        };
        Tables {
            category,
            best: records.best_figure(category, Table::Ranked),
            weeks: page.history.weeks(category),
            history: records.history(category).into_iter().filter_map(point).collect(),
            top: top(Table::Ranked),
            with_known_pieces: top(Table::KnownPieces),
        }
    };
    view! {
        <PageLink page=Page::Replays about=text::REPLAYS_ABOUT />
        {SCREEN.show(table, |lang, table| view! { <BestTen lang table /> })}
        {SCREEN
            .show(
                |_, context| context.profile().totals.sum(),
                |lang, totals| view! { <Lifetime lang totals /> },
            )}
    }
    .into_any()
}

#[component]
fn BestTen(lang: Lang, table: Tables) -> impl IntoView {
    let Tables { category, best, weeks, history, top, with_known_pieces } = table;
    let medal = |(medal, figure): (Medal, u64)| {
        let is_earned = best.and_then(|best| category.medal_for(best)) >= Some(medal);
        let said = if is_earned { text::MEDAL_WON_AT } else { text::MEDAL_AT };
        let words = lang.fill(said, &[lang.say(medal.label()), &text::medal_figure(category, figure)]);
        view! { <MedalBadge medal is_earned words /> }
    };
    let Category { rule_set, mode, .. } = category;
    let modes: Vec<_> = rule_set.latest().modes().collect();
    let with_rules = move |chosen: RuleSet| Category::new(chosen, chosen.latest().mode_or_marathon(mode));
    let row = |listed: Listed| view! { <ResultRow lang title=figure(&listed.entry, lang) listed /> };
    view! {
        <div class="pickers">
            {picker(lang, text::RULES, rule_set, RuleSet::VARIANTS, with_rules)}
            {picker(lang, text::MODE, mode, &modes, move |mode| Category::new(rule_set, mode))}
            {category.start().map(|start| start_picker(lang, category, start))}
        </div>
        <p class="row best">
            <strong>{lang.say(text::BEST_TIME)}</strong>
            <span>{best.map_or("–".into(), |best| text::figure(category, best, lang))}</span>
        </p>
        <div class="medals">{category.medals().into_iter().map(medal).collect::<Vec<_>>()}</div>
        {top.is_empty().then(|| view! { <p class="aside">{lang.say(text::NO_RECORDS)}</p> })}
        {(!weeks.is_empty()).then(|| view! { <Weeks lang category weeks /> })}
        {(history.len() > 1)
            .then(|| {
                view! {
                    <h3>{lang.say(text::RESULTS_SO_FAR)}</h3>
                    <Chart lang category history />
                }
            })}
        {(!top.is_empty()).then(|| view! { <h3>{lang.say(text::BEST_TEN)}</h3> })}
        <ol class="rows ranking">{top.into_iter().map(row).collect::<Vec<_>>()}</ol>
        {(!with_known_pieces.is_empty())
            .then(|| {
                view! {
                    <h3>{lang.say(text::KNOWN_PIECES)}</h3>
                    <ol class="rows ranking">{with_known_pieces.into_iter().map(row).collect::<Vec<_>>()}</ol>
                }
            })}
    }
}

fn picker<T: profile::Named + Labelled + 'static>(
    lang: Lang,
    label: Text,
    chosen: T,
    offered: &[T],
    category_of: impl Fn(T) -> Category + Send + Sync + 'static,
) -> AnyView {
    let options = offered.iter().map(|it| (it.name().into(), lang.say(it.label()).into())).collect();
    let on_choice = Arc::new(move |name: String| {
        T::named(&name).into_iter().for_each(|chosen| send(RecordsMessage::Show(category_of(chosen))));
    });
    view! { <List label=lang.say(label) options chosen=chosen.name().into() on_choice /> }.into_any()
}

fn start_picker(lang: Lang, category: Category, start: StartLevel) -> AnyView {
    let on_choice = Arc::new(move |level: String| {
        send(RecordsMessage::Show(category.starting_at(StartLevel::nearest(level.parse().unwrap_or(0)))));
    });
    let (options, chosen) = (level_options(category.rule_set), start.get().to_string());
    view! { <List label=lang.say(text::START_LEVEL) options chosen on_choice /> }.into_any()
}

#[component]
fn Lifetime(lang: Lang, totals: Totals) -> impl IntoView {
    let Totals { games, lines, pieces, quads, seconds } = totals;
    let (words, units) = match seconds {
        ..3600 => (text::MINUTES_AND_SECONDS, seconds),
        _ => (text::HOURS_AND_MINUTES, seconds / 60),
    };
    let time = lang.fill(words, &[&(units / 60).to_string(), &(units % 60).to_string()]);
    let counts = [(text::GAMES, games), (text::LINES, lines), (text::PIECES, pieces), (text::QUADS, quads)];
    let figures =
        counts.map(|(name, count)| (name, count.to_string())).into_iter().chain([(text::TIME_PLAYED, time)]);
    let figure = |(name, figure)| {
        view! {
            <div>
                <dt>{lang.say(name)}</dt>
                <dd>{figure}</dd>
            </div>
        }
    };
    view! {
        <h3>{lang.say(text::LIFETIME)}</h3>
        <dl class="totals">{figures.map(figure).collect::<Vec<_>>()}</dl>
    }
}
