//! `localStorage`, without the exceptions.

use js_sys::JsString;
use leptos::prelude::window;
use wasm_bindgen::JsCast;

use super::call;
use profile::store::Storage;

pub struct LocalStorage;

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn peek(&self, key: &str, length: u32) -> Option<String> {
        // Cut on the JavaScript side, so that a long game is not copied across for its first bytes.
        let value = call(storage()?.as_ref(), "getItem", &key.into()).filter(|value| value.is_string())?;
        value.unchecked_into::<JsString>().slice(0, length).as_string()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        let _ = storage().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}
