//! The rows that wait to rise, as a bar up the side of a field.

use engine::Game;
use leptos::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct WaitingRows {
    all: u32,
    /// They rise at the next lock that clears nothing.
    ripe: u32,
}

impl WaitingRows {
    pub fn of(game: &Game) -> Self {
        let ripe = game.meter().attacks().filter(|&(_, ripe_at)| ripe_at <= game.now());
        Self { all: game.meter().traffic().waiting(), ripe: ripe.map(|(rows, _)| rows).sum() }
    }
}

#[component]
pub fn MeterBar(rows: WaitingRows) -> impl IntoView {
    let bar = |class, rows: u32| view! { <b class=class style=("--up", rows.to_string())></b> };
    view! { <div class="meter">{bar("coming", rows.all)} {bar("ripe", rows.ripe)}</div> }
}
