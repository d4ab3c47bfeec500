//! The line under the LCD: what the run is, or what the coach says.

use crate::text::Described;
use leptos::prelude::*;

use crate::state::AppState;
use crate::text;
use crate::ui::state::State;
use replay::Marks;
use round::{Round, Seat};

#[component]
pub fn Ticker(state: State) -> impl IntoView {
    let line = |state: &AppState| {
        let (lang, seat) = (state.lang(), state.activity().round().map(Round::seat));
        let name = match (state.activity().venue().and_then(|it| it.caption(state)), state.activity().setup())
        {
            (Some(caption), _) => caption,
            (None, Some(setup)) => text::game_name(state.category(), setup.seed(), lang),
            (None, None) => state.category().name(lang),
        };
        let mut marks = seat.map_or(Marks::empty(), Seat::marks);
        if state.activity().venue().is_some() {
            // A round that is watched live is someone else's, but nobody sent it.
            marks.remove(Marks::RECEIVED);
        }
        let advice = state.coaching().words().map(String::from);
        (advice, String::from(state.coaching().remark()), name, marks, seat.is_some_and(Seat::is_too_fast))
    };
    state.show(line, |lang, (advice, why, name, marks, is_too_fast)| {
        let remark =
            if is_too_fast { lang.say(text::TOO_FAST).into() } else { text::mark_names(marks, lang) };
        let class = match advice {
            None => "ticker",
            Some(_) if why.is_empty() => "ticker advice",
            Some(_) => "ticker advice explained",
        };
        view! {
            <p class=class>
                <strong>{advice.unwrap_or(name)}</strong>
                <small>{remark}</small>
                <span>{why}</span>
            </p>
        }
    })
}
