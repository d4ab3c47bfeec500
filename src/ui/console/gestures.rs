//! A thumb's gestures on the screen.

use std::cell::Cell;
use std::rc::Rc;

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::input::Point;
use crate::platform::listen;
use crate::state::Command;
use crate::ui::state::send;

pub fn follow(matrix: NodeRef<Div>, columns: Memo<u32>) {
    let thumb = Rc::new(Cell::new(None));
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        let thumb = Rc::clone(&thumb);
        listen(&window(), name, move |event| {
            let event: PointerEvent = event.unchecked_into();
            let id = Some(event.pointer_id());
            let point =
                || Point { x: event.client_x(), y: event.client_y(), time: event.time_stamp() as i32 };
            match (name, matrix.get_untracked()) {
                ("pointerdown", Some(matrix)) if event.pointer_type() != "mouse" && is_on_screen(&event) => {
                    thumb.set(id);
                    let cell = matrix.client_width() / columns.get_untracked() as i32;
                    send(Command::SwipeStart { point: point(), cell });
                }
                _ if thumb.get() != id => {}
                ("pointermove", _) => send(Command::SwipeMove(point())),
                _ => {
                    thumb.set(None);
                    send(Command::SwipeEnd((name == "pointerup").then(|| point().time)));
                }
            }
        });
    }
}

/// The side panel counts too, since a thumb often starts there. What covers them does not.
fn is_on_screen(event: &PointerEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| {
        target.matches(".lcd *:not([data-status=ready] .overlay, .overlay *, .cover, .cover *)") == Ok(true)
    })
}
