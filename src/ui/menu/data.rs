//! Export and import.

use std::sync::Arc;

use leptos::prelude::*;

use crate::platform::sharing;
use crate::state::{AppState, Dialog, TransferCommand};
use crate::text::{self, Lang};
use crate::ui::state::{State, send};
use crate::ui::widgets::{FilePicker, transfer};

#[component]
pub fn DataPage(state: State) -> impl IntoView {
    let exported = |state: &AppState| match state.dialog() {
        Some(Dialog::Menu(menu)) => menu.exported.clone(),
        _ => None,
    };
    state.show(exported, |lang, exported| {
        view! {
            <p class="aside">{lang.say(text::DATA_ABOUT)}</p>
            <div class="offers">
                <button class="button" on:click=|_| transfer(TransferCommand::Export)>{lang.say(text::EXPORT)}</button>
            </div>
            {exported.map(|export| view! { <ExportAsText lang export /> })}
            <FilePicker lang label=text::IMPORT />
        }
    })
}

/// A page cannot tell whether its download came to anything.
#[component]
fn ExportAsText(lang: Lang, export: Arc<str>) -> impl IntoView {
    let shown = export.to_string();
    view! {
        <label class="paste">{lang.say(text::NO_DOWNLOAD)} <textarea rows="2" readonly prop:value=shown></textarea></label>
        <div class="offers">
            <button class="button" on:click=move |_| sharing::copy(&export, send)>{lang.say(text::COPY_EXPORT)}</button>
        </div>
    }
}
