//! The one `<dialog>`, opened and closed as the state says.

use leptos::html::Dialog;
use leptos::prelude::*;

use super::blocks::Panel;
use super::{State, watch};
use crate::app::send;
use crate::screens;
use crate::state::{AppState, Command, Request};
use crate::text::CLOSE;

#[component]
pub fn Sheet(state: State) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    let title = state.text(|state| screens::dialog_title(state).into());
    let show = move |title: &str| match dialog.get_untracked() {
        Some(dialog) if title.is_empty() => dialog.close(),
        Some(dialog) if !dialog.open() => drop(dialog.show_modal()),
        _ => {}
    };
    watch(title, Box::new(show));
    let close = || send(Command::Request(Request::CloseDialog));
    // The event comes a task after the closing, by when the dialog may be open again.
    let on_close = move |_| dialog.get_untracked().filter(|dialog| !dialog.open()).map_or((), |_| close());
    let notices =
        |state: &AppState| if state.dialog.is_some() { screens::notices(state) } else { Vec::new() };

    view! {
        <dialog aria-labelledby="sheet-title" node_ref=dialog on:close=on_close on:cancel=move |_: web_sys::Event| close()>
            <div class="sheet-head">
                <h2 id="sheet-title">{title}</h2>
                <button class="icon close" aria-label=state.text(|state| state.lang().say(CLOSE).into()) on:click=move |_| close()></button>
                <Panel state class="notices" role="alert" screen=notices />
            </div>
            <Panel state class="sheet" screen=screens::dialog />
        </dialog>
    }
}
