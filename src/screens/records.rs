//! The best ten with their chart, and the last runs.

use super::block::Screen;
use super::drawing::spread;
use super::ready::category_name;
use super::ticker::mark_names;
use super::{Block, Drawing, Input};
use crate::engine::Mode;
use crate::state::{Category, Dial, Entry, Request, Setting};
use crate::text;

pub(super) fn best_ten(screen: &mut Screen, category: Category) {
    let (state, lang) = (screen.state, screen.lang);
    screen.list(Setting::Rules, Dial::RecordsRules, category.0 as u16);
    screen.list(Setting::Mode, Dial::RecordsMode, category.1 as u16);
    screen.pair("entry", text::BEST, state.records().best(category).to_string());
    if category.1 == Mode::Daily {
        screen.words("entry", lang.count(text::STREAK, state.records().streak(state.today())));
    }
    let history = state.records().history(category);
    if history.is_empty() {
        return screen.text("aside", text::NO_RECORDS);
    }
    if history.len() > 1 {
        chart(screen, &history);
    }
    for (index, entry) in state.records().top(category).into_iter().enumerate() {
        list(screen, entry, format!("{}. {}", index + 1, result(entry)));
    }
}

pub(super) fn recent(screen: &mut Screen) {
    let recent = screen.state.records().recent();
    screen.field(text::OPEN_RUN, Input::File, None, String::new(), 0);
    screen.text("aside", if recent.is_empty() { text::NO_REPLAYS } else { text::OR_DROP_FILE });
    for entry in recent.iter().rev() {
        list(screen, entry, [&category_name(entry.category, screen.lang), " · ", &result(entry)].concat());
    }
}

fn result(entry: &Entry) -> String {
    if entry.is_ranked_by_time() { text::clock(entry.time, 3) } else { entry.tally.score.to_string() }
}

fn list(screen: &mut Screen, entry: &Entry, label: String) {
    let (state, lang) = (screen.state, screen.lang);
    let date = text::date(state.host.local_day(entry.when));
    let mut note =
        lang.fill(text::RESULT_NOTE, &[&date, &entry.tally.lines.to_string(), &text::clock(entry.time, 0)]);
    let marks = mark_names(entry.marks, lang);
    if !marks.is_empty() {
        note = [&note, " · ", &marks].concat();
    }
    let mut buttons = Vec::new();
    if state.store.has_replay(entry.id) {
        for (text, request) in
            [(text::WATCH, Request::WatchStored(entry.id)), (text::RACE, Request::RaceStored(entry.id))]
        {
            buttons.push(screen.button(text, request).named([lang.say(text), " ", &label].concat()));
        }
    }
    screen.line("entry", label, note, buttons);
}

fn chart(screen: &mut Screen, history: &[&Entry]) {
    let (mut low, mut high) = (history[0], history[0]);
    for &entry in history {
        low = if entry.result() < low.result() { entry } else { low };
        high = if entry.result() > high.result() { entry } else { high };
    }
    let span = (high.result() - low.result()).max(1);
    let height = |entry: &Entry| 15 + ((entry.result() - low.result()).saturating_mul(75) / span) as u32;
    let points: Vec<_> =
        (0..history.len()).map(|index| (spread(index, history.len()), height(history[index]))).collect();
    let label = screen.lang.fill(text::RESULT_PLOT, &[&result(low), &result(high)]);
    let mut plot = Drawing::plot("plot", String::new(), &points);
    points.into_iter().for_each(|point| plot.mark(point));
    screen.blocks.push(Block::Drawing(plot));
    screen.words("aside", label);
}
