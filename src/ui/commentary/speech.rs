//! What the live region says.

use leptos::prelude::*;

use crate::state::shown;
use crate::ui::state::State;

#[component]
pub fn Speech(state: State) -> impl IntoView {
    state.text(shown::speech)
}
