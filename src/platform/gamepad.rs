//! Gamepads, polled on each frame while one is connected, and not at all otherwise.

use std::cell::{Cell, OnceCell};

use js_sys::Function;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Event, Gamepad, GamepadButton, GamepadMappingType};

use super::{Dispatch, call, listen};
use crate::input::pad::{STICK, UNMAPPED};
use crate::state::Command;

const STICK_THRESHOLD: f64 = 0.55;

thread_local! {
    /// The controls that were down at the last poll; `None` while not polling.
    static DOWN: Cell<Option<u64>> = const { Cell::new(None) };
    static ON_FRAME: OnceCell<Function> = const { OnceCell::new() };
}

pub fn follow(send: Dispatch) {
    let on_frame: Box<dyn FnMut(Event)> = Box::new(move |_| poll(send));
    ON_FRAME.with(|cell| drop(cell.set(Closure::wrap(on_frame).into_js_value().unchecked_into())));
    listen(&window(), "gamepadconnected", move |_| {
        if DOWN.get().is_none() {
            poll(send);
        }
    });
    poll(send);
}

fn poll(send: Dispatch) {
    let down = read();
    if DOWN.replace(down).unwrap_or(0) != down.unwrap_or(0) {
        send(Command::Pad(down.unwrap_or(0)));
    }
    if down.is_some() {
        let _ = ON_FRAME.with(|cell| cell.get().map(|on_frame| window().request_animation_frame(on_frame)));
    }
}

/// The controls that are down on any pad; `None` if none is connected.
fn read() -> Option<u64> {
    let slots = js_sys::Array::from(&call(&window().navigator(), "getGamepads", &JsValue::UNDEFINED)?);
    let pads = slots.iter().filter(JsValue::is_truthy).map(JsValue::unchecked_into::<Gamepad>);
    pads.filter(Gamepad::connected).map(|pad| controls_down(&pad)).reduce(|all, one| all | one)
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
