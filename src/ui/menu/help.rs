//! The help.

use leptos::prelude::*;

use crate::input::KEYS;
use crate::text::{self, Text};
use crate::ui::state::State;
use crate::ui::widgets::KeyList;

const GESTURES: [(&str, Text); 5] = [
    ("drag", text::DRAG_SIDEWAYS),
    ("tap", text::TAP),
    ("lower", text::DRAG_DOWN),
    ("flick", text::FLICK_DOWN),
    ("flick-up", text::FLICK_UP),
];
const SCORING: [(Text, Text); 3] = [
    (text::HANDHELD, text::HANDHELD_SCORING),
    (text::COLOUR, text::COLOUR_SCORING),
    (text::MODERN, text::MODERN_SCORING),
];
const TIPS: [Text; 3] = [text::HELP_SAVED, text::HELP_BY_EAR, text::HELP_SILENT];

#[component]
pub fn HelpPage(state: State) -> impl IntoView {
    state.show(|state| state.settings().bindings.clone(), |lang, bindings| {
        view! {
            <p class="aside">{lang.say(text::AIM)}</p>
            <h3>{lang.say(text::GESTURES)}</h3>
            <ul class="gestures">{GESTURES.map(|(class, words)| view! { <li class=class>{lang.say(words)}</li> })}</ul>
            <h3>{lang.say(text::KEYBOARD)}</h3>
            <KeyList lang bindings actions=KEYS.iter().map(|key| key.action).collect() />
            <h3>{lang.say(text::SCORING)}</h3>
            <dl class="terms">
                {SCORING.map(|(rules, words)| view! { <dt>{lang.say(rules)}</dt><dd>{lang.say(words)}</dd> })}
            </dl>
            <h3>{lang.say(text::GOOD_TO_KNOW)}</h3>
            {TIPS.map(|tip| view! { <p class="aside">{lang.say(tip)}</p> })}
        }
    })
}
