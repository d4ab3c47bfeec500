//! The link to a room, and the ways to pass it on.

use leptos::html::Input;
use leptos::prelude::*;

use crate::display::QrPicture;
use crate::platform::sharing;
use crate::state::online::{OnlineCommand, is_loopback};
use crate::text::online::*;
use crate::text::{self, Lang};
use crate::ui::state::send;
use crate::ui::widgets::{SendButton, SendLink};

#[component]
pub fn LinkRow(lang: Lang, link: String, can_send: bool) -> impl IntoView {
    let (field, sent) = (NodeRef::<Input>::new(), link.clone());
    let select = move |_| field.get_untracked().iter().for_each(|field| field.select());
    let copy = move |_| field.get_untracked().iter().for_each(|field| sharing::copy_field(field, send));
    view! {
        <div class="tray link-row">
            <input type="text" readonly data-invite-link aria-label=lang.say(INVITE_LINK) prop:value=link node_ref=field on:click=select />
            <button class="button copy" on:click=copy>{lang.say(text::COPY)}</button>
            {can_send.then(|| view! { <SendLink lang link=sent /> })}
            <SendButton class="button qr-button" label=lang.say(QR_CODE) sends=OnlineCommand::ShowQrCode />
        </div>
    }
}

pub fn qr_code(lang: Lang, link: &str) -> Option<AnyView> {
    let QrPicture { side, path } = QrPicture::of(link)?;
    let view_box = format!("0 0 {side} {side}");
    Some(view! { <svg class="qr" role="img" aria-label=lang.say(QR_CODE) viewBox=view_box><path d=path></path></svg> }.into_any())
}

#[component]
pub fn QrSheet(lang: Lang, link: String) -> impl IntoView {
    let words = match is_loopback(&link) {
        true => [lang.say(LOOPBACK), lang.say(FOR_A_PHONE)].join(" "),
        false => lang.say(SCAN_IT).into(),
    };
    view! { {qr_code(lang, &link)} <p class="aside">{words}</p> }
}
