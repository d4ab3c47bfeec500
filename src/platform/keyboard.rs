//! Key events, and which of them belong to the browser.

use std::cell::Cell;

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, KeyboardEvent};

use super::{Dispatch, call, listen, property, when_settled};
use crate::state::Command;

thread_local! {
    /// Firefox clicks a focused button when Space comes up, even if its keydown was cancelled.
    static TOOK_SPACE: Cell<bool> = const { Cell::new(false) };
}

/// `takes` says whether the game has a use for a key.
pub fn follow(send: Dispatch, takes: fn(&str, Option<char>) -> bool) {
    listen(&window(), "keydown", move |event| {
        // Autofill sends a keydown that is no key event.
        let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
        let (code, key) = (event.code(), event.key());
        // macOS reports no release for other keys while Meta is down.
        if key == "Meta" {
            return send(Command::ReleaseAll);
        }
        let typed = only_character(&key);
        let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key() || event.is_composing();
        let taken = !is_shortcut && !belongs_to_focused_control(&event, &code) && takes(&code, typed);
        if code == "Space" {
            TOOK_SPACE.set(taken);
        }
        if taken {
            event.prevent_default();
            if !event.repeat() {
                send(Command::KeyDown { code, typed, shift: event.shift_key() });
            }
        }
    });
    listen(&window(), "keyup", move |event| {
        let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
        let code = event.code();
        if code == "Space" && TOOK_SPACE.take() {
            event.prevent_default();
        }
        send(if event.key() == "Meta" { Command::ReleaseAll } else { Command::KeyUp(code) });
    });
}

/// Where the browser can tell, names the keys before they are first pressed.
pub fn learn_layout(codes: Vec<String>, send: Dispatch) {
    let keyboard = property(&window().navigator(), "keyboard");
    let layout = keyboard.and_then(|keyboard| call(&keyboard, "getLayoutMap", &JsValue::UNDEFINED));
    let learn = move |layout: Option<JsValue>| {
        for code in codes {
            let key =
                layout.as_ref().and_then(|layout| call(layout, "get", &code.as_str().into())?.as_string());
            if let Some(typed) = key.as_deref().and_then(only_character) {
                send(Command::Legend { code, typed });
            }
        }
    };
    when_settled(layout, Box::new(learn));
}

fn only_character(key: &str) -> Option<char> {
    let mut characters = key.chars();
    characters.next().filter(|first| characters.next().is_none() && !first.is_whitespace())
}

/// Outside the dialog, a button reached with Tab keeps Enter, and a list keeps the keys that work it.
fn belongs_to_focused_control(event: &KeyboardEvent, code: &str) -> bool {
    let selector = match code {
        "Enter" | "NumpadEnter" => "main > :not(dialog) :is(button, select)",
        "ArrowUp" | "ArrowDown" => "main > :not(dialog) select",
        _ => return false,
    };
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches(selector) == Ok(true))
}
