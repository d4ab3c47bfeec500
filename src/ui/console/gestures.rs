//! A thumb's gestures on the screen.

use std::cell::Cell;

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::pointers::point_of;
use crate::input::Point;
use crate::platform::listen;
use crate::state::Command;
use crate::ui::state::send;

/// A touch that has stayed this long within this distance of where it landed is a resting palm.
const RESTING_MS: i32 = 500;
const RESTING_PIXELS: i32 = 10;

#[derive(Clone, Copy)]
struct Touch {
    pointer: i32,
    start: Point,
    has_moved: bool,
}

thread_local! {
    /// A gesture belongs to the touch that began it.
    static THUMB: Cell<Option<Touch>> = const { Cell::new(None) };
}

pub fn follow(matrix: NodeRef<Div>, columns: RwSignal<u32>) {
    listen(&window(), "pointerdown", move |event| {
        let event: PointerEvent = event.unchecked_into();
        let point = point_of(&event);
        let is_busy = |thumb: Touch| thumb.has_moved || point.time - thumb.start.time < RESTING_MS;
        let is_free = event.is_primary() || !THUMB.get().is_some_and(is_busy);
        if let Some(matrix) = matrix.get_untracked().filter(|_| is_free && is_thumb_on_screen(&event)) {
            THUMB.set(Some(Touch { pointer: event.pointer_id(), start: point, has_moved: false }));
            send(Command::SwipeStart { point, cell: matrix.client_width() / columns.get_untracked() as i32 });
        }
    });
    for name in ["pointermove", "pointerup", "pointercancel"] {
        listen(&window(), name, move |event| {
            let event: PointerEvent = event.unchecked_into();
            let Some(mut thumb) = THUMB.get().filter(|thumb| thumb.pointer == event.pointer_id()) else {
                return;
            };
            let point = point_of(&event);
            thumb.has_moved |=
                (point.x - thumb.start.x).abs().max((point.y - thumb.start.y).abs()) > RESTING_PIXELS;
            THUMB.set((name == "pointermove").then_some(thumb));
            send(match name {
                "pointermove" => Command::SwipeMove(point),
                _ => Command::SwipeEnd((name == "pointerup").then_some(point.time)),
            });
        });
    }
}

/// For `touchmove`. Chromium takes a quick stroke for a fling even where nothing may scroll, and the next
/// tap would then only stop the fling.
pub fn prevent_fling(event: Event) {
    if THUMB.get().is_some_and(|thumb| thumb.has_moved) && event.cancelable() {
        event.prevent_default();
    }
}

/// The side panel counts too, since a thumb often starts there. What covers them or scrolls does not.
fn is_thumb_on_screen(event: &PointerEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let surfaces = ".guarded, .lcd *:not(.overlay *, .cover, .cover *, .scrolls, .scrolls *)";
    let is_on_screen = |target: Element| target.matches(surfaces);
    event.pointer_type() != "mouse" && target.map(is_on_screen) == Some(Ok(true))
}
