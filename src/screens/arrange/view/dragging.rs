//! A finger or the mouse that drags a button.

use std::cell::Cell;

use leptos::prelude::window;
use profile::Orientation;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

use crate::app::signals::send;
use crate::platform::listen;
use crate::screens::arrange::ArrangeMessage;

/// A press that has wandered less than this many pixels only chooses its button.
const JITTER: f64 = 4.0;

#[derive(Clone, Copy)]
struct Drag {
    pointer: i32,
    /// Where the pointer came down, and where the button's middle was then.
    from: (f64, f64),
    middle: (f64, f64),
    /// The width of the area that the buttons stand in, and the pixels in one unit of a spot.
    width: f64,
    unit: f64,
    has_begun: bool,
}

thread_local! {
    static IS_LISTENING: Cell<bool> = const { Cell::new(false) };
    static DRAG: Cell<Option<Drag>> = const { Cell::new(None) };
}

pub fn orientation() -> Orientation {
    let is_landscape =
        window().match_media("(orientation: landscape)").ok().flatten().is_some_and(|it| it.matches());
    if is_landscape { Orientation::Landscape } else { Orientation::Portrait }
}

pub fn follow() {
    if IS_LISTENING.replace(true) {
        return;
    }
    // The console has by then told the screen of the press, which chooses the button.
    listen(&window(), "pointerdown", |event| DRAG.set(begin(event.unchecked_ref())));
    listen(&window(), "pointermove", |event| {
        let event: &PointerEvent = event.unchecked_ref();
        let Some(drag) = DRAG.get().filter(|it| it.pointer == event.pointer_id()) else { return };
        let (right, up) =
            (f64::from(event.client_x()) - drag.from.0, drag.from.1 - f64::from(event.client_y()));
        if drag.has_begun || right.abs().max(up.abs()) >= JITTER {
            DRAG.set(Some(Drag { has_begun: true, ..drag }));
            let x = (drag.middle.0 + right).clamp(2.0, drag.width - 2.0);
            let x = if x > drag.width / 2.0 { x - drag.width } else { x };
            let units = |pixels: f64| (pixels / drag.unit).round() as i16;
            send(ArrangeMessage::Place(orientation(), units(x), units(drag.middle.1 + up)));
        }
    });
    for name in ["pointerup", "pointercancel"] {
        listen(&window(), name, |_| DRAG.set(None));
    }
}

fn begin(event: &PointerEvent) -> Option<Drag> {
    let button = event.target()?.dyn_into::<Element>().ok()?.closest(".arranging .spot > *").ok()??;
    // Offsets leave out the transform by which a pressed button sinks.
    let (button, area): (HtmlElement, _) =
        (button.clone().unchecked_into(), button.closest(".device").ok()??);
    let (width, height) = (f64::from(area.client_width()), f64::from(area.client_height()));
    let middle = |start: i32, length: i32| f64::from(start) + f64::from(length) / 2.0;
    Some(Drag {
        pointer: event.pointer_id(),
        from: (event.client_x().into(), event.client_y().into()),
        middle: (
            middle(button.offset_left(), button.offset_width()),
            height - middle(button.offset_top(), button.offset_height()),
        ),
        width,
        // As `--unit` in style/touch-buttons.css.
        unit: width.min(height).min(520.0) / 400.0,
        has_begun: false,
    })
}
