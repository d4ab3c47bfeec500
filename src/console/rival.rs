//! What stands beside the field in a round: the other seat, the score and the traffic.

use engine::{Game, Traffic};
use leptos::prelude::*;

use super::pieces::waiting_pieces;
use super::slot;
use crate::app::signals::APP;
use crate::app::{AppState, Place, shown};
use crate::text;
use crate::text::matches::{seat_names, wins};
use crate::widgets::{Aids, MeterBar, Picture, WaitingRows, grid};

#[component]
pub fn RivalPanel() -> impl IntoView {
    let score = |state: &AppState| {
        let scorecard = state.round()?.run().scorecard()?;
        (scorecard.first_to.get() > 1).then_some(scorecard)
    };
    let score = APP.show(score, |lang, scorecard| {
        scorecard.map(|it| {
            view! {
                <div class="wins">
                    <dt>{lang.count(text::FIRST_TO_NUMBER, it.first_to.get())}</dt>
                    <dd>{wins(it.wins, lang)}</dd>
                </div>
            }
        })
    });
    view! {
        <div class="match">
            <dl class="traffic">
                {score} <div>
                    <dt>{APP.say(text::SENT)}</dt>
                    <dd data-stat="sent">{APP.memo(|state| traffic(state).sent.to_string())}</dd>
                </div> <div>
                    <dt>{APP.say(text::INCOMING)}</dt>
                    <dd data-stat="incoming">{APP.memo(|state| traffic(state).waiting().to_string())}</dd>
                </div>
            </dl>
            {slot(Place::Seat(0))}
        </div>
        {grid(other_picture, other_field)}
        <div class="other-side">{waiting_pieces(other_game)} {slot(Place::Seat(1))}</div>
    }
}

fn other_picture(state: &AppState) -> Picture {
    let ghost = state.context().settings().ghost && state.round().is_some_and(|it| it.has_second_player());
    match other_game(state) {
        Some(game) => Picture::of_field(game, Aids { ghost, hint: None }),
        None => Picture::of_empty_field(shown::rules(state)),
    }
}

fn other_field(brim: AnyView, rows: AnyView) -> AnyView {
    let name = APP.memo(|state| {
        let names =
            state.shown().board_names(state.context()).or_else(|| seat_names(state.round()?, state.lang()));
        names.map(|[_, other]| other).unwrap_or_default()
    });
    let waiting = |state: &AppState| other_game(state).map(WaitingRows::of).unwrap_or_default();
    view! {
        <figure class="opposite">
            <figcaption>{name}</figcaption>
            <div class="opposite-field">
                <div class="mini over-the-top">{brim}</div>
                <div class="mini rival">{rows}</div>
                {APP.show(waiting, |_, rows| view! { <MeterBar rows /> })}
            </div>
        </figure>
    }
    .into_any()
}

fn other_game(state: &AppState) -> Option<&Game> {
    Some(state.round()?.rival()?.game())
}

fn traffic(state: &AppState) -> Traffic {
    state.round().map(|round| round.game().meter().traffic()).unwrap_or_default()
}
