//! The boards as a round left them.

use leptos::prelude::*;

use super::Mini;
use crate::app::AppState;
use crate::app::signals::APP;
use crate::text;
use crate::widgets::Picture;

/// In a match, both sides'.
#[component]
pub fn FinalBoards() -> impl IntoView {
    let pictures = |state: &AppState| {
        let seats = &state.round()?.seats();
        let shown = seats.iter().take(if state.category().is_versus() { 2 } else { 1 });
        Some(
            shown
                .map(|seat| Picture::of_game(seat.game(), seat.game().rules().visible_rows))
                .collect::<Vec<_>>(),
        )
    };
    APP.show(pictures, |lang, pictures| {
        let board = |picture| view! { <Mini class="mini" picture /> };
        view! {
            <div class="final-boards" role="img" aria-label=lang.say(text::FINAL_BOARD)>
                {pictures.into_iter().flatten().map(board).collect::<Vec<_>>()}
            </div>
        }
    })
}
