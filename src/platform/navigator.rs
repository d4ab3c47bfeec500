//! What only some browsers have, or have only on https. web-sys types these as always there, and would
//! throw where they are not. Here that is an `Err` or a `None`.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::ShareData;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    pub fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator)]
    pub fn share(data: &ShareData) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator)]
    pub fn vibrate(ms: u32) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
    pub fn persist_storage() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "keyboard"], js_name = getLayoutMap)]
    pub fn keyboard_layout() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    pub fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;

    pub type WakeLock;

    #[wasm_bindgen(method)]
    pub fn release(this: &WakeLock);

    pub type Features;

    #[wasm_bindgen(method, getter = share)]
    pub fn share_function(this: &Features) -> Option<Function>;

    #[wasm_bindgen(method, getter = vibrate)]
    pub fn vibrate_function(this: &Features) -> Option<Function>;
}

pub fn features() -> Features {
    leptos::prelude::window().navigator().unchecked_into()
}
