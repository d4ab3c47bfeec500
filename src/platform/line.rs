//! The WebSocket to the relay, and the snapshot that a tab keeps of its room. All but [`order`] loads later.

use std::cell::{Cell, RefCell};
use std::hint::black_box;

use js_sys::{Array, ArrayBuffer, Function, Object, Reflect, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};

use super::{call, call_with, handler, listen, page, property, when_settled};
use crate::state::online::{LineEvent, LineOrder, RelayReach};

const SNAPSHOT_KEY: &str = "brickfall.room";
/// On every answer of a relay.
const RELAY_HEADER: &str = "brickfall-relay";
const HANDLERS: [&str; 3] = ["onopen", "onmessage", "onclose"];
/// A WebSocket's `readyState`.
const OPEN: f64 = 1.0;
/// The close code of a socket that has simply gone.
const GONE: u16 = 1006;

type Listener = fn(LineEvent);

thread_local! {
    /// A pointer, since whatever the first game calls by name stays in it.
    static TAKE: Cell<Option<fn(LineOrder)>> = const { Cell::new(None) };
    static LISTENER: Cell<Option<Listener>> = const { Cell::new(None) };
    static SOCKET: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

pub fn order(order: LineOrder) {
    if let Some(take) = TAKE.get() {
        take(order);
    }
}

/// It opens no socket.
pub fn switch_on(listener: Listener) {
    // The compiler would see that it can hold only this, and call it by name after all.
    TAKE.set(black_box(Some(take)));
    if LISTENER.replace(Some(listener)).is_none() {
        listen(&document(), "visibilitychange", |_| tell(LineEvent::Hidden(page::is_hidden())));
        listen(&window(), "pageshow", |_| tell(LineEvent::Hidden(page::is_hidden())));
        listen(&window(), "pagehide", |_| tell(LineEvent::Hidden(true)));
    }
}

pub fn snapshot() -> Option<String> {
    call(&property(&window(), "sessionStorage")?, "getItem", &SNAPSHOT_KEY.into())?.as_string()
}

/// Asks the page's own origin whether it is a relay, unless the build names one.
pub fn probe(then: fn(RelayReach)) {
    if named_relay().is_some() {
        return when_settled(Some(JsValue::TRUE), Box::new(move |_| then(RelayReach::Found)));
    }
    let options = Object::new();
    set(&options, "method", &"HEAD".into());
    set(&options, "cache", &"no-store".into());
    let answer = call_with(&window(), "fetch", &[&"./".into(), &options]);
    when_settled(answer, Box::new(move |answer| then(answer.map_or(RelayReach::Unreachable, reach_of))));
}

fn reach_of(answer: JsValue) -> RelayReach {
    let has_header = property(&answer, "headers").and_then(|it| call(&it, "has", &RELAY_HEADER.into()));
    match number(&answer, "status").map(|status| status as u16) {
        _ if has_header.is_some_and(|it| it.is_truthy()) => RelayReach::Found,
        // A proxy says so while the relay behind it restarts.
        Some(502..=504) => RelayReach::Unreachable,
        _ => RelayReach::Absent,
    }
}

fn take(order: LineOrder) {
    match order {
        LineOrder::Probe => probe(|reach| tell(LineEvent::Probed(reach))),
        LineOrder::Open(room_id) => open(room_id),
        LineOrder::Send(frame) => match SOCKET.with_borrow(Clone::clone) {
            Some(socket) if number(&socket, "readyState") == Some(OPEN) => {
                call(&socket, "send", &Uint8Array::from(frame.as_slice()));
            }
            Some(_) => {}
            // It closed while another screen was in front of the room.
            None => tell(LineEvent::Closed(GONE)),
        },
        LineOrder::Close => close(),
        // Where storage is denied the game goes on, and only a reload loses the seat.
        LineOrder::Keep(snapshot) => {
            property(&window(), "sessionStorage").and_then(|storage| {
                call_with(&storage, "setItem", &[&SNAPSHOT_KEY.into(), &snapshot.into()])
            });
        }
    }
}

fn open(room_id: String) {
    close();
    let address = Array::of1(&named_relay().unwrap_or_else(own_relay).into());
    let socket = property(&window(), "WebSocket")
        .and_then(|new| Reflect::construct(new.unchecked_ref::<Function>(), &address).ok());
    let Some(socket) = socket else { return tell(LineEvent::Closed(GONE)) };
    let on_open = handler(move |_| {
        SOCKET.with_borrow(Clone::clone).and_then(|socket| call(&socket, "send", &room_id.as_str().into()));
        tell(LineEvent::Opened);
    });
    let on_message = handler(|event| {
        if let Some(data) = property(&event, "data").filter(JsValue::is_instance_of::<ArrayBuffer>) {
            tell(LineEvent::Frame(Uint8Array::new(&data).to_vec()));
        }
    });
    let on_close = handler(|event| {
        SOCKET.take();
        tell(LineEvent::Closed(number(&event, "code").map_or(GONE, |code| code as u16)));
    });
    set(&socket, "binaryType", &"arraybuffer".into());
    HANDLERS.iter().zip([on_open, on_message, on_close]).for_each(|(name, it)| set(&socket, name, &it));
    SOCKET.set(Some(socket));
}

/// What has been sent still goes out, and nothing more is heard.
fn close() {
    if let Some(socket) = SOCKET.take() {
        HANDLERS.iter().for_each(|name| set(&socket, name, &JsValue::NULL));
        call_with(&socket, "close", &[]);
    }
}

fn named_relay() -> Option<String> {
    document().query_selector("meta[name=relay]").ok()??.get_attribute("content")
}

/// `relay`, beside the page.
fn own_relay() -> String {
    let page = page::address().0;
    let folder = page.rsplit_once('/').map_or("", |(folder, _)| folder);
    ["ws", folder.strip_prefix("http").unwrap_or(folder), "/relay"].concat()
}

fn tell(event: LineEvent) {
    if let Some(listener) = LISTENER.get() {
        listener(event);
    }
}

fn number(object: &JsValue, name: &str) -> Option<f64> {
    property(object, name)?.as_f64()
}

fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}
