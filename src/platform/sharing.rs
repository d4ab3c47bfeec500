//! The clipboard, the system's share sheet, and a picture to save.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlDocument, HtmlImageElement, HtmlInputElement, ShareData,
};

use super::{navigator, when_settled};
use crate::app::Command;
use crate::app::signals::send;
use crate::text;

pub fn copy(text: &str) {
    when_settled(navigator::write_to_clipboard(text), Box::new(|written| tell_if_copied(written.is_some())));
}

/// A page on plain http, as on a home network, has no clipboard, and can copy only what is selected.
pub fn copy_field(field: &HtmlInputElement) {
    match navigator::write_to_clipboard(&field.value()) {
        Err(_) => {
            field.select();
            tell_if_copied(document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true));
        }
        written => when_settled(written, Box::new(|written| tell_if_copied(written.is_some()))),
    }
}

fn tell_if_copied(is_copied: bool) {
    send(Command::Tell(if is_copied { text::COPIED } else { text::COPY_BY_HAND }));
}

/// With no picture: given one, some apps keep it and drop the link.
pub fn open_share_sheet(link: &str, text: Option<&str>) {
    let data = ShareData::new();
    data.set_url(link);
    text.inspect(|text| data.set_text(text));
    // A rejection usually means that the player closed the sheet, and the link is still on the screen.
    when_settled(navigator::share(&data), Box::new(drop));
}

/// An image that has loaded, as a PNG in a `data:` address. Chat apps take no SVG.
pub fn to_png(image: &HtmlImageElement, (width, height): (u32, u32)) -> Option<String> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_html_image_element(image, 0.0, 0.0).ok()?;
    canvas.to_data_url().ok()
}
