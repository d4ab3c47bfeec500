//! The list of drawings.

use leptos::prelude::*;

use super::SCREEN;
use crate::app::Context;
use crate::app::signals::send;
use crate::screens::editor::{Editor, EditorMessage, EditorPanel, ListedDrawing};
use crate::text::{self, Lang};
use crate::widgets::{DeleteButton, Mini, SendButton};

const LONGEST_NAME: &str = "80";

#[component]
pub fn DrawingsPanel() -> impl IntoView {
    let drawings = |editor: &Editor, _: &Context| match editor.panel() {
        Some(EditorPanel::Drawings(drawings)) => drawings.clone(),
        _ => Vec::new(),
    };
    SCREEN.show(drawings, move |lang, drawings| {
        let now = SCREEN.read(|_, context| context.host.unix_ms()).unwrap_or_default();
        let about = if drawings.is_empty() { text::NO_DRAWINGS } else { text::DRAWINGS_ABOUT };
        let rows: Vec<_> = drawings.into_iter().map(|drawing| view! { <Row lang drawing now /> }).collect();
        view! {
            <div class="offers">
                <SendButton label=lang.say(text::NEW_DRAWING) sends=EditorMessage::StartAfresh />
            </div>
            <ul class="drawings">{rows}</ul>
            <p class="aside">{lang.say(about)}</p>
        }
        .into_any()
    })
}

#[component]
fn Row(lang: Lang, drawing: ListedDrawing, now: u64) -> impl IntoView {
    let ListedDrawing { id, name, when, pages, picture, is_open } = drawing;
    let title = if name.trim().is_empty() { lang.say(text::UNNAMED_DRAWING).into() } else { name.clone() };
    let notes = [
        is_open.then(|| lang.say(text::DRAWING_IS_OPEN).into()),
        (pages > 1).then(|| lang.count(text::PAGE_COUNT, pages as u64)),
        when.map(|when| text::ago(when, now, lang)),
    ];
    let note = notes.into_iter().flatten().collect::<Vec<String>>().join(" · ");
    let class =
        if picture.rows_from_top().next().is_some_and(|row| row.len() > 10) { "mini broad" } else { "mini" };
    view! {
        <li>
            <button data-drawing on:click=move |_| send(EditorMessage::OpenDrawing(id))>
                <Mini class picture />
                <span class="spoken">{lang.fill(text::OPEN_NAMED, &[&title])}</span>
            </button>
            <input
                type="text"
                maxlength=LONGEST_NAME
                autocomplete="off"
                aria-label=lang.say(text::DRAWING_NAME)
                placeholder=lang.say(text::UNNAMED_DRAWING)
                prop:value=name
                on:input=move |event| send(EditorMessage::RenameDrawing(id, event_target_value(&event)))
            />
            <small>{note}</small>
            <DeleteButton lang subject=title.clone() sends=EditorMessage::DeleteDrawing(id) />
        </li>
    }
}
