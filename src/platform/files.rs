//! Files that are picked, dropped, pasted or downloaded.

use std::cell::RefCell;

use encoding::envelope::MAX_BYTES;
use js_sys::Array;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, ClipboardEvent, DataTransfer, DragEvent, Element, FileList, FileReader, HtmlElement, Url,
};

use super::listen;
use crate::app::FileError;

/// Where the text of a file goes.
pub type Deliver = fn(Result<String, FileError>);

thread_local! {
    /// The last download's address. Revoking it at once could cut the download short.
    static DOWNLOAD: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn accept_drops_and_pastes(deliver: Deliver) {
    listen(&window(), "paste", move |event| {
        let field = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if !field.is_some_and(|it| it.matches("input, textarea") == Ok(true)) {
            deliver_text(event.unchecked_into::<ClipboardEvent>().clipboard_data(), deliver);
        }
    });
    listen(&window(), "dragover", |event| event.prevent_default());
    listen(&window(), "drop", move |event| {
        event.prevent_default();
        let dropped = event.unchecked_into::<DragEvent>().data_transfer();
        match dropped.as_ref().and_then(DataTransfer::files).filter(|files| files.get(0).is_some()) {
            None => deliver_text(dropped, deliver),
            files => read_first(files, deliver),
        }
    });
}

fn deliver_text(data: Option<DataTransfer>, deliver: Deliver) {
    let text = data.and_then(|data| data.get_data("text").ok());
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

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
    anchor.set_attribute("href", &address)?;
    anchor.set_attribute("download", name)?;
    anchor.click();
    DOWNLOAD.replace(Some(address)).map_or(Ok(()), |previous| Url::revoke_object_url(&previous))
}
