//! The line under the LCD: what the run is, or what the coach says.

use leptos::prelude::*;
use replay::Marks;
use round::{Round, Seat};

use crate::app::signals::APP;
use crate::app::{AppState, ScreenKind};
use crate::text;
use crate::text::Described;

#[component]
pub fn Ticker() -> impl IntoView {
    let line = |state: &AppState| {
        let (lang, seat) = (state.lang(), state.round().map(Round::seat));
        let name = match (state.shown().caption(state.context()), state.shown().setup(state.context())) {
            (Some(caption), _) => caption,
            (None, Some(setup)) => text::game_name(state.category(), setup.seed(), lang),
            (None, None) => state.category().name(lang),
        };
        let mut marks = seat.map_or(Marks::empty(), Seat::marks);
        if state.shown().kind() == ScreenKind::Activity {
            // A round that is watched live is someone else's, but nobody sent it.
            marks.remove(Marks::RECEIVED);
        }
        let advice = state.context().coach.words().map(String::from);
        (
            advice,
            String::from(state.context().coach.remark()),
            name,
            marks,
            seat.is_some_and(Seat::is_too_fast),
        )
    };
    APP.show(line, |lang, (advice, why, name, marks, is_too_fast)| {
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
