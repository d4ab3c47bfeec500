//! A `<div>` of views.

use leptos::prelude::*;

/// Leptos generates code for each shape of markup. The first game's rows of buttons all share this one.
pub fn group(class: &'static str, views: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{views}</div> }.into_any()
}
