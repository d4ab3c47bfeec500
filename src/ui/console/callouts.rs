//! Words and flashes that play over a game that is going on.

use leptos::prelude::*;

use crate::display::clear_words;
use crate::engine::{Game, Ms, NextEntry, Scoring};
use crate::state::{AppState, Status, shown};
use crate::text::{self, Lang};
use crate::ui::state::State;

const CALLOUT_MS: Ms = 1500;
const GO_MS: Ms = 350;

#[derive(Clone, Default, PartialEq)]
struct Called {
    /// "Ready" and "Go!".
    lead_in: &'static str,
    /// A path over the rows that have just cleared, in a box of one unit a row.
    sweep: String,
    rows: u8,
    words: String,
    /// A CSS animation runs again only if its name changes, so every other lock has another class.
    is_odd_lock: bool,
}

impl Called {
    fn of(game: &Game, lang: Lang) -> Self {
        let (rules, mut called) = (game.rules(), Self::default());
        if let Some(left) = game.setup().mode().lead_in().checked_sub(game.now() + 1) {
            called.lead_in = lang.say(if left < GO_MS { text::GO } else { text::READY });
        }
        let Some(lock) = game.last_lock().filter(|lock| game.now() - lock.at < CALLOUT_MS) else {
            return called;
        };
        let swept = (0..rules.visible_rows)
            .filter(|y| lock.rows >> y & 1 == 1 && rules.entry != NextEntry::AfterFlash);
        called.sweep = swept.map(|y| format!("M0 {}h1v-1h-1z", rules.visible_rows - y)).collect();
        if rules.scoring == Scoring::Guideline {
            called.words = clear_words(lock.clear, lang);
        }
        if called != Self::default() {
            (called.rows, called.is_odd_lock) = (rules.visible_rows, game.tally().pieces % 2 == 1);
        }
        called
    }
}

/// Handheld's untimed games have none, so a first game need not fetch them.
pub fn are_in_use(state: &AppState) -> bool {
    let rules = shown::rules(state);
    state.category().mode.lead_in() > 0
        || rules.entry != NextEntry::AfterFlash
        || rules.scoring == Scoring::Guideline
}

#[component]
pub fn Callouts(state: State) -> impl IntoView {
    let called = |state: &AppState| {
        let round =
            state.activity().round().filter(|_| matches!(state.status(), Status::Fall | Status::Watch));
        round.map(|round| Called::of(round.game(), state.lang())).unwrap_or_default()
    };
    state.show(called, |_, Called { lead_in, sweep, rows, words, is_odd_lock }| {
        let class = match (rows, is_odd_lock) {
            (0, _) => "callouts",
            (_, true) => "callouts after-odd-lock",
            (_, false) => "callouts after-even-lock",
        };
        view! {
            <div class=class>
                <p class="card" hidden=lead_in.is_empty()>{lead_in}</p>
                <svg class="sweep" role="none" viewBox=format!("0 0 1 {rows}") preserveAspectRatio="none">
                    <path d=sweep></path>
                </svg>
                <p class="callout">{words}</p>
            </div>
        }
    })
}
