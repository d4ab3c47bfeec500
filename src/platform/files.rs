//! Files that are picked, dropped, pasted or downloaded.

use std::cell::{Cell, RefCell};
use std::hint::black_box;

use js_sys::Array;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, DragEvent, FileList, FileReader, HtmlElement, Url};

use super::{call, listen, property};
use crate::state::FileError;
use encoding::envelope::MAX_BYTES;

/// Where the text of a file goes.
pub type Deliver = fn(Result<String, FileError>);

/// Takes a name and a text.
type Save = fn(&str, &str);

thread_local! {
    /// The last download's address. Revoking it at once could cut the download short.
    static DOWNLOAD: RefCell<Option<String>> = const { RefCell::new(None) };
    /// A pointer, since whatever the first game calls by name stays in it.
    static SAVE: Cell<Option<Save>> = const { Cell::new(None) };
}

pub fn accept_drops_and_pastes(deliver: Deliver) {
    listen(&window(), "paste", move |event| {
        let is_into_field = event.target().and_then(|it| call(&it, "matches", &"input, textarea".into()));
        if !is_into_field.is_some_and(|it| it.is_truthy()) {
            deliver_text(&event, "clipboardData", deliver);
        }
    });
    listen(&window(), "dragover", |event| event.prevent_default());
    listen(&window(), "drop", move |event| {
        event.prevent_default();
        let files = event.unchecked_ref::<DragEvent>().data_transfer().and_then(|dropped| dropped.files());
        match files.filter(|files| files.get(0).is_some()) {
            None => deliver_text(&event, "dataTransfer", deliver),
            files => read_first(files, deliver),
        }
    });
}

fn deliver_text(event: &JsValue, holder: &str, deliver: Deliver) {
    let text = property(event, holder).and_then(|data| call(&data, "getData", &"text".into())?.as_string());
    if let Some(text) = text.filter(|text| !text.is_empty()) {
        deliver(Ok(text));
    }
}

/// The browser decodes it as UTF-8, or as its byte-order mark says.
pub fn read_first(files: Option<FileList>, deliver: Deliver) {
    let Some((file, reader)) = files.and_then(|files| files.get(0)).zip(FileReader::new().ok()) else {
        return;
    };
    // UTF-16 takes two bytes for each character.
    if file.size() > (2 * MAX_BYTES) as f64 {
        return deliver(Err(FileError::TooLarge));
    }
    let read = reader.clone();
    listen(&reader, "loadend", move |_| {
        deliver(read.result().ok().and_then(|it| it.as_string()).ok_or(FileError::Unreadable))
    });
    let _ = reader.read_as_text(&file);
}

/// For the part that makes the files.
pub fn allow_downloads() {
    SAVE.set(black_box(Some(|name, text| drop(save(name, text)))));
}

pub fn download(name: &str, text: &str) {
    SAVE.get().inspect(|save| save(name, text));
}

fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
    anchor.set_attribute("href", &address)?;
    anchor.set_attribute("download", name)?;
    anchor.click();
    DOWNLOAD.replace(Some(address)).map_or(Ok(()), |previous| Url::revoke_object_url(&previous))
}
