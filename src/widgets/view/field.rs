//! The cells of a board that changes as a game goes on.

use std::borrow::Borrow;
use std::sync::Arc;

use leptos::prelude::*;

use crate::app::AppState;
use crate::app::signals::{APP, redrawn};
use crate::widgets::{Picture, Square};

type RowOfCells = Arc<[ArcRwSignal<Square>]>;
type Draw = Box<dyn Fn(&[RowOfCells]) -> AnyView + Send>;

/// Draws a full-sized board. `frame` is handed its top row, which lies above the field, and its visible rows.
pub fn grid(picture: fn(&AppState) -> Picture, frame: fn(AnyView, AnyView) -> AnyView) -> AnyView {
    follow_cells(Arc::new(picture), Box::new(move |all| frame(rows(&all[..1]), rows(&all[1..]))))
}

/// Draws a small board that follows the state. For one that stands still, use [`Mini`](super::Mini).
///
/// A picture that the state keeps in an `Arc` costs nothing until it is replaced.
pub fn small_grid<P: Borrow<Picture> + PartialEq + 'static>(
    class: &'static str,
    picture: impl Fn(&AppState) -> P + Send + Sync + 'static,
) -> AnyView {
    follow_cells(
        Arc::new(picture),
        Box::new(move |all| view! { <div class=class>{rows(all)}</div> }.into_any()),
    )
}

/// Gives `draw` a signal for each cell, top row first. The cells are made once for each size of board, and a
/// move changes only their classes.
fn follow_cells<P: Borrow<Picture> + PartialEq + 'static>(
    picture: Arc<dyn Fn(&AppState) -> P + Send + Sync>,
    draw: Draw,
) -> AnyView {
    let resized = ArcTrigger::new();
    redrawn(move || {
        resized.track();
        let mut shown = APP.read(&*picture);
        let cells: Vec<RowOfCells> = shown
            .borrow()
            .rows_from_top()
            .map(|row| row.iter().copied().map(ArcRwSignal::new).collect())
            .collect();
        let (view, picture, resized) = (draw(&cells), Arc::clone(&picture), resized.clone());
        APP.follow(Box::new(move |state| {
            let next = picture(state);
            if next.borrow().size() != shown.borrow().size() {
                return resized.notify();
            }
            if next != shown {
                next.borrow().for_each_change(shown.borrow(), |x, y, square| cells[y][x].set(square));
            }
            shown = next;
        }));
        view
    })
}

fn rows(rows: &[RowOfCells]) -> AnyView {
    let rows = rows.to_vec();
    each(rows.len(), Arc::new(move |y| view! { <Row cells=Arc::clone(&rows[y]) /> }.into_any()))
}

#[component]
fn Row(cells: RowOfCells) -> impl IntoView {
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
