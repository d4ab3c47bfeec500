//! An ordinary button.

use std::sync::Arc;

use leptos::prelude::*;

use crate::state::Request;
use crate::ui::state::send;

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
) -> impl IntoView {
    button(label, class, name, action, Arc::new(move || send(sends.clone())))
}

/// Not generic, so that the page carries one copy whatever is sent.
fn button(
    label: String,
    class: &'static str,
    name: Option<String>,
    action: Option<&'static str>,
    press: Arc<dyn Fn() + Send + Sync>,
) -> AnyView {
    view! { <button class=class aria-label=name data-action=action on:click=move |_| press()>{label}</button> }
        .into_any()
}
