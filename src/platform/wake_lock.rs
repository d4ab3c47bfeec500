//! Keeps the screen on while there is something to look at and nothing to touch.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::{call, property, when_settled};

thread_local! {
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
    static LOCK: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

/// A browser drops the lock when the page is hidden, and by then it is no longer wanted.
pub fn keep_awake(is_wanted: bool) {
    IS_WANTED.set(is_wanted);
    release(LOCK.take());
    let locks = property(&window().navigator(), "wakeLock").filter(|_| is_wanted);
    let request = locks.and_then(|locks| call(&locks, "request", &"screen".into()));
    when_settled(request, Box::new(|lock| release(if IS_WANTED.get() { LOCK.replace(lock) } else { lock })));
}

fn release(lock: Option<JsValue>) {
    lock.and_then(|lock| call(&lock, "release", &JsValue::UNDEFINED));
}
