//! Pointers and keys on the field, and the cursor over it.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, PointerEvent};

use super::show;
use crate::platform::{keyboard, listen, listen_first};
use crate::state::editor::{Editor, EditorCommand};
use crate::state::{AppState, shown};
use crate::text;
use crate::ui::state::{State, send};
use engine::Cell as FieldCell;

const SECONDARY_BUTTON: i16 = 2;

thread_local! {
    /// Set once the page is listened to.
    static STATE: Cell<Option<State>> = const { Cell::new(None) };
    /// The pointer that is painting, and its last cell.
    static PAINTER: Cell<Option<(i32, FieldCell)>> = const { Cell::new(None) };
}

#[component]
pub fn Easel(state: State) -> impl IntoView {
    if STATE.replace(Some(state)).is_none() {
        follow_pointers(state);
        follow_keys();
    }
    let cursor = |_: &AppState, editor: &Editor| {
        editor.cursor().map(|cell| (cell, editor.drawing().page().shown_at(cell).is_some()))
    };
    show(state, cursor, |lang, cursor| {
        let words = cursor.map(|((x, y), is_filled)| {
            let words = if is_filled { text::CURSOR_ON_FILLED } else { text::CURSOR_ON_EMPTY };
            lang.fill(words, &[&(x + 1).to_string(), &(y + 1).to_string()])
        });
        let mark = cursor.map(|((x, y), _)| {
            view! { <b class="cursor" style=("--x", x.to_string()) style=("--y", y.to_string())></b> }
        });
        view! { {mark} <div class="spoken" role="status">{words}</div> }.into_any()
    })
}

fn matrix() -> Option<HtmlElement> {
    Some(document().query_selector(".matrix").ok()??.unchecked_into())
}

/// The cells are inert, so it is found by measuring. Beyond the field it stops one cell outside.
fn cell_under(state: State, event: &PointerEvent) -> Option<FieldCell> {
    let (area, rules) = (matrix()?.get_bounding_client_rect(), state.read(shown::rules));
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

fn follow_pointers(state: State) {
    listen(&window(), "pointerdown", move |event| {
        let event: PointerEvent = event.unchecked_into();
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_on_field = target.is_some_and(|target| target.matches(".editing .matrix") == Ok(true));
        // A second finger, or a palm, does not take the stroke from the first.
        let is_free = PAINTER.get().is_none() || event.is_primary();
        let paints = is_on_field && is_free && matches!(event.button(), 0 | SECONDARY_BUTTON);
        if let Some(cell) = paints.then(|| cell_under(state, &event)).flatten() {
            PAINTER.set(Some((event.pointer_id(), cell)));
            send(EditorCommand::Touch(cell, event.button() == SECONDARY_BUTTON));
        }
    });
    for name in ["pointermove", "pointerup", "pointercancel"] {
        listen(&window(), name, move |event| {
            let event: PointerEvent = event.unchecked_into();
            let Some((pointer, last)) = PAINTER.get().filter(|it| it.0 == event.pointer_id()) else { return };
            if name != "pointermove" {
                PAINTER.set(None);
                send(EditorCommand::Lift);
            } else if let Some(cell) = cell_under(state, &event).filter(|&cell| cell != last) {
                PAINTER.set(Some((pointer, cell)));
                send(EditorCommand::DragTo(cell));
            }
        });
    }
    listen(&window(), "blur", |_| {
        PAINTER.set(None);
        send(EditorCommand::Lift);
    });
}

/// Before the game hears them.
fn follow_keys() {
    listen_first("keydown", |event| {
        let Some((state, press)) = STATE.get().zip(keyboard::press_of(&event)) else { return };
        let Some(command) = state.read(|state| Editor::command_for(state, &press)) else { return };
        event.prevent_default();
        event.stop_propagation();
        // Or a button that has the focus would take the next Space.
        if matches!(command, EditorCommand::Move(..) | EditorCommand::Press) {
            let _ = matrix().map(|matrix| matrix.focus());
        }
        send(EditorCommand::Keyed(Box::new(command)));
    });
    listen_first("keyup", |event: Event| {
        let is_editing = STATE
            .get()
            .is_some_and(|state| state.read(|it| Editor::of(it).is_some_and(|it| it.panel().is_none())));
        if is_editing && keyboard::press_of(&event).is_some_and(|press| press.code == "Space") {
            send(EditorCommand::Lift);
        }
    });
}
