//! Export and import.

use leptos::prelude::*;

use crate::state::TransferCommand;
use crate::text;
use crate::ui::state::State;
use crate::ui::widgets::{FilePicker, transfer};

#[component]
pub fn DataPage(state: State) -> impl IntoView {
    state.show(|_| (), |lang, ()| {
        view! {
            <p class="aside">{lang.say(text::DATA_ABOUT)}</p>
            <div class="offers">
                <button class="button" on:click=|_| transfer(TransferCommand::Export)>{lang.say(text::EXPORT)}</button>
            </div>
            <FilePicker label=lang.say(text::IMPORT) />
        }
    })
}
