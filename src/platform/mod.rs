//! The browser, behind small functions. Nothing here decides anything about the game.

pub mod audio;
pub mod effects;
pub mod files;
mod focus;
pub mod gamepad;
pub mod history;
pub mod keyboard;
pub mod line;
pub mod page;
pub mod sharing;
pub mod storage;
pub mod wake_lock;
pub mod worker;

use js_sys::{Date, Function, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

use crate::state::{Command, Host};
use round::PageTime;

/// Where the browser's events go.
pub type Dispatch = fn(Command);

pub fn now() -> PageTime {
    thread_local!(static PERFORMANCE: Option<web_sys::Performance> = window().performance());
    PERFORMANCE.with(|performance| performance.as_ref().map_or(0.0, web_sys::Performance::now)) as PageTime
}

pub struct Browser;

impl Host for Browser {
    fn random(&mut self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| self.unix_ms() as u32)
    }

    fn unix_ms(&self) -> u64 {
        Date::now() as u64
    }

    fn local_day(&self, unix_ms: u64) -> u32 {
        let minutes_behind = Date::new(&JsValue::from_f64(unix_ms as f64)).get_timezone_offset();
        ((unix_ms as f64 - minutes_behind * 60_000.0) / 86_400_000.0) as u32
    }
}

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, name: &str, handle: impl Fn(Event) + 'static) {
    let _ = target.add_event_listener_with_callback(name, handler(handle).unchecked_ref());
}

/// For `prop:onclick` and its like. Leptos's `on:` would add two kilobytes to a first game.
pub fn handler(handle: impl Fn(Event) + 'static) -> JsValue {
    Closure::wrap(Box::new(handle) as Box<dyn FnMut(Event)>).into_js_value()
}

/// Hears an event before any element does.
pub fn listen_first(name: &str, handle: fn(Event)) {
    call_with(&window(), "addEventListener", &[&name.into(), &handler(handle), &JsValue::TRUE]);
}

/// web-sys types some properties as always there, and throws where they are not; this does not.
fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

/// Calls a method that a browser may lack or forbid.
fn call(object: &JsValue, name: &str, argument: &JsValue) -> Option<JsValue> {
    property(object, name)?.unchecked_into::<Function>().call1(object, argument).ok()
}

fn call_with(object: &JsValue, name: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    Reflect::apply(property(object, name)?.unchecked_ref::<Function>(), object, &arguments.iter().collect())
        .ok()
}

/// Hands on a promise's value, or `None` if it is rejected or there is no promise.
fn when_settled(promise: Option<JsValue>, then: Box<dyn FnOnce(Option<JsValue>)>) {
    let Some(promise) = promise else { return then(None) };
    let future = wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&promise));
    wasm_bindgen_futures::spawn_local(async move { then(future.await.ok()) });
}
