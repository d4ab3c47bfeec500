//! A page as a link or a fumen, and a stretch of a replay as a fumen.

use std::sync::Arc;

use leptos::prelude::*;

use super::show;
use super::tool::number_field;
use crate::platform::sharing;
use crate::state::AppState;
use crate::state::editor::{Editor, EditorCommand, EditorPanel, Exports, Solvable, Stretch};
use crate::text::{self, Lang, Text};
use crate::ui::state::{State, send};
use crate::ui::widgets::{SendButton, SendLink};
use fumen::Unwritable;

#[component]
pub fn SharePanel(state: State, exports: Exports) -> impl IntoView {
    let (lang, Exports { link, page, pages, is_of_steps, .. }) = (state.lang(), exports);
    let sender = link.clone().ok().filter(|_| state.read(|it| it.visit().has_share_sheet)).map(|link| {
        view! { <div class="offers"><SendLink lang link /></div> }
    });
    // Colour says once that it cannot.
    let pages = pages.filter(|it| *it != Err(Unwritable::TooWide));
    let (steps, pages) = if is_of_steps { (pages, None) } else { (None, pages) };
    let warning = |_: &AppState, editor: &Editor| match editor.panel()? {
        EditorPanel::Share(Exports { solvable: Solvable::Checking, .. }) => Some(text::CHECKING_PUZZLE),
        EditorPanel::Share(Exports { solvable: Solvable::No, .. }) => Some(text::PUZZLE_HAS_NO_SOLUTION),
        EditorPanel::Share(Exports { solvable: Solvable::Unknown, .. }) => Some(text::PUZZLE_MAY_HAVE_NONE),
        _ => None,
    };
    view! {
        <div class="fault" role="alert">{show(state, warning, |lang, words| words.map(|it| lang.say(it)).into_any())}</div>
        {steps.map(|steps| fumen(lang, text::FUMEN_OF_STEPS, steps))}
        {copyable(lang, text::PUZZLE_LINK, link.map_err(|fault| text::why_unedited(lang, fault)))}
        {sender}
        {fumen(lang, text::FUMEN_OF_PAGE, page)}
        {pages.map(|pages| fumen(lang, text::FUMEN_OF_PAGES, pages))}
        <p class="aside">{lang.say(text::FUMEN_ABOUT)}</p>
    }
}

#[component]
pub fn StretchPanel(state: State) -> impl IntoView {
    let stretch = |_: &AppState, editor: &Editor| match editor.panel() {
        Some(EditorPanel::Stretch(stretch)) => Some(stretch.clone()),
        _ => None,
    };
    show(state, stretch, |lang, stretch| {
        let Some(Stretch { first, last, pieces, fumen: written }) = stretch else { return ().into_any() };
        let from = Arc::new(move |first| send(EditorCommand::ChooseStretch(first, last)));
        let to = Arc::new(move |last: usize| send(EditorCommand::ChooseStretch(first.min(last), last)));
        view! {
            {number_field(lang.say(text::STRETCH_FIRST).into(), first, pieces, from)}
            {number_field(lang.say(text::STRETCH_LAST).into(), last, pieces, to)}
            <p class="aside">{lang.count(text::STRETCH_ABOUT, pieces as u64)}</p>
            {fumen(lang, text::FUMEN_NAME, written)}
            <div class="offers">
                <SendButton label=lang.say(text::OPEN_IN_EDITOR) sends=EditorCommand::KeepStretch />
            </div>
        }
        .into_any()
    })
}

fn fumen(lang: Lang, label: Text, written: Result<String, Unwritable>) -> AnyView {
    copyable(lang, label, written.map_err(|cause| text::why_unwritable(lang, cause)))
}

/// A text to pass on, or why there is none.
fn copyable(lang: Lang, label: Text, text: Result<String, String>) -> AnyView {
    let (is_link, name) = (label == text::PUZZLE_LINK, lang.say(label));
    let copied = match text {
        Ok(text) => text,
        Err(why) => return view! { <p class="typed">{name} <span class="fault">{why}</span></p> }.into_any(),
    };
    view! {
        <div class="with-button">
            <label class="typed">
                {name}
                <input type="text" readonly data-share-link=is_link data-fumen=!is_link prop:value=copied.clone() />
            </label>
            <button class="button" aria-label=lang.fill(text::COPY_NAMED, &[name]) on:click=move |_| sharing::copy(&copied, send)>
                {lang.say(text::COPY)}
            </button>
        </div>
    }
    .into_any()
}
