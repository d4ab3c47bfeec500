//! Keeps the screen on while there is something to look at and nothing to touch.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsCast;

use super::navigator::{self, WakeLock};
use super::when_settled;

thread_local! {
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
    static LOCK: RefCell<Option<WakeLock>> = const { RefCell::new(None) };
}

/// A browser drops the lock when the page is hidden, and by then it is no longer wanted.
pub fn keep_awake(is_wanted: bool) {
    IS_WANTED.set(is_wanted);
    LOCK.take().inspect(WakeLock::release);
    if is_wanted {
        let keep = |lock: Option<WakeLock>| if IS_WANTED.get() { LOCK.replace(lock) } else { lock };
        let on_answer =
            move |lock: Option<_>| drop(keep(lock.map(JsCast::unchecked_into)).inspect(WakeLock::release));
        when_settled(navigator::request_wake_lock("screen"), Box::new(on_answer));
    }
}
