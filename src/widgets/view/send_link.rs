//! The button that hands a link to the device's share sheet.

use leptos::prelude::*;

use crate::platform::sharing;
use crate::text::{self, Lang};

#[component]
pub fn SendLink(lang: Lang, link: String) -> impl IntoView {
    let on_send = move |_| sharing::open_share_sheet(&link, None);
    view! {
        <button class="button" on:click=on_send>
            {lang.say(text::SEND)}
        </button>
    }
}
