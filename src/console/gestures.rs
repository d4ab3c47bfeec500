//! A thumb's gestures on the screen.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::pointers::point_of;
use crate::app::signals::{APP, send};
use crate::app::{Command, shown};
use crate::input::Point;
use crate::platform::listen;

/// A stroke is over within this time. A touch that lasts longer may be a palm, resting or sliding.
const STROKE_MS: i32 = 500;
/// A touch that has stayed within this distance of where it landed has not moved.
const RESTING_PIXELS: i32 = 10;

#[derive(Clone, Copy)]
struct Touch {
    pointer: i32,
    start: Point,
    /// Of its contact with the glass.
    width: i32,
    has_moved: bool,
}

thread_local! {
    /// A gesture belongs to the touch that began it.
    static THUMB: Cell<Option<Touch>> = const { Cell::new(None) };
    /// A later touch, which takes the gesture over once it moves or taps. So a palm that lands takes nothing.
    static CHALLENGER: Cell<Option<Touch>> = const { Cell::new(None) };
}

pub fn follow() {
    let start = move |touch: Touch| {
        let Ok(Some(matrix)) = document().query_selector(".matrix") else { return };
        THUMB.set(Some(touch));
        let cell = matrix.client_width() / i32::from(APP.read(shown::rules).width);
        let middle = matrix.get_bounding_client_rect().left() as i32 + matrix.client_width() / 2;
        // A tap on the very middle rotates the usual way.
        send(Command::SwipeStart { point: touch.start, cell, is_on_left: touch.start.x + cell / 4 < middle });
    };
    listen(&window(), "pointerdown", move |event| {
        let event: PointerEvent = event.unchecked_into();
        let touch = Touch {
            pointer: event.pointer_id(),
            start: point_of(&event),
            width: event.width(),
            has_moved: false,
        };
        let may_be_palm =
            |it: Touch| touch.start.time - it.start.time >= STROKE_MS || it.width > 2 * touch.width;
        match THUMB.get().filter(|_| !event.is_primary()) {
            _ if !is_thumb_on_screen(&event) => {}
            None => start(touch),
            Some(thumb) => CHALLENGER.set(may_be_palm(thumb).then_some(touch)),
        }
    });
    for name in ["pointermove", "pointerup", "pointercancel"] {
        listen(&window(), name, move |event| {
            let event: PointerEvent = event.unchecked_into();
            let (point, is_its) = (point_of(&event), |touch: &Touch| touch.pointer == event.pointer_id());
            let has_moved =
                |it: Touch| (point.x - it.start.x).abs().max((point.y - it.start.y).abs()) > RESTING_PIXELS;
            if let Some(touch) =
                CHALLENGER.get().filter(|it| is_its(it) && (has_moved(*it) || name != "pointermove"))
            {
                CHALLENGER.set(None);
                if point.time - touch.start.time < STROKE_MS && name != "pointercancel" {
                    start(touch);
                }
            }
            let Some(mut thumb) = THUMB.get().filter(is_its) else { return };
            thumb.has_moved |= has_moved(thumb);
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
pub fn prevent_fling(event: &Event) {
    if THUMB.get().is_some_and(|thumb| thumb.has_moved) && event.cancelable() {
        event.prevent_default();
    }
}

/// The side panel counts too, since a thumb often starts there. So does the whole screen, if it has no buttons
/// that the thumb may have been meant for. What covers them or scrolls does not. As a game ends, a touch
/// anywhere counts, so that taps which run on do not reach the buttons of its result.
fn is_thumb_on_screen(event: &PointerEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let surfaces = ".full .lcd, .lcd *:not(.overlay *, .cover, .cover *, .scrolls, .scrolls *), \
        .no-buttons:not(.at-home, .paged) :is(.device, .screen), \
        .guarded, [data-status=over] :not(button, button *)";
    let is_on_screen = |target: Element| target.matches(surfaces);
    event.pointer_type() != "mouse" && target.map(is_on_screen) == Some(Ok(true))
}
