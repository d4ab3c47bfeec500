//! The figures that a wide window has room for.

use engine::{Scoring, Splits};
use leptos::prelude::*;

use crate::app::signals::APP;
use crate::app::{AppState, ScreenKind, shown};
use crate::text;
use crate::text::outcome::gaps_at_splits;

#[component]
pub fn LiveFigures() -> impl IntoView {
    // As of the last lock, so that a move does not change it.
    let speed = APP.memo(|state| {
        let game = state.round().map(|round| round.game());
        let counts =
            game.and_then(|it| Some((it.tally().pieces, it.last_lock()?.at - it.setup().mode().lead_in())));
        let (pieces, time) = counts.unwrap_or_default();
        text::ratio(u64::from(pieces) * 1000, time.into())
    });
    // The other rule sets attack only in versus.
    let attack = |state: &AppState| {
        let game = state.round()?.game();
        (game.rules().scoring == Scoring::Guideline || state.category().is_versus())
            .then(|| game.meter().traffic().attack())
    };
    let attack = APP.show(attack, |lang, attack| {
        attack.map(|rows| {
            view! {
                <dl class="readout">
                    <dt>{lang.say(text::ATTACK)}</dt>
                    <dd>{rows.to_string()}</dd>
                </dl>
            }
        })
    });
    let best = |state: &AppState| {
        state
            .round()
            .filter(|it| state.shown().kind() == ScreenKind::Game && !it.is_contest())
            .and(shown::best_run(state))
    };
    let gaps = APP.show(best, move |_, id| {
        id.and_then(|id| APP.read(|state| shown::splits_of(state, id))).map(|best| view! { <Gaps best /> })
    });
    view! {
        <div class="live-figures">
            <dl class="readout">
                <dt>{APP.say(text::PIECES_A_SECOND)}</dt>
                <dd>{speed}</dd>
            </dl>
            {attack}
            {gaps}
        </div>
    }
}

#[component]
fn Gaps(best: Splits) -> impl IntoView {
    let own = |state: &AppState| state.round().map(|it| (it.run().setup, it.game().splits()));
    APP.show(own, move |lang, own| {
        let row = |(name, gap): (String, Option<(bool, String)>)| {
            let class = gap.as_ref().map(|(is_ahead, _)| if *is_ahead { "ahead" } else { "behind" });
            view! {
                <div>
                    <dt>{name}</dt>
                    <dd class=class>{gap.map_or("–".into(), |(_, gap)| gap)}</dd>
                </div>
            }
        };
        let rows = own.into_iter().flat_map(|(setup, own)| gaps_at_splits(&setup, own, best, lang)).map(row);
        view! {
            <p>{lang.say(text::AGAINST_BEST)}</p>
            <dl class="gaps">{rows.collect::<Vec<_>>()}</dl>
        }
    })
}
