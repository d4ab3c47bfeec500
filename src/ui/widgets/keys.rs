//! Actions with the keys that do them.

use leptos::prelude::*;

use crate::input::{Action, Bindings};
use crate::text::Lang;

/// An action with no key is left out.
#[component]
pub fn KeyList(lang: Lang, bindings: Bindings, actions: Vec<Action>) -> impl IntoView {
    let row = |action: Action| {
        let keys = Some(bindings.key_names(action, lang)).filter(|keys| !keys.is_empty())?;
        Some(view! { <div><dt>{lang.say(action.key().label)}</dt><dd>{keys}</dd></div> }.into_any())
    };
    view! { <dl class="keys">{actions.into_iter().filter_map(row).collect::<Vec<_>>()}</dl> }
}
