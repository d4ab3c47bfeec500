//! The clipboard, the system's share sheet, and a picture to save.

use js_sys::{Object, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use web_sys::HtmlInputElement;

use super::{Dispatch, call, call_with, property, when_settled};
use crate::state::Command;
use crate::text;

pub fn copy(text: &str, send: Dispatch) {
    let clipboard = property(&window().navigator(), "clipboard");
    let written = clipboard.and_then(|clipboard| call(&clipboard, "writeText", &text.into()));
    when_settled(
        written,
        Box::new(move |result| {
            send(Command::Tell(if result.is_some() { text::COPIED } else { text::COPY_BY_HAND }))
        }),
    );
}

/// A page on plain http, as on a home network, has no clipboard, and can copy only what is selected.
pub fn copy_field(field: &HtmlInputElement, send: Dispatch) {
    if property(&window().navigator(), "clipboard").is_none() {
        field.select();
        if call(&document(), "execCommand", &"copy".into()).is_some_and(|it| it.is_truthy()) {
            return send(Command::Tell(text::COPIED));
        }
    }
    copy(&field.value(), send);
}

/// With no picture: given one, some apps keep it and drop the link.
pub fn open_share_sheet(link: &str, text: Option<&str>) {
    let (navigator, data) = (window().navigator(), Object::new());
    set(&data, "url", &link.into());
    text.into_iter().for_each(|text| set(&data, "text", &text.into()));
    // A rejection usually means that the player closed the sheet, and the link is still on the screen.
    when_settled(call(&navigator, "share", &data), Box::new(drop));
}

/// An `<img>` that has loaded, as a PNG in a `data:` address. Chat apps take no SVG.
pub fn to_png(image: &JsValue, (width, height): (u32, u32)) -> Option<String> {
    let canvas = document().create_element("canvas").ok()?;
    set(&canvas, "width", &width.into());
    set(&canvas, "height", &height.into());
    call_with(&call(&canvas, "getContext", &"2d".into())?, "drawImage", &[image, &0.into(), &0.into()])?;
    call(&canvas, "toDataURL", &"image/png".into())?.as_string()
}

fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}
