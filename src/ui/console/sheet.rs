//! The one `<dialog>`, opened and closed as the state says.

use std::cell::Cell;
use std::rc::Rc;

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::notices::NoticeList;
use crate::platform::{handler, keyboard, listen};
use crate::state::{AppState, Command, Dialog};
use crate::text;
use crate::ui::parts::{LoadedLater, Part, Place};
use crate::ui::state::{State, send};

#[component]
pub fn Sheet(state: State) -> impl IntoView {
    let part = |state: &AppState| {
        Some(match state.dialog()? {
            Dialog::Menu(_) => Part::Menu,
            Dialog::Share { .. } => Part::Share,
            Dialog::Review(_) => Part::Review,
            Dialog::SavedGames => Part::SavedGames,
            Dialog::Modes => Part::Modes,
            Dialog::Seats(_) => Part::Seats,
            Dialog::Import(_) => Part::Import,
            Dialog::Venue(_) => Part::of_venue(state, Place::Dialog)?,
        })
    };
    let title =
        state.text(|state| state.dialog().map_or("", |dialog| state.lang().say(dialog.title())).into());

    let dialog = NodeRef::<html::Dialog>::new();
    let follow_state = move |is_open: bool| match dialog.get_untracked() {
        Some(dialog) if !is_open && dialog.open() => {
            dialog.close();
            keyboard::leave_focus_over();
        }
        Some(dialog) if is_open && !dialog.open() => drop(dialog.show_modal()),
        _ => {}
    };
    state.watch(|state| state.dialog().is_some(), follow_state);
    let close = || send(Command::CloseDialog);
    // The event comes a task after the closing, by when the dialog may be open again.
    let on_close = move |_| dialog.get_untracked().filter(|dialog| !dialog.open()).map_or((), |_| close());
    // The dialog is its own backdrop. A drag that only ends there, as in selecting a link, closes nothing.
    let began_outside = Rc::new(Cell::new(false));
    for name in ["pointerdown", "click"] {
        let began_outside = Rc::clone(&began_outside);
        listen(&window(), name, move |event| {
            let is_outside =
                event.target().is_some_and(|target| target.has_type::<web_sys::HtmlDialogElement>());
            if began_outside.replace(is_outside && name == "pointerdown") && is_outside && name == "click" {
                close();
            }
        });
    }

    view! {
        <dialog aria-labelledby="sheet-title" node_ref=dialog prop:onclose=handler(on_close) prop:oncancel=handler(move |_| close())>
            <div class="sheet-head">
                <h2 id="sheet-title">{title}</h2>
                <button
                    class="icon close"
                    aria-label=state.say(text::CLOSE)
                    prop:onclick=handler(move |_| close())
                ></button>
                <NoticeList state is_in_dialog=true />
            </div>
            <div class="sheet"><LoadedLater state part /></div>
        </dialog>
    }
}
