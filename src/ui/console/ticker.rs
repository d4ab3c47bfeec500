//! The line under the LCD: what the run is, or what the coach says.

use leptos::prelude::*;

use crate::replay::Marks;
use crate::state::{AppState, shown};
use crate::text;
use crate::ui::state::State;

#[component]
pub fn Ticker(state: State) -> impl IntoView {
    let line = |state: &AppState| {
        let marks = state.round_on_field().map_or(Marks::empty(), |round| round.seat().marks());
        (shown::coach_says(state), state.category(), marks)
    };
    state.show(line, |lang, (advice, category, marks)| {
        let class = if advice.is_some() { "ticker advice" } else { "ticker" };
        view! {
            <p class=class>
                <strong>{advice.unwrap_or_else(|| category.name(lang))}</strong>
                <small>{text::mark_names(marks, lang)}</small>
            </p>
        }
    })
}
