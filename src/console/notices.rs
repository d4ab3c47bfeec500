//! The notices.

use std::sync::Arc;

use leptos::prelude::*;

use crate::app::signals::APP;
use crate::app::{AppState, Command, FileCommand};
use crate::text;
use crate::widgets::{SendButton, plain_button, send_file_command};

/// A modal dialog makes the rest of the page inert, so the notices move into it while it is open.
#[component]
pub fn NoticeList(is_in_dialog: bool) -> impl IntoView {
    let words = move |state: &AppState| match state.dialog().is_some() == is_in_dialog {
        true => (state.context().notices.words(state.lang()), state.context().notices.place_of_offer()),
        false => (Vec::new(), None),
    };
    let list = APP.show(words, |lang, (notices, offer)| {
        let notice = |(index, words)| {
            let name = lang.say(text::DISMISS);
            let save = || {
                plain_button(lang.say(text::SAVE_A_COPY), Arc::new(|| send_file_command(FileCommand::Export)))
            };
            view! {
                <p class="notice">
                    {words} {(offer == Some(index)).then(save)}
                    <SendButton class="icon close" label="" name sends=Command::Dismiss(index) />
                </p>
            }
            .into_any()
        };
        notices.into_iter().enumerate().map(notice).collect::<Vec<_>>()
    });
    view! {
        <div class="notices" role="alert">
            {list}
        </div>
    }
}
