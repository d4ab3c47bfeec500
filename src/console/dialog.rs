//! The one `<dialog>`, which takes the whole window. It is opened and closed as the state says.

use leptos::html;
use leptos::prelude::*;

use super::notices::NoticeList;
use super::slot;
use crate::app::signals::{APP, send};
use crate::app::{Command, Place, Screen};
use crate::platform::keyboard;
use crate::text;

#[component]
pub fn Dialog() -> impl IntoView {
    let title = APP.memo(|state| {
        String::from(state.dialog().and_then(Screen::dialog_title).map_or("", |it| state.lang().say(it)))
    });
    let dialog = NodeRef::<html::Dialog>::new();
    let follow_state = move |is_open: bool| match dialog.get_untracked() {
        Some(dialog) if !is_open && dialog.open() => {
            dialog.close();
            keyboard::leave_focus_over();
        }
        Some(dialog) if is_open && !dialog.open() => drop(dialog.show_modal()),
        _ => {}
    };
    APP.watch(|state| state.dialog().is_some(), follow_state);
    let close = || send(Command::CloseDialog);
    // The event comes a task after the closing, by when the dialog may be open again.
    let on_close = move |_| dialog.get_untracked().filter(|dialog| !dialog.open()).map_or((), |_| close());
    view! {
        <dialog
            aria-labelledby="sheet-title"
            node_ref=dialog
            on:close:capture=on_close
            on:cancel:capture=move |_: web_sys::Event| close()
        >
            <div class="sheet-head">
                <h2 id="sheet-title">{title}</h2>
                <button
                    class="icon close"
                    aria-label=APP.say(text::CLOSE)
                    on:click:capture=move |_| close()
                ></button>
                <NoticeList is_in_dialog=true />
            </div>
            <div class="sheet">{slot(Place::Tabs)} {slot(Place::Dialog)}</div>
        </dialog>
    }
}
