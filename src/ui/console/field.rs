//! The matrix.

use std::ops::Range;
use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;

use super::gestures;
use crate::display::{Picture, Square};
use crate::state::{AppState, Status, shown};
use crate::text;
use crate::ui::state::State;
use engine::{MAX_HEIGHT, MAX_WIDTH};

/// `picture` draws the seat that this field shows.
#[component]
pub fn Field(state: State, picture: fn(&AppState) -> Picture) -> impl IntoView {
    let cells =
        state.select_each(MAX_WIDTH * MAX_HEIGHT, move |state| picture(state).into_squares_from_top());
    let columns = state.number(|state| shown::rules(state).width.into());
    let matrix = NodeRef::<Div>::new();
    gestures::follow(matrix, columns);

    // A screen reader passes the arrow keys on only while the focus is in an application.
    let is_by_ear = |state: &AppState| state.status() == Status::Fall && shown::is_by_ear(state);
    state.watch(is_by_ear, move |is_by_ear| {
        drop(matrix.get_untracked().filter(|_| is_by_ear).map(|it| it.focus()))
    });

    // The picture's top row is the brim, outside the matrix.
    let brim = view! { <Row cells=Arc::clone(&cells) columns from_top=0 /> };
    view! {
        <div class="brim">{brim}</div>
        <div
            class="matrix"
            role="application"
            tabindex="0"
            aria-label=state.say(text::FIELD)
            node_ref=matrix
        >
            <Rows state cells columns />
        </div>
    }
}

/// The visible rows of a picture, whose squares are in `cells`.
#[component]
pub fn Rows(state: State, cells: Arc<[ArcRwSignal<Square>]>, columns: RwSignal<u32>) -> impl IntoView {
    let rows = state.number(|state| shown::rules(state).visible_rows.into());
    let row = move |index| view! { <Row cells=Arc::clone(&cells) columns from_top=index + 1 /> }.into_any();
    view! { <For each=indices(rows) key=usize::clone children=child(Arc::new(row)) /> }
}

/// The cells are made once. A move sets the signals, and so the classes, of only those that differ.
#[component]
pub fn Row(cells: Arc<[ArcRwSignal<Square>]>, columns: RwSignal<u32>, from_top: usize) -> impl IntoView {
    let cell = move |column: usize| {
        let cell = cells[from_top * MAX_WIDTH + column].clone();
        view! { <i class=move || cell.get().class()></i> }.into_any()
    };
    // Inert cells are left out of hit testing, which makes each frame cheaper to paint.
    view! { <div inert><For each=indices(columns) key=usize::clone children=child(Arc::new(cell)) /></div> }
}

// With these two, both `<For>`s are of one type, and the page carries their code once.
fn indices(count: RwSignal<u32>) -> impl Fn() -> Range<usize> {
    move || 0..count.get() as usize
}

fn child(view: Arc<dyn Fn(usize) -> AnyView + Send + Sync>) -> impl Fn(usize) -> AnyView + Clone {
    move |index| view(index)
}
