//! The browser's Back button, which closes whatever is on top before it leaves the page.
//!
//! Each screen that opens adds an entry to the history, numbered by its depth. A screen that is closed
//! in some other way leaves its entry for the next to use: going back by script would race with the
//! player's own reloads and links.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::{listen, page};
use crate::app::Command;
use crate::app::signals::send;

thread_local! {
    static DEPTH: Cell<u32> = const { Cell::new(0) };
    static BACK_STEPS: Cell<u32> = const { Cell::new(0) };
    /// The query and the fragment as the page last left them. Older entries may hold older ones.
    static ADDRESS: RefCell<(String, String)> = const { RefCell::new((String::new(), String::new())) };
}

pub fn follow() {
    DEPTH.set(stored_depth().unwrap_or(0));
    // From here on, an entry without a depth is one that the player has just made.
    let (_, query, fragment) = page::address();
    replace(&query, &fragment);
    listen(&window(), "popstate", move |_| {
        let depth = stored_depth().unwrap_or(DEPTH.get() + 1);
        let ((query, fragment_before), fragment) = (ADDRESS.take(), page::address().2);
        if depth >= DEPTH.replace(depth) {
            replace(&query, &fragment);
            return send(Command::Fragment(fragment));
        }
        replace(&query, &fragment_before);
        if BACK_STEPS.get() > 0 {
            send(Command::Back);
        } else {
            let _ = window().history().map(|history| history.go_with_delta(-1 - depth as i32));
        }
    });
}

/// `steps` is the number of things that Back can close.
pub fn keep_entries(steps: u32) {
    BACK_STEPS.set(steps);
    while DEPTH.get() < steps {
        DEPTH.set(DEPTH.get() + 1);
        let _ = window().history().map(|history| history.push_state(&DEPTH.get().into(), ""));
    }
}

pub fn set_query(query: &str) {
    replace(query, &page::address().2);
}

pub fn set_fragment(fragment: &str) {
    replace(&page::address().1, fragment);
}

fn replace(query: &str, fragment: &str) {
    let (address, depth) = ([&page::address().0, query, fragment].concat(), JsValue::from(DEPTH.get()));
    let _ = window().history().map(|history| history.replace_state_with_url(&depth, "", Some(&address)));
    ADDRESS.set((query.into(), fragment.into()));
}

fn stored_depth() -> Option<u32> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as u32)
}
