//! The console's buttons. On a wide window the same ones are the key legend.

use crate::text::Labelled;
use std::sync::Arc;

use leptos::prelude::*;
use web_sys::Event;

use super::pointers;
use crate::input::Action;
use crate::platform::handler;
use crate::state::Legend;
use crate::ui::state::{State, redrawn};

const GROUPS: [(&str, &[Action]); 4] = [
    ("tools tools-a", &[Action::Pause, Action::Restart, Action::Rewind, Action::Hint]),
    ("tools tools-b", &[Action::Sound, Action::Help, Action::Menu]),
    ("pad pad-move", &[Action::Left, Action::Right, Action::Down, Action::Rotate180]),
    ("pad pad-act", &[Action::Hold, Action::RotateCcw, Action::Rotate, Action::Drop]),
];

type SharedLegend = Arc<dyn Fn() -> Legend + Send + Sync>;

#[component]
pub fn Buttons(state: State) -> impl IntoView {
    pointers::follow();
    let legend: SharedLegend = Arc::new(state.select(Legend::of));
    let button =
        |&action: &Action| view! { <ConsoleButton state action legend=Arc::clone(&legend) /> }.into_any();
    let group = |&(class, actions): &(&'static str, &[Action])| {
        let buttons: Vec<_> = actions.iter().map(button).collect();
        // iOS shows its loupe on a quick second press unless the touch is cancelled. That also cancels
        // the click, which only the tools need.
        let on_touch = move |event: Event| {
            if class.starts_with("pad") && event.cancelable() {
                event.prevent_default();
            }
        };
        view! { <div class=class prop:ontouchstart=handler(on_touch)>{buttons}</div> }.into_any()
    };
    GROUPS.iter().map(group).collect::<Vec<_>>()
}

#[component]
fn ConsoleButton(state: State, action: Action, legend: SharedLegend) -> impl IntoView {
    let key = action.key();
    // Apart from the rest, so that a press sets one attribute.
    let class = state.text(move |state| if state.controls().looks_down(action) { "down" } else { "" }.into());
    redrawn(move || {
        let (legend, lang) = (legend(), state.lang());
        let meaning = legend.meaning(action);
        view! {
            <button
                data-action=key.name
                title=lang.say(meaning.unwrap_or(key.action.label()))
                aria-pressed=legend.is_on(action).map(|is_on| if is_on { "true" } else { "false" })
                data-idle=meaning.is_none().then_some("")
                class=class
            >
                <span>{lang.say(key.action.label())}</span>
                // As attributes, so that a button's text is its label in either layout.
                <em data-says=lang.say(meaning.unwrap_or(key.action.label()))></em>
                <kbd aria-hidden="true" data-says=legend.key(action, lang)></kbd>
            </button>
        }
        .into_any()
    })
}
