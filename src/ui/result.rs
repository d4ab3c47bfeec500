//! The figures of the game that has just ended, and what can be done with it.

use leptos::prelude::*;

use super::state::State;
use super::widgets::SendButton;
use crate::coach::protocol::Finesse;
use crate::input::Action;
use crate::round::Outcome;
use crate::state::{AppState, Command, Status};
use crate::text::{self, Lang, Text};

#[component]
pub fn ResultScreen(state: State) -> impl IntoView {
    let result = |state: &AppState| {
        let finished = state.activity().finished().filter(|_| state.status() == Status::Ready)?;
        Some((finished.outcome, finished.standing.is_record, finished.finesse))
    };
    state.show(result, |lang, result| {
        result.map(|(outcome, is_record, finesse)| view! { <GameSummary lang outcome is_record finesse /> })
    })
}

#[component]
fn GameSummary(lang: Lang, outcome: Outcome, is_record: bool, finesse: Option<Finesse>) -> impl IntoView {
    let (tally, time) = (outcome.player.tally, outcome.player.time);
    let fact = move |label: Text, value: String| view! { <div class="fact"><dt>{lang.say(label)}</dt><dd>{value}</dd></div> };
    view! {
        <section class="summary">
            {is_record.then(|| view! { <p class="record">{lang.say(text::NEW_RECORD)}</p> })}
            <p class="note">{text::mark_names(outcome.marks, lang)}</p>
            <dl>
                {fact(text::SCORE, tally.score.to_string())}
                {fact(text::LINES, tally.lines.to_string())}
                {fact(text::TIME, text::clock(time, 3))}
                {fact(text::PIECES_A_SECOND, text::ratio(u64::from(tally.pieces) * 1000, time.into()))}
                {fact(text::KEYS_A_PIECE, text::ratio(tally.keys.into(), tally.pieces.into()))}
                {finesse.map(|it| fact(text::FINESSE, format!("{}/{}", it.keys_used, it.fewest_keys)))}
            </dl>
            <p class="note">{text::clear_counts(&tally.clears, lang)}</p>
            <div class="tray">
                <SendButton label=lang.say(text::WATCH) sends=Command::Watch />
                <SendButton label=lang.say(text::REVIEW) sends=Command::Review />
                <SendButton label=lang.say(text::SHARE) action="share" sends=Command::Tap(Action::Share) />
            </div>
        </section>
    }
}
