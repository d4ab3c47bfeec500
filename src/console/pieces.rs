//! The small boards beside the field: Hold, Next, and the other board of a race.

use engine::Game;
use leptos::prelude::*;
use round::Round;

use crate::app::signals::{APP, Memo};
use crate::app::{AppState, shown};
use crate::text;
use crate::widgets::{Picture, small_grid};

/// Hold and Next, where the rules have them.
pub fn waiting_pieces(game: fn(&AppState) -> Option<&Game>) -> AnyView {
    let hold_class = move |state: &AppState| {
        let is_spent = game(state).is_some_and(|game| game.piece().is_some() && !game.may_hold());
        if is_spent { "hold spent" } else { "hold" }
    };
    let held = move |state: &AppState| {
        Picture::of_waiting(shown::rules(state), game(state).and_then(Game::held_piece).as_slice(), 1)
    };
    let next = move |state: &AppState| {
        let rules = shown::rules(state);
        Picture::of_waiting(rules, game(state).map_or(&[], Game::previews), rules.previews)
    };
    let offered = |state: &AppState| (shown::rules(state).hold, shown::rules(state).previews > 0);
    APP.show(offered, move |_, (has_hold, has_next)| {
        let hold = has_hold.then(|| figure(hold_class, APP.say(text::HOLD), small_grid("mini", held)));
        let next = has_next.then(|| figure(|_| "next", APP.say(text::NEXT), small_grid("mini", next)));
        hold.into_iter().chain(next).collect::<Vec<_>>()
    })
}

/// The board of the run or the coach that the player is racing, and who leads.
pub fn raced_board() -> AnyView {
    let label = |state: &AppState| {
        let lead = race(state).and_then(Round::lead).unwrap_or(0);
        state.lang().count(if lead < 0 { text::BEHIND } else { text::LEAD }, lead.unsigned_abs())
    };
    let picture = |state: &AppState| match race(state).and_then(Round::rival) {
        Some(rival) => Picture::of_game(rival.game(), shown::rules(state).visible_rows),
        None => Picture::default(),
    };
    APP.show(
        |state| race(state).is_some(),
        move |_, is_racing| {
            Vec::from_iter(
                is_racing.then(|| figure(|_| "other", APP.memo(label), small_grid("mini rival", picture))),
            )
        },
    )
}

fn race(state: &AppState) -> Option<&Round> {
    state
        .round()
        .filter(|round| round.rival().is_some() && !shown::is_of_versus(round) && round.lead().is_some())
}

fn figure(
    class: impl Fn(&AppState) -> &'static str + 'static,
    label: Memo<String>,
    board: AnyView,
) -> AnyView {
    view! {
        <figure class=APP.memo(move |state| String::from(class(state)))>
            <figcaption>{label}</figcaption>
            {board}
        </figure>
    }
    .into_any()
}
