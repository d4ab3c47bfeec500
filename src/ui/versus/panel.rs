//! What stands beside the field in a round: the other seat, the score and the traffic.

use crate::text::Described;
use crate::text::Labelled;
use leptos::prelude::*;

use crate::display::versus::{seat_names, wins};
use crate::display::{Aids, Picture};
use crate::input::Binding;
use crate::state::online::board_names;
use crate::state::{AppState, hands_of, shown};
use crate::text::{self, Lang};
use crate::ui::console::{Row, Rows, small_board, waiting_pieces};
use crate::ui::state::State;
use crate::ui::widgets::{MeterBar, WaitingRows};
use engine::{Game, MAX_HEIGHT, MAX_WIDTH, Traffic};

#[component]
pub fn MatchPanel(state: State) -> impl IntoView {
    let score = |state: &AppState| {
        let scorecard = state.activity().round()?.run().scorecard()?;
        (scorecard.first_to.get() > 1).then_some(scorecard)
    };
    let score = state.show(score, |lang, scorecard| {
        scorecard.map(|it| view! { <div class="wins"><dt>{lang.count(text::FIRST_TO_NUMBER, it.first_to.get())}</dt><dd>{wins(it.wins, lang)}</dd></div> })
    });
    let keys = |seat| {
        let bindings = move |state: &AppState| {
            state
                .activity()
                .playing()
                .filter(|it| it.has_second_player() && state.activity().venue().is_none())
                .map(|_| hands_of(state, seat).bindings)
        };
        state.show(bindings, |lang, bindings| bindings.map(|bindings| view! { <SeatKeys lang bindings /> }))
    };
    let pieces = state.show(
        |state| waiting_pieces(other_game(state), shown::rules(state), state.lang()),
        |_, boards| boards.into_iter().map(small_board).collect::<Vec<_>>(),
    );
    view! {
        <div class="match">
            <dl class="traffic">
                {score}
                <div>
                    <dt>{state.say(text::SENT)}</dt>
                    <dd data-stat="sent">{state.text(|state| traffic(state).sent.to_string())}</dd>
                </div>
                <div>
                    <dt>{state.say(text::INCOMING)}</dt>
                    <dd data-stat="incoming">{state.text(|state| traffic(state).waiting().to_string())}</dd>
                </div>
            </dl>
            {keys(0)}
        </div>
        <OtherField state />
        <div class="other-side">{pieces} {keys(1)}</div>
    }
}

#[component]
fn OtherField(state: State) -> impl IntoView {
    let cells = state.select_each(MAX_WIDTH * MAX_HEIGHT, |state| {
        let aids = Aids {
            ghost: state.settings().ghost
                && state.activity().round().is_some_and(|it| it.has_second_player()),
            hint: None,
        };
        other_game(state)
            .map(|game| Picture::of_field(game, aids))
            .unwrap_or_default()
            .into_squares_from_top()
    });
    let columns = state.number(|state| shown::rules(state).width.into());
    let name = state.text(|state| {
        let names = board_names(state).or_else(|| seat_names(state.activity().round()?, state.lang()));
        names.map(|[_, other]| other).unwrap_or_default()
    });
    let waiting = |state: &AppState| other_game(state).map(WaitingRows::of).unwrap_or_default();
    view! {
        <figure class="opposite">
            <figcaption>{name}</figcaption>
            <div class="opposite-field">
                <div class="mini over-the-top"><Row cells=cells.clone() columns from_top=0 /></div>
                <div class="mini rival"><Rows state cells columns /></div>
                {state.show(waiting, |_, rows| view! { <MeterBar rows /> })}
            </div>
        </figure>
    }
}

#[component]
fn SeatKeys(lang: Lang, bindings: Vec<Binding>) -> impl IntoView {
    let row =
        |it: Binding| view! { <div><dt>{lang.say(it.action.label())}</dt><dd>{it.name(lang)}</dd></div> };
    view! { <dl class="seat-keys">{bindings.into_iter().map(row).collect::<Vec<_>>()}</dl> }
}

fn other_game(state: &AppState) -> Option<&Game> {
    Some(state.activity().round()?.rival()?.game())
}

fn traffic(state: &AppState) -> Traffic {
    state.activity().round().map(|round| round.game().meter().traffic()).unwrap_or_default()
}
