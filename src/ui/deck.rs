//! The console's buttons.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent, TouchEvent};

use super::State;
use super::blocks::Panel;
use crate::app::send;
use crate::input::{Action, KEYS};
use crate::platform::listen;
use crate::screens::{self, Scope};
use crate::state::{AppState, Command, Request, Setting};

const GROUPS: [(&str, &[Action]); 4] = [
    ("tools tools-a", &[Action::Pause, Action::Restart, Action::Rewind, Action::Hint]),
    ("tools tools-b", &[Action::Sound, Action::Help, Action::Menu]),
    ("pad pad-move", &[Action::Left, Action::Right, Action::Down]),
    ("pad pad-act", &[Action::Hold, Action::RotateCcw, Action::Rotate, Action::Drop]),
];

#[component]
pub fn Deck(state: State) -> impl IntoView {
    follow_pointers();
    let down = state
        .within(Scope::Field)
        .each(KEYS.len(), |state| KEYS.iter().map(|key| state.is_down(key.action)).collect());
    let group = |&(class, actions): &(&'static str, &[Action])| {
        let key = |&action: &Action| view! { <Key state action is_down=down[action as usize].clone() /> };
        let buttons: Vec<_> = actions.iter().map(key).collect();
        // iOS shows its loupe on a quick second press unless the touch is cancelled. That also cancels
        // the click, which only the tools need.
        let on_touch = move |event: TouchEvent| {
            if class.starts_with("pad") && event.cancelable() {
                event.prevent_default();
            }
        };
        view! { <div class=class on:touchstart=on_touch>{buttons}</div> }
    };
    view! {
        <div class="deck">
            {GROUPS.iter().map(group).collect::<Vec<_>>()}
            <Panel state class="transport" screen=screens::transport />
        </div>
    }
}

#[component]
fn Key(state: State, action: Action, is_down: ArcRwSignal<bool>) -> impl IntoView {
    let is_on: Option<fn(&AppState) -> bool> = match action {
        Action::Sound => Some(|state| state.settings().is_on(Setting::Sound)),
        Action::Hint => Some(|state| state.coaching.hinting && state.is_in_game()),
        _ => None,
    };
    let pressed = is_on.map(|is_on| state.text(move |state| is_on(state).to_string()));
    let class = move || String::from(if is_down.get() { "down" } else { "" });
    view! {
        <button data-action=action.key().name aria-pressed=pressed class=class>
            <span>{state.text(move |state| state.lang().say(action.key().label).into())}</span>
        </button>
    }
}

/// Buttons that stand in for keys act on the press, each pointer for itself. Those that open a
/// dialog wait for the click, which would otherwise land in it.
fn follow_pointers() {
    let opens_dialog = |action: &Action| matches!(action, Action::Help | Action::Menu);
    let pointer = |event: &Event| format!("#{}", event.unchecked_ref::<PointerEvent>().pointer_id());
    listen(&window(), "pointerdown", move |event| {
        let is_primary = event.unchecked_ref::<MouseEvent>().button() == 0;
        if let Some(action) = action_under(&event).filter(|action| is_primary && !opens_dialog(action)) {
            send(Command::ButtonDown { pointer: pointer(&event), action });
        }
    });
    for name in ["pointerup", "pointercancel", "lostpointercapture"] {
        listen(&window(), name, move |event| send(Command::Release(pointer(&event))));
    }
    listen(&window(), "click", move |event| {
        // Enter and screen readers click with no pointer.
        let had_pointer = event.unchecked_ref::<MouseEvent>().detail() > 0;
        if let Some(action) = action_under(&event).filter(|action| !had_pointer || opens_dialog(action)) {
            send(Command::Request(Request::Tap(action)));
        }
    });
    // A button that took the focus from the mouse would take Enter from the game.
    for (name, selector) in
        [("mousedown", "main > :not(dialog) button, .matrix"), ("contextmenu", ".deck, .lcd")]
    {
        listen(&window(), name, move |event| {
            if closest(&event, selector).is_some() {
                event.prevent_default();
            }
        });
    }
}

fn action_under(event: &Event) -> Option<Action> {
    Action::named(&closest(event, ":is(.tools, .pad) > button")?.get_attribute("data-action")?)
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
