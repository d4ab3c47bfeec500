//! Pointers on the field, and the cursor over it.

use std::cell::Cell;

use engine::Cell as FieldCell;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

use super::SCREEN;
use crate::app::Context;
use crate::app::signals::send;
use crate::platform::listen;
use crate::screens::editor::{Editor, EditorMessage};
use crate::text;

const SECONDARY_BUTTON: i16 = 2;

thread_local! {
    static IS_LISTENING: Cell<bool> = const { Cell::new(false) };
    /// The pointer that is painting, and its last cell.
    static PAINTER: Cell<Option<(i32, FieldCell)>> = const { Cell::new(None) };
}

#[component]
pub fn Canvas() -> impl IntoView {
    if !IS_LISTENING.replace(true) {
        follow_pointers();
    }
    let cursor = |editor: &Editor, _: &Context| {
        editor.cursor().map(|cell| (cell, editor.drawing().page().shown_at(cell).is_some()))
    };
    SCREEN.show(cursor, |lang, cursor| {
        let words = cursor.map(|((x, y), is_filled)| {
            let words = if is_filled { text::CURSOR_ON_FILLED } else { text::CURSOR_ON_EMPTY };
            lang.fill(words, &[&(x + 1).to_string(), &(y + 1).to_string()])
        });
        let mark = cursor.map(|((x, y), _)| {
            view! { <b class="cursor" style=("--x", x.to_string()) style=("--y", y.to_string())></b> }
        });
        view! {
            {mark}
            <div class="spoken" role="status">
                {words}
            </div>
        }
        .into_any()
    })
}

fn matrix() -> Option<HtmlElement> {
    Some(document().query_selector(".matrix").ok()??.unchecked_into())
}

/// The cells are inert, so it is found by measuring. Beyond the field it stops one cell outside.
fn cell_under(event: &PointerEvent) -> Option<FieldCell> {
    let (area, rules) = (
        matrix()?.get_bounding_client_rect(),
        SCREEN.read(|editor, _| editor.drawing().rule_set().latest())?,
    );
    let index = |offset: f64, length: f64, count: u8| {
        ((offset * f64::from(count) / length).floor() as i8).clamp(-1, count as i8)
    };
    let x = index(f64::from(event.client_x()) + 0.5 - area.left(), area.right() - area.left(), rules.width);
    let y = index(
        area.bottom() - f64::from(event.client_y()) - 0.5,
        area.bottom() - area.top(),
        rules.visible_rows,
    );
    Some((x, y))
}

fn follow_pointers() {
    listen(&window(), "pointerdown", move |event| {
        let event: PointerEvent = event.unchecked_into();
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_on_field = target.is_some_and(|target| target.matches(".editing .matrix") == Ok(true));
        // A second finger, or a palm, does not take the stroke from the first.
        let is_free = PAINTER.get().is_none() || event.is_primary();
        let paints = is_on_field && is_free && matches!(event.button(), 0 | SECONDARY_BUTTON);
        if let Some(cell) = paints.then(|| cell_under(&event)).flatten() {
            PAINTER.set(Some((event.pointer_id(), cell)));
            send(EditorMessage::Touch(cell, event.button() == SECONDARY_BUTTON));
        }
    });
    for name in ["pointermove", "pointerup", "pointercancel"] {
        listen(&window(), name, move |event| {
            let event: PointerEvent = event.unchecked_into();
            let Some((pointer, last)) = PAINTER.get().filter(|it| it.0 == event.pointer_id()) else { return };
            if name != "pointermove" {
                PAINTER.set(None);
                send(EditorMessage::Lift);
            } else if let Some(cell) = cell_under(&event).filter(|&cell| cell != last) {
                PAINTER.set(Some((pointer, cell)));
                send(EditorMessage::DragTo(cell));
            }
        });
    }
    listen(&window(), "blur", |_| {
        PAINTER.set(None);
        send(EditorMessage::Lift);
    });
}
