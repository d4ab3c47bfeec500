//! The console's buttons. On a wide window the same ones are the key legend.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::Event;

use super::pointers;
use crate::input::{Action, KEYS};
use crate::platform::handler;
use crate::state::{AppState, Legend};
use crate::ui::state::{State, redrawn};

const GROUPS: [(&str, &[Action]); 4] = [
    ("tools tools-a", &[Action::Pause, Action::Restart, Action::Rewind, Action::Hint]),
    ("tools tools-b", &[Action::Sound, Action::Help, Action::Menu]),
    ("pad pad-move", &[Action::Left, Action::Right, Action::Down, Action::Rotate180]),
    ("pad pad-act", &[Action::Hold, Action::RotateCcw, Action::Rotate, Action::Drop]),
];

type SharedLegend = Arc<dyn Fn() -> Legend + Send + Sync>;

#[derive(Clone, Copy, Default, PartialEq)]
struct ButtonState {
    is_down: bool,
    /// For a button that switches something on and off.
    is_on: Option<bool>,
}

#[component]
pub fn Buttons(state: State) -> impl IntoView {
    pointers::follow();
    let states = state
        .select_each(KEYS.len(), |state| KEYS.iter().map(|key| button_state(state, key.action)).collect());
    let legend: SharedLegend = Arc::new(state.select(Legend::of));
    let button = |&action: &Action| {
        let (_, shown) = KEYS.iter().zip(states.iter()).find(|(key, _)| key.action == action)?;
        Some(
            view! { <ConsoleButton state action shown=shown.clone() legend=Arc::clone(&legend) /> }
                .into_any(),
        )
    };
    let group = |&(class, actions): &(&'static str, &[Action])| {
        let buttons: Vec<_> = actions.iter().filter_map(button).collect();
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

fn button_state(state: &AppState, action: Action) -> ButtonState {
    let is_on = match action {
        Action::Sound => Some(state.settings().sound),
        Action::Hint => Some(state.coaching().is_hinting()),
        _ => None,
    };
    ButtonState { is_down: state.controls().is_down(action), is_on }
}

#[component]
fn ConsoleButton(
    state: State,
    action: Action,
    shown: ArcRwSignal<ButtonState>,
    legend: SharedLegend,
) -> impl IntoView {
    let key = action.key();
    redrawn(move || {
        let (ButtonState { is_down, is_on }, legend, lang) = (shown.get(), legend(), state.lang());
        let meaning = legend.meaning(action);
        view! {
            <button
                data-action=key.name
                title=lang.say(meaning.unwrap_or(key.label))
                aria-pressed=is_on.map(|is_on| if is_on { "true" } else { "false" })
                class=if is_down { "down" } else if meaning.is_none() { "idle" } else { "" }
            >
                <span>{lang.say(key.label)}</span>
                // As attributes, so that a button's text is its label in either layout.
                <em data-says=lang.say(meaning.unwrap_or(key.label))></em>
                <kbd aria-hidden="true" data-says=legend.key(action, lang)></kbd>
            </button>
        }
        .into_any()
    })
}
