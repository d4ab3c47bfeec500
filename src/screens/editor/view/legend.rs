//! What the editor's keys and pad buttons do.

use leptos::prelude::*;

use super::SCREEN;
use crate::app::Context;
use crate::input::Device;
use crate::screens::editor::Editor;
use crate::text::{self, Text};

/// An empty name stands for Space, which has one in each language.
const KEYBOARD: &[(&str, Text)] = &[
    ("← ↑ ↓ →", text::LEGEND_MOVE),
    ("", text::LEGEND_PAINT),
    ("1–9, B", text::LEGEND_BRUSH),
    ("E", text::ERASER),
    ("F", text::LEGEND_FILL),
    ("M", text::MIRROR),
    ("Ctrl+Z, Y", text::LEGEND_HISTORY),
    ("PgUp, PgDn", text::LEGEND_PAGES),
    ("Q", text::MAKE_A_PUZZLE),
    ("D", text::DRAWINGS),
    ("H", text::ASK_THE_COACH),
    ("P", text::PERFECT_CLEAR),
    ("Enter", text::PLAY_FROM_HERE),
    ("Esc", text::GO_BACK),
];

const PAD: &[(&str, Text)] = &[
    ("← ↑ ↓ →", text::LEGEND_MOVE),
    ("A", text::LEGEND_PAINT),
    ("LB, RB", text::LEGEND_BRUSH),
    ("Y", text::LEGEND_FILL),
    ("X", text::UNDO),
    ("LT, RT", text::LEGEND_PAGES),
    ("Start", text::EDITOR_MORE),
    ("B", text::GO_BACK),
];

/// For the device in hand.
pub fn key_legend() -> AnyView {
    let device =
        |_: &Editor, context: &Context| context.controls.has_keys().then(|| context.controls.device());
    SCREEN.show(device, |lang, device| {
        let Some(device) = device else { return ().into_any() };
        let row = |&(keys, meaning): &(&'static str, Text)| {
            let keys = if keys.is_empty() { lang.say(text::SPACE) } else { keys };
            view! {
                <dt>
                    <kbd>{keys}</kbd>
                </dt>
                <dd>{lang.say(meaning)}</dd>
            }
            .into_any()
        };
        let rows: Vec<_> = if device == Device::Pad { PAD } else { KEYBOARD }.iter().map(row).collect();
        view! { <dl class="editor-keys">{rows}</dl> }.into_any()
    })
}
