//! An ordinary button.

use std::sync::Arc;

use leptos::prelude::*;

use crate::app::Request;
use crate::app::signals::send;

#[component]
pub fn SendButton<R: Request + Clone + Send + Sync + 'static>(
    #[prop(into)] label: String,
    sends: R,
    #[prop(default = "button")] class: &'static str,
    /// For a screen reader, where the label alone does not say enough.
    #[prop(optional, into)]
    name: Option<String>,
    /// Its `data-action` in the page contract.
    #[prop(optional)]
    action: Option<&'static str>,
    /// A smaller line under the label.
    #[prop(optional)]
    note: String,
    /// The key that does the same, on the device in hand.
    #[prop(optional)]
    key: String,
    /// For one of several alternatives.
    #[prop(optional)]
    is_chosen: Option<bool>,
) -> impl IntoView {
    button([label, note, key], class, name, action, is_chosen, Arc::new(move || send(sends.clone())))
}

/// For a press that is no request to the state.
pub fn plain_button(label: &str, press: Arc<dyn Fn() + Send + Sync>) -> AnyView {
    button([label.into(), String::new(), String::new()], "button", None, None, None, press)
}

/// Not generic, so that the page carries one copy whatever is sent.
fn button(
    [label, note, key]: [String; 3],
    class: &'static str,
    name: Option<String>,
    action: Option<&'static str>,
    is_chosen: Option<bool>,
    press: Arc<dyn Fn() + Send + Sync>,
) -> AnyView {
    // Or the two would run together wherever the button is read as text.
    let label = if note.is_empty() { label } else { label + " " };
    let pressed = is_chosen.map(|is_chosen| if is_chosen { "true" } else { "false" });
    view! {
        <button
            class=class
            aria-pressed=pressed
            aria-label=name
            data-action=action
            on:click:capture=move |_| press()
        >
            {label}
            // The key is a reminder beside the label, and no part of the button's name.
            <kbd class="key-cap" aria-hidden="true" data-says=key></kbd>
            <small class="note">{note}</small>
        </button>
    }
    .into_any()
}
