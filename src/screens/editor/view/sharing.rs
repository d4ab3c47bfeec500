//! A page as a link or a fumen, and a stretch of a replay as a fumen.

use std::sync::Arc;

use fumen::Unwritable;
use leptos::prelude::*;

use super::SCREEN;
use super::tool::number_field;
use crate::app::Context;
use crate::app::signals::{ScreenReader, send};
use crate::platform::sharing;
use crate::screens::editor::{Editor, EditorPanel, Exports, Solvable, Stretch, StretchMessage, words};
use crate::text::{self, Lang, Text};
use crate::widgets::{SendButton, SendLink};

#[component]
pub fn SharePanel(exports: Exports) -> impl IntoView {
    let (lang, Exports { link, page, pages, is_of_steps, .. }) = (SCREEN.lang(), exports);
    let sender = link
        .clone()
        .ok()
        .filter(|_| SCREEN.read(|_, context| context.visit.has_share_sheet) == Some(true))
        .map(|link| {
            view! {
                <div class="offers">
                    <SendLink lang link />
                </div>
            }
        });
    // Colour says once that it cannot.
    let pages = pages.filter(|it| *it != Err(Unwritable::TooWide));
    let (steps, pages) = if is_of_steps { (pages, None) } else { (None, pages) };
    let warning = |editor: &Editor, _: &Context| match editor.panel()? {
        EditorPanel::Share(Exports { solvable: Solvable::Checking, .. }) => Some(text::CHECKING_PUZZLE),
        EditorPanel::Share(Exports { solvable: Solvable::No, .. }) => Some(text::PUZZLE_HAS_NO_SOLUTION),
        EditorPanel::Share(Exports { solvable: Solvable::Unknown, .. }) => Some(text::PUZZLE_MAY_HAVE_NONE),
        _ => None,
    };
    view! {
        <div class="fault" role="alert">
            {SCREEN.show(warning, |lang, words| words.map(|it| lang.say(it)).into_any())}
        </div>
        {steps.map(|steps| fumen(lang, text::FUMEN_OF_STEPS, steps))}
        {copyable(lang, text::PUZZLE_LINK, link.map_err(|error| words::why_unedited(lang, error)))}
        {sender}
        {fumen(lang, text::FUMEN_OF_PAGE, page)}
        {pages.map(|pages| fumen(lang, text::FUMEN_OF_PAGES, pages))}
        <p class="aside">{lang.say(text::FUMEN_ABOUT)}</p>
    }
}

#[component]
pub fn StretchPanel() -> impl IntoView {
    let shown = |stretch: &Stretch, _: &Context| {
        (stretch.first, stretch.last, stretch.pieces(), stretch.fumen.clone())
    };
    ScreenReader::NEW.show(shown, |lang, (first, last, pieces, written)| {
        let from = Arc::new(move |first| send(StretchMessage::Choose(first, last)));
        let to = Arc::new(move |last: usize| send(StretchMessage::Choose(first.min(last), last)));
        view! {
            {number_field(lang.say(text::STRETCH_FIRST).into(), first, pieces, from)}
            {number_field(lang.say(text::STRETCH_LAST).into(), last, pieces, to)}
            <p class="aside">{lang.count(text::STRETCH_ABOUT, pieces as u64)}</p>
            {fumen(lang, text::FUMEN_NAME, written)}
            <div class="offers">
                <SendButton label=lang.say(text::OPEN_IN_EDITOR) sends=StretchMessage::OpenInEditor />
            </div>
        }
        .into_any()
    })
}

fn fumen(lang: Lang, label: Text, written: Result<String, Unwritable>) -> AnyView {
    copyable(lang, label, written.map_err(|cause| words::why_unwritable(lang, cause)))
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
                <input
                    type="text"
                    readonly
                    data-share-link=is_link
                    data-fumen=!is_link
                    prop:value=copied.clone()
                />
            </label>
            <button
                class="button"
                aria-label=lang.fill(text::COPY_NAMED, &[name])
                on:click=move |_| sharing::copy(&copied)
            >
                {lang.say(text::COPY)}
            </button>
        </div>
    }
    .into_any()
}
