//! The page's address and its life: shown, hidden, focused, left.

use js_sys::JsString;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::StorageEvent;

use super::{Dispatch, call, listen, property, when_settled};
use crate::state::{Command, Visit};

/// The address as the part before the query, the query and the fragment.
pub(super) fn address() -> (String, String, String) {
    let mut page = window().location().href().unwrap_or_default();
    let fragment = page.split_off(page.find('#').unwrap_or(page.len()));
    let query = page.split_off(page.find('?').unwrap_or(page.len()));
    (page, query, fragment)
}

pub fn is_hidden() -> bool {
    let state = property(&document(), "visibilityState").and_then(|state| state.as_string());
    document().hidden() || state.as_deref() == Some("hidden")
}

fn has_focus() -> bool {
    !is_hidden() && document().has_focus().unwrap_or(true)
}

pub fn visit() -> Visit {
    let (page_url, query, fragment) = address();
    let navigator = window().navigator();
    let (language, has_share_sheet) =
        (navigator.language().unwrap_or_default(), property(&navigator, "share").is_some());
    let coarse = call(&window(), "matchMedia", &"(pointer: coarse)".into());
    let is_by_touch = coarse.and_then(|it| property(&it, "matches")).is_some_and(|it| it.is_truthy());
    Visit { page_url, query, fragment, language, focused: has_focus(), has_share_sheet, is_by_touch }
}

pub fn follow(send: Dispatch) {
    let visibility =
        move |_| send(if is_hidden() { Command::Away } else { Command::Shown { focused: has_focus() } });
    listen(&document(), "visibilitychange", visibility);
    listen(&window(), "pageshow", move |event| {
        if property(&event, "persisted").is_some_and(|persisted| persisted.is_truthy()) {
            visibility(event);
        }
    });
    listen(&window(), "focus", move |_| send(Command::Shown { focused: !is_hidden() }));
    for name in ["blur", "pagehide"] {
        listen(&window(), name, move |_| send(Command::Away));
    }
    listen(&window(), "storage", move |event| {
        send(Command::Stored(event.unchecked_into::<StorageEvent>().key()))
    });
}

pub fn set_language(tag: &str) {
    let _ = document().document_element().map(|html| html.set_attribute("lang", tag));
}

/// Swaps the static shell, which painted before the WebAssembly came, for the real one.
pub fn remove_skeleton() {
    if let Some(skeleton) = document().get_element_by_id("skeleton") {
        skeleton.remove();
    }
}

/// Shows the failure message after a panic, which traps, or after an exception thrown through Rust.
/// Other scripts' errors have no WebAssembly in their stack, and are left alone.
pub fn on_crash(stop: fn()) {
    for (name, field) in [("error", "error"), ("unhandledrejection", "reason")] {
        listen(&window(), name, move |event| {
            let stack = property(&event, field).and_then(|error| property(&error, "stack"));
            if stack.is_some_and(|stack| {
                stack.is_string() && stack.unchecked_into::<JsString>().includes("wasm", 0)
            }) {
                stop();
                let _ =
                    document().get_element_by_id("failure").map(|message| message.remove_attribute("hidden"));
            }
        });
    }
}

pub fn can_vibrate() -> bool {
    property(&window().navigator(), "vibrate").is_some()
}

pub fn vibrate(ms: u32) {
    call(&window().navigator(), "vibrate", &ms.into());
}

/// A browser that cannot be asked promises nothing either.
pub fn keep_storage(send: Dispatch) {
    let asked =
        property(&window().navigator(), "storage").and_then(|it| call(&it, "persist", &JsValue::UNDEFINED));
    let on_answer = move |answer: Option<JsValue>| {
        if !answer.is_some_and(|answer| answer.is_truthy()) {
            send(Command::StorageNotPromised);
        }
    };
    when_settled(asked, Box::new(on_answer));
}
