//! The right-hand side of the LCD: the figures, the waiting pieces and a rival.

use leptos::prelude::*;
use round::Round;

use super::extras::{Extra, extra};
use super::pieces::{raced_board, waiting_pieces};
use super::readouts::readouts;
use super::slot;
use crate::app::{AppState, Place, shown};

#[component]
pub fn SidePanel() -> impl IntoView {
    let target = |state: &AppState| state.round()?.challenge().map(|_| Extra::Target);
    let live = |state: &AppState| {
        let context = state.context();
        let may_have_room = shown::is_full_screen(state)
            && (context.controls.has_keys() || context.settings().figures_on_phone);
        state.round().filter(|_| may_have_room).map(|_| Extra::LiveFigures)
    };
    let classic = |state: &AppState| shown::rules(state).counts_frames().then_some(Extra::ClassicFigures);
    let counts = |state: &AppState| shown::rules(state).counts_frames().then_some(Extra::PieceCounts);
    let rival =
        |state: &AppState| state.round().filter(|it| shown::is_of_versus(it))?.rival().map(|_| Extra::Rival);
    view! {
        <div class="side">
            <dl class="readouts">{readouts()}</dl>
            <div class="pieces">{waiting_pieces(|state| state.round().map(Round::game))} {raced_board()}</div>
            <div class="target">{slot(Place::Side)} {extra(target)} {extra(classic)} {extra(live)}</div>
            {extra(counts)}
            {extra(rival)}
        </div>
    }
}
