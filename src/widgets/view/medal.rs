//! A medal, with words beside it.

use leptos::prelude::*;
use profile::Medal;

#[component]
pub fn MedalBadge(medal: Medal, is_earned: bool, #[prop(into)] words: String) -> impl IntoView {
    let name: &str = medal.into();
    view! {
        <p class=if is_earned { "medal earned" } else { "medal" } data-medal=name>
            {words}
        </p>
    }
}
