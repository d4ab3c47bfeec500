//! A room's code and link, and the ways to pass them on.

use leptos::html::Input;
use leptos::prelude::*;

use super::SCREEN;
use crate::platform::sharing;
use crate::screens::online::{Join, OnlineMessage, QrPicture, is_loopback};
use crate::text::{self, Lang};
use crate::widgets::{SendButton, SendLink};

pub fn invitation(lang: Lang) -> Option<AnyView> {
    let (code, link, address, can_send) = SCREEN.read(|online, context| {
        let address = context.visit.link_to(Join::LINK);
        (online.code(), online.invite_link(context), address, context.visit.has_share_sheet)
    })?;
    let address = address.split_once("//").map_or(address.as_str(), |(_, rest)| rest);
    let card = view! {
        <div class="invite">
            <p class="where hint-line">{lang.fill(text::JOIN_AT, &[address])}</p>
            <p class="big-code" data-room-code translate="no">
                {code.to_string()}
            </p>
            {qr_code(lang, &link)}
            <LinkRow lang link can_send />
        </div>
    };
    Some(card.into_any())
}

#[component]
fn LinkRow(lang: Lang, link: String, can_send: bool) -> impl IntoView {
    let (field, sent) = (NodeRef::<Input>::new(), link.clone());
    let select = move |_| field.get_untracked().iter().for_each(|field| field.select());
    let copy = move |_| field.get_untracked().iter().for_each(sharing::copy_field);
    view! {
        <div class="tray link-row">
            <input
                type="text"
                readonly
                data-invite-link
                aria-label=lang.say(text::INVITE_LINK)
                prop:value=link
                node_ref=field
                on:click=select
            />
            <button class="button copy" on:click=copy>
                {lang.say(text::COPY)}
            </button>
            {can_send.then(|| view! { <SendLink lang link=sent /> })}
            <SendButton
                class="button qr-button"
                label=lang.say(text::QR_CODE)
                sends=OnlineMessage::ShowQrCode
            />
        </div>
    }
}

fn qr_code(lang: Lang, link: &str) -> Option<AnyView> {
    let QrPicture { side, path } = QrPicture::of(link)?;
    let view_box = format!("0 0 {side} {side}");
    Some(
        view! {
            <svg class="qr" role="img" aria-label=lang.say(text::QR_CODE) viewBox=view_box>
                <path d=path></path>
            </svg>
        }
        .into_any(),
    )
}

#[component]
pub fn QrSheet(lang: Lang, link: String) -> impl IntoView {
    let words = match is_loopback(&link) {
        true => [lang.say(text::LOOPBACK), lang.say(text::FOR_A_PHONE)].join(" "),
        false => lang.say(text::SCAN_IT).into(),
    };
    view! {
        {qr_code(lang, &link)}
        <p class="aside">{words}</p>
    }
}
