//! A small board of a given picture.

use leptos::prelude::*;

use crate::widgets::{Picture, Square};

#[component]
pub fn Mini(class: &'static str, picture: Picture) -> impl IntoView {
    let row = |row: &[Square]| {
        let cells: Vec<_> =
            row.iter().map(|square| view! { <i class=square.class()></i> }.into_any()).collect();
        view! { <div>{cells}</div> }.into_any()
    };
    let rows: Vec<_> = picture.rows_from_top().map(row).collect();
    view! {
        <div class=class inert>
            {rows}
        </div>
    }
}
