//! The matrix, what lies over it, and a thumb's gestures on it.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::blocks::Panel;
use super::{State, watch};
use crate::app::send;
use crate::engine::{MAX_HEIGHT, MAX_WIDTH};
use crate::input::Point;
use crate::platform::listen;
use crate::screens::{self, Scope};
use crate::state::{AppState, Command, Status};
use crate::text::FIELD;

#[component]
pub fn Field(state: State) -> impl IntoView {
    let cells = state
        .within(Scope::Field)
        .each(MAX_WIDTH * MAX_HEIGHT, |state| screens::field(state).cells_from_top());
    let columns = state.select(|state| screens::rules(state).width.into());
    let rows = state.select(|state| screens::rules(state).visible_rows.into());
    let matrix = NodeRef::<Div>::new();
    follow_gestures(matrix, columns);

    // A screen reader passes the arrow keys on only while the focus is in an application.
    let is_by_ear =
        |state: &AppState| state.status() == Status::Fall && state.settings().by_ear(state.category().1);
    let focus = move |is_by_ear: &str| {
        drop(matrix.get_untracked().filter(|_| is_by_ear == "true").map(|it| it.focus()))
    };
    watch(state.text(move |state| is_by_ear(state).to_string()), Box::new(focus));

    // The picture's top row is the brim, outside the matrix.
    let brim = view! { <Row cells=Arc::clone(&cells) columns from_top=0 /> };
    let row = move |index| view! { <Row cells=Arc::clone(&cells) columns from_top=index + 1 /> }.into_any();
    view! {
        <div class="field">
            <div class="brim">{brim}</div>
            <div
                class="matrix"
                role="application"
                tabindex="0"
                aria-label=state.text(|state| state.lang().say(FIELD).into())
                node_ref=matrix
            >
                <For each=indices(rows) key=usize::clone children=child(Arc::new(row)) />
            </div>
            <Panel state=state.within(Scope::Lcd) class="callouts" screen=screens::callouts />
            <Panel state class="overlay" screen=screens::overlay />
        </div>
    }
}

/// The cells are made once. A move sets the signals, and so the classes, of only those that differ.
#[component]
fn Row(cells: Arc<[ArcRwSignal<screens::Cell>]>, columns: Memo<usize>, from_top: usize) -> impl IntoView {
    let cell = move |column: usize| {
        let cell = cells[from_top * MAX_WIDTH + column].clone();
        view! { <i class=move || cell.get().class()></i> }.into_any()
    };
    // Inert cells are left out of hit testing, which makes each frame cheaper to paint.
    view! { <div inert><For each=indices(columns) key=usize::clone children=child(Arc::new(cell)) /></div> }
}

// With these two, both `<For>`s are of one type, and the page carries their code once.
fn indices(count: Memo<usize>) -> impl Fn() -> Range<usize> {
    move || 0..count.get()
}

fn child(view: Arc<dyn Fn(usize) -> AnyView + Send + Sync>) -> impl Fn(usize) -> AnyView + Clone {
    move |index| view(index)
}

fn follow_gestures(matrix: NodeRef<Div>, columns: Memo<usize>) {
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

/// The side panel counts too, since a thumb often starts there. The overlay's controls do not.
fn is_on_screen(event: &PointerEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches(".lcd *:not(.overlay, .overlay *, button)") == Ok(true))
}
