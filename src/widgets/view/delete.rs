//! A Delete button that asks first.

use leptos::html::Button;
use leptos::prelude::*;

use crate::app::Request;
use crate::app::signals::send;
use crate::text::{self, Lang};

/// Keep comes up where Delete was, so a double tap deletes nothing.
#[component]
pub fn DeleteButton<R: Request + Clone + Send + Sync + 'static>(
    lang: Lang,
    subject: String,
    sends: R,
) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let button = NodeRef::<Button>::new();
    let delete = move |_| {
        // The row stays in the page for whatever comes after it, and the focus with it.
        is_asking.set(false);
        button.get_untracked().map(|button| button.focus());
        send(sends.clone());
    };
    let name = lang.fill(text::DELETE_NAMED, &[&subject]);
    view! {
        <span class="deleting">
            <button class="button danger" hidden=move || !is_asking.get() on:click=delete>
                {lang.say(text::DELETE_FOR_GOOD)}
            </button>
            <button
                class=move || if is_asking.get() { "button" } else { "icon bin" }
                aria-label=move || (!is_asking.get()).then(|| name.clone())
                node_ref=button
                on:click=move |_| is_asking.update(|is_asking| *is_asking ^= true)
            >
                {move || is_asking.get().then(|| lang.say(text::KEEP))}
            </button>
        </span>
    }
}
