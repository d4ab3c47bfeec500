//! Gamepads, polled on each frame while one is connected, and not at all otherwise.

use std::cell::{OnceCell, RefCell};

use js_sys::Function;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Event, Gamepad, GamepadButton, GamepadMappingType};

use super::listen;
use crate::app::Command;
use crate::app::signals::send;
use crate::input::pad::{PadReading, STICK, UNMAPPED};

const STICK_THRESHOLD: f64 = 0.55;

thread_local! {
    /// Each pad at the last poll. There is no poll to come while this is empty.
    static LAST: RefCell<Vec<PadReading>> = const { RefCell::new(Vec::new()) };
    static ON_FRAME: OnceCell<Function> = const { OnceCell::new() };
}

pub fn follow() {
    let on_frame: Box<dyn FnMut(Event)> = Box::new(move |_| poll());
    ON_FRAME.with(|cell| drop(cell.set(Closure::wrap(on_frame).into_js_value().unchecked_into())));
    listen(&window(), "gamepadconnected", move |_| {
        if LAST.with_borrow(Vec::is_empty) {
            poll();
        }
    });
    poll();
}

fn poll() {
    let pads = read().unwrap_or_default();
    if !pads.is_empty() {
        let _ = ON_FRAME.with(|cell| cell.get().map(|on_frame| window().request_animation_frame(on_frame)));
    }
    if LAST.replace(pads.clone()) != pads {
        send(Command::Pads(pads));
    }
}

fn read() -> Option<Vec<PadReading>> {
    let slots = window().navigator().get_gamepads().ok()?;
    let pads = (0..).zip(slots.iter()).filter(|(_, pad)| pad.is_truthy());
    let pads =
        pads.map(|(slot, pad)| (slot, pad.unchecked_into::<Gamepad>())).filter(|(_, pad)| pad.connected());
    Some(pads.map(|(slot, pad)| PadReading { slot, down: controls_down(&pad) }).collect())
}

fn controls_down(pad: &Gamepad) -> u64 {
    let bits = if pad.mapping() == GamepadMappingType::Standard { 0..STICK } else { UNMAPPED..u64::BITS };
    let mut down = 0;
    for (bit, button) in bits.zip(pad.buttons().iter()) {
        down |= u64::from(button.unchecked_into::<GamepadButton>().pressed()) << bit;
    }
    let [x, y] = [0, 1].map(|axis| pad.axes().get(axis).as_f64().unwrap_or(0.0));
    for (bit, tilt) in (STICK..).zip([-y, y, -x, x]) {
        down |= u64::from(tilt > STICK_THRESHOLD) << bit;
    }
    down
}
