//! What stands beside the field while a friend's challenge is played.

use leptos::prelude::*;

use crate::app::AppState;
use crate::app::signals::APP;
use crate::text::outcome::{gap_at_split, target};

#[component]
pub fn Target() -> impl IntoView {
    let words = |state: &AppState| {
        let (round, lang) = (state.round()?, state.lang());
        let challenge = round.challenge()?;
        Some((target(&challenge, lang), gap_at_split(&challenge, round.game(), lang)))
    };
    APP.show(words, |_, words| {
        words.map(|(target, gap)| {
            view! {
                <p>{target}</p>
                <p>{gap}</p>
            }
        })
    })
}
