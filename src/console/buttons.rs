//! The console's buttons. On a wide window the same ones are the key legend.

use leptos::prelude::*;
use web_sys::TouchEvent;

use super::pointers;
use crate::app::Legend;
use crate::app::signals::APP;
use crate::input::Action;
use crate::text::{Labelled, Lang};

const GROUPS: [(&str, &[Action]); 4] = [
    ("tools tools-a", &[Action::Pause, Action::Restart, Action::Rewind, Action::Hint]),
    ("tools tools-b", &[Action::Sound, Action::Help, Action::Menu]),
    ("pad pad-move", &[Action::Left, Action::Right, Action::SoftDrop, Action::Rotate180]),
    ("pad pad-act", &[Action::Hold, Action::RotateCcw, Action::RotateCw, Action::HardDrop]),
];

#[component]
pub fn Buttons() -> impl IntoView {
    pointers::follow();
    APP.show(Legend::of, |lang, legend| {
        // Apart from the rest, so that a press sets one attribute.
        let actions = || GROUPS.iter().flat_map(|(_, actions)| actions.iter());
        let mut downs = APP
            .signals(move |state| actions().map(|&it| state.context().controls.looks_down(it)).collect())
            .into_iter();
        let group = |&(class, actions): &(&'static str, &[Action])| {
            let buttons: Vec<_> = actions
                .iter()
                .zip(&mut downs)
                .map(|(&it, is_down)| button(it, is_down, &legend, lang))
                .collect();
            // iOS shows its loupe on a quick second press unless the touch is cancelled. That also cancels
            // the click, which only the tools need.
            let on_touch = move |event: TouchEvent| {
                if class.starts_with("pad") && event.cancelable() {
                    event.prevent_default();
                }
            };
            view! {
                <div class=class on:touchstart:capture=on_touch>
                    {buttons}
                </div>
            }
            .into_any()
        };
        GROUPS.iter().map(group).collect::<Vec<_>>()
    })
}

fn button(action: Action, is_down: ArcRwSignal<bool>, legend: &Legend, lang: Lang) -> AnyView {
    let meaning = legend.meaning(action);
    let says = lang.say(meaning.unwrap_or(action.label()));
    view! {
        <button
            data-action=action.key().name
            title=says
            aria-pressed=legend.is_on(action).map(|is_on| if is_on { "true" } else { "false" })
            data-idle=meaning.is_none().then_some("")
            class=move || String::from(if is_down.get() { "down" } else { "" })
        >
            <span>{lang.say(action.label())}</span>
            // As attributes, so that a button's text is its label in either layout.
            <em data-says=says></em>
            <kbd aria-hidden="true" data-says=legend.key(action, lang)></kbd>
        </button>
    }
    .into_any()
}
