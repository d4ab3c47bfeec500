//! `localStorage` for the profile, and `sessionStorage` for the seat that a tab has in a room.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use js_sys::JsString;
use leptos::prelude::window;
use profile::store::Storage;
use wasm_bindgen::prelude::*;

const SEAT_KEY: &str = "brickfall.seat";

#[wasm_bindgen]
extern "C" {
    /// Leaves the value in JavaScript, so that a long game is not copied across for its first bytes.
    #[wasm_bindgen(js_namespace = localStorage, js_name = getItem)]
    fn get_uncopied(key: &str) -> Option<JsString>;
}

/// `None` where the browser denies storage. gloo-storage would throw there, so that is tried first.
pub struct BrowserStorage(Option<()>);

impl BrowserStorage {
    pub fn probe() -> Self {
        Self(window().local_storage().ok().flatten().map(drop))
    }

    /// Raw, since gloo-storage's own `get` and `set` would wrap each value in JSON.
    fn raw(&self) -> Option<web_sys::Storage> {
        self.0.map(|()| LocalStorage::raw())
    }
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.raw()?.get_item(key).ok()?
    }

    fn peek(&self, key: &str, length: u32) -> Option<String> {
        self.0.and_then(|()| get_uncopied(key))?.slice(0, length).as_string()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.raw().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        self.0.inspect(|()| LocalStorage::delete(key));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.raw() else { return Vec::new() };
        (0..LocalStorage::length()).filter_map(|index| storage.key(index).ok()?).collect()
    }
}

pub fn tab_seat() -> Option<String> {
    session()?.get_item(SEAT_KEY).ok()?
}

pub fn note_tab_seat(seat: &str) {
    let _ = session().map(|storage| storage.set_item(SEAT_KEY, seat));
}

fn session() -> Option<web_sys::Storage> {
    window().session_storage().ok()?.map(|_| SessionStorage::raw())
}
