//! The notices.

use leptos::prelude::*;

use crate::state::{AppState, Command};
use crate::text;
use crate::ui::state::State;
use crate::ui::widgets::SendButton;

/// A modal dialog makes the rest of the page inert, so the notices move into it while it is open.
#[component]
pub fn NoticeList(state: State, is_in_dialog: bool) -> impl IntoView {
    let words = move |state: &AppState| match state.dialog().is_some() == is_in_dialog {
        true => state.notices().words(state.lang()),
        false => Vec::new(),
    };
    let list = state.show(words, |lang, notices| {
        let notice = |(index, words)| {
            let name = lang.say(text::DISMISS);
            view! { <p class="notice">{words} <SendButton class="icon close" label="" name sends=Command::Dismiss(index) /></p> }
                .into_any()
        };
        notices.into_iter().enumerate().map(notice).collect::<Vec<_>>()
    });
    view! { <div class="notices" role="alert">{list}</div> }
}
