//! The cells of a full-sized board.

use std::sync::Arc;

use engine::MAX_WIDTH;
use leptos::prelude::*;

use crate::app::signals::APP;
use crate::app::{AppState, shown};
use crate::text::Lang;
use crate::widgets::{Picture, Square};

/// Draws the board that `picture` gives. `frame` is handed its top row, which lies above the field, and its
/// visible rows. The cells are made once for each size of board, and a move changes only their classes.
pub fn grid(picture: fn(&AppState) -> Picture, frame: fn(Lang, AnyView, AnyView) -> AnyView) -> AnyView {
    let size = |state: &AppState| (shown::rules(state).width, shown::rules(state).visible_rows);
    APP.show(size, move |lang, (width, height)| {
        let cells: Arc<[_]> = APP.signals(move |state| picture(state).into_squares_from_top()).into();
        let row =
            move |y: usize| view! { <Row cells=cells[y * MAX_WIDTH..][..width.into()].into() /> }.into_any();
        let above = row(0);
        frame(lang, above, each(height.into(), Arc::new(move |y| row(y + 1))))
    })
}

#[component]
fn Row(cells: Arc<[ArcRwSignal<Square>]>) -> impl IntoView {
    let width = cells.len();
    let cell = move |x: usize| {
        let cell = cells[x].clone();
        view! { <i class=move || cell.get().class()></i> }.into_any()
    };
    // Inert cells are left out of hit testing, which makes each frame cheaper to paint.
    view! { <div inert>{each(width, Arc::new(cell))}</div> }
}

/// The rows and the cells both come through here, so that the page carries the code of one `<For>`.
fn each(count: usize, child: Arc<dyn Fn(usize) -> AnyView + Send + Sync>) -> AnyView {
    view! { <For each=move || 0..count key=usize::clone children=move |index| child(index) /> }.into_any()
}
