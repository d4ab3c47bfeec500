//! The notices.

use std::sync::Arc;

use leptos::prelude::*;

use crate::state::{AppState, Command, TransferCommand};
use crate::text;
use crate::ui::state::State;
use crate::ui::widgets::{SendButton, plain_button, transfer};

/// A modal dialog makes the rest of the page inert, so the notices move into it while it is open.
#[component]
pub fn NoticeList(state: State, is_in_dialog: bool) -> impl IntoView {
    let words = move |state: &AppState| match state.dialog().is_some() == is_in_dialog {
        true => (state.notices().words(state.lang()), state.notices().place_of_offer()),
        false => (Vec::new(), None),
    };
    let list = state.show(words, |lang, (notices, offer)| {
        let notice = |(index, words)| {
            let name = lang.say(text::DISMISS);
            let save = || plain_button(lang.say(text::SAVE_A_COPY), Arc::new(|| transfer(TransferCommand::Export)));
            view! { <p class="notice">{words} {(offer == Some(index)).then(save)} <SendButton class="icon close" label="" name sends=Command::Dismiss(index) /></p> }
                .into_any()
        };
        notices.into_iter().enumerate().map(notice).collect::<Vec<_>>()
    });
    view! { <div class="notices" role="alert">{list}</div> }
}
