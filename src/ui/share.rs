//! A run's link, and the ways to pass it on.

use leptos::prelude::*;

use super::state::State;
use super::widgets::SendButton;
use crate::state::{AppState, Dialog, TransferCommand};
use crate::text::{self, Lang};

/// Some chat apps cut a message here.
const SAFE_LINK_LENGTH: usize = 2000;

#[component]
pub fn ShareScreen(state: State) -> impl IntoView {
    let shared = |state: &AppState| match state.dialog() {
        Some(Dialog::Share { link }) => Some((link.clone(), state.visit().has_share_sheet)),
        _ => None,
    };
    state.show(shared, |lang, shared| shared.map(|(link, can_send)| view! { <RunLink lang link can_send /> }))
}

#[component]
fn RunLink(lang: Lang, link: String, can_send: bool) -> impl IntoView {
    let about = if link.len() > SAFE_LINK_LENGTH { text::LONG_LINK } else { text::SHARE_ABOUT };
    view! {
        <label class="link">{lang.say(text::LINK)} <input type="text" readonly data-share-link prop:value=link /></label>
        <p class="aside">{lang.say(about)}</p>
        <div class="offers">
            <SendButton label=lang.say(text::COPY) sends=TransferCommand::CopyLink />
            {can_send.then(|| view! { <SendButton label=lang.say(text::SEND) sends=TransferCommand::SendLink /> })}
            <SendButton label=lang.say(text::SAVE_FILE) sends=TransferCommand::SaveRun />
        </div>
    }
}
