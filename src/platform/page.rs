//! The page's address and its life: shown, hidden, focused, left.

use js_sys::JsString;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, PageTransitionEvent, PromiseRejectionEvent, StorageEvent, VisibilityState};

use super::{listen, navigator, when_settled};
use crate::app::signals::send;
use crate::app::{Command, Visit};

/// The address as the part before the query, the query and the fragment.
pub(super) fn address() -> (String, String, String) {
    let mut page = window().location().href().unwrap_or_default();
    let fragment = page.split_off(page.find('#').unwrap_or(page.len()));
    let query = page.split_off(page.find('?').unwrap_or(page.len()));
    (page, query, fragment)
}

pub fn is_hidden() -> bool {
    document().hidden() || document().visibility_state() == VisibilityState::Hidden
}

fn has_focus() -> bool {
    !is_hidden() && document().has_focus().unwrap_or(true)
}

pub fn visit() -> Visit {
    let (page_url, query, fragment) = address();
    let languages = window().navigator().languages().join(",").into();
    let has_share_sheet = navigator::features().share_function().is_some();
    let is_by_touch = window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|it| it.matches());
    Visit { page_url, query, fragment, languages, focused: has_focus(), has_share_sheet, is_by_touch }
}

pub fn follow() {
    let visibility =
        move |_| send(if is_hidden() { Command::Away } else { Command::Shown { focused: has_focus() } });
    listen(&document(), "visibilitychange", visibility);
    listen(&window(), "pageshow", move |event| {
        if event.unchecked_ref::<PageTransitionEvent>().persisted() {
            visibility(event);
        }
    });
    listen(&window(), "focus", move |_| send(Command::Shown { focused: !is_hidden() }));
    for name in ["blur", "pagehide"] {
        listen(&window(), name, move |_| send(Command::Away));
    }
    listen(&window(), "orientationchange", move |_| send(Command::Turned));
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
    let check = move |error: JsValue| {
        let stack =
            Some(error).filter(JsValue::is_object).map(|error| error.unchecked_into::<Thrown>().stack());
        if stack
            .and_then(|stack| stack.dyn_into::<JsString>().ok())
            .is_some_and(|stack| stack.includes("wasm", 0))
        {
            stop();
            show_failure();
        }
    };
    listen(&window(), "error", move |event| check(event.unchecked_into::<ErrorEvent>().error()));
    listen(&window(), "unhandledrejection", move |event| {
        check(event.unchecked_into::<PromiseRejectionEvent>().reason())
    });
}

#[wasm_bindgen]
extern "C" {
    /// Any object that was thrown.
    type Thrown;
    #[wasm_bindgen(method, getter)]
    fn stack(this: &Thrown) -> JsValue;
}

pub fn show_failure() {
    let _ = document().get_element_by_id("failure").map(|message| message.remove_attribute("hidden"));
}

/// What the build has written into the page under this name.
pub fn meta(name: &str) -> Option<String> {
    document().query_selector(&["meta[name=", name, "]"].concat()).ok()??.get_attribute("content")
}

pub fn can_vibrate() -> bool {
    navigator::features().vibrate_function().is_some()
}

/// A browser that cannot be asked promises nothing either.
pub fn keep_storage() {
    let on_answer = move |answer: Option<JsValue>| {
        if !answer.is_some_and(|answer| answer.is_truthy()) {
            send(Command::StorageNotPromised);
        }
    };
    when_settled(navigator::persist_storage(), Box::new(on_answer));
}
