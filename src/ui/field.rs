//! The matrix, what lies over it, and a thumb's gestures on it.

use std::cell::Cell;
use std::rc::Rc;

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::blocks::Panel;
use super::{State, select, text};
use crate::app::send;
use crate::input::Point;
use crate::platform::listen;
use crate::screens::{self, Picture};
use crate::state::{Command, Status};
use crate::text::FIELD;

#[component]
pub fn Field(state: State) -> impl IntoView {
    let frame = select(state, screens::field);
    // The picture's top row is the brim, outside the matrix.
    let size = Memo::new(move |_| frame.with(|frame| (frame.width, frame.rows.len() - 1)));
    let matrix = NodeRef::<Div>::new();
    follow_gestures(matrix, size);

    // A screen reader passes the arrow keys on only while the focus is in an application.
    let is_by_ear =
        select(state, |state| state.status() == Status::Fall && state.settings().by_ear(state.category().1));
    Effect::new(move || {
        if let Some(matrix) = matrix.get().filter(|_| is_by_ear.get()) {
            let _ = matrix.focus();
        }
    });

    view! {
        <div class="field">
            <div class="brim"><Row frame size from_top=0 /></div>
            <div
                class="matrix"
                role="application"
                tabindex="0"
                aria-label=text(state, |state| state.lang().say(FIELD).into())
                node_ref=matrix
            >
                <For each=move || 1..size.get().1 + 1 key=|&row| row let:from_top>
                    <Row frame size from_top />
                </For>
            </div>
            <Panel state class="callouts" screen=screens::callouts />
            <Panel state class="overlay" screen=screens::overlay />
        </div>
    }
}

/// The cells are made once. A move changes the memo of a few rows, and the class of a few cells.
#[component]
fn Row(frame: Memo<Picture>, size: Memo<(usize, usize)>, from_top: usize) -> impl IntoView {
    let row = Memo::new(move |_| frame.read().rows.iter().rev().nth(from_top).copied().unwrap_or_default());
    view! {
        <div>
            <For each=move || 0..size.get().0 key=|&column| column let:column>
                <i class=move || row.read()[column].class()></i>
            </For>
        </div>
    }
}

fn follow_gestures(matrix: NodeRef<Div>, size: Memo<(usize, usize)>) {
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
                    let cell = matrix.client_width() / size.get_untracked().0 as i32;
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

/// The side panel counts too, since a thumb often starts there. The overlay's controls do not.
fn is_on_screen(event: &PointerEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches(".lcd *:not(.overlay, .overlay *)") == Ok(true))
}
