//! Export and import.

use std::sync::Arc;

use leptos::prelude::*;

use super::SCREEN;
use crate::app::Context;
use crate::app::signals::send;
use crate::platform::sharing;
use crate::screens::settings::{SettingsMessage, SettingsPage};
use crate::text::{self, Lang};
use crate::widgets::FilePicker;

pub fn data() -> AnyView {
    let exported = |page: &SettingsPage, _: &Context| page.exported.clone();
    SCREEN.show(exported, |lang, exported| {
        view! {
            <p class="aside">{lang.say(text::DATA_ABOUT)}</p>
            <div class="offers">
                <button class="button" on:click=|_| send(SettingsMessage::Export)>
                    {lang.say(text::EXPORT)}
                </button>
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
        <label class="paste">
            {lang.say(text::NO_DOWNLOAD)} <textarea rows="2" readonly prop:value=shown></textarea>
        </label>
        <div class="offers">
            <button class="button" on:click=move |_| sharing::copy(&export)>
                {lang.say(text::COPY_EXPORT)}
            </button>
        </div>
    }
}
