//! The console's buttons. The same ones are the touch buttons of a full screen, and a wide window's key legend.

use leptos::prelude::*;
use profile::{Orientation, Spots, TOUCH_BUTTONS};
use web_sys::TouchEvent;

use super::layout::variables;
use super::pointers;
use crate::app::signals::APP;
use crate::app::{AppState, Legend};
use crate::input::Action;
use crate::text::{Labelled, Lang};

const GROUPS: [(&str, &[Action]); 3] = [
    (
        "tools",
        &[
            Action::Pause,
            Action::Restart,
            Action::Rewind,
            Action::Hint,
            Action::Sound,
            Action::Help,
            Action::Menu,
        ],
    ),
    ("pad pad-move", &[Action::Left, Action::Right, Action::SoftDrop, Action::Rotate180]),
    ("pad pad-act", &[Action::Hold, Action::RotateCcw, Action::RotateCw, Action::HardDrop]),
];

#[component]
pub fn Buttons() -> impl IntoView {
    pointers::follow();
    let shown = |state: &AppState| {
        let spots = |orientation| state.context().settings().spots(orientation);
        (Legend::of(state), [spots(Orientation::Portrait), spots(Orientation::Landscape)])
    };
    APP.show(shown, |lang, (legend, spots)| {
        let group = |&(class, actions): &(&'static str, &[Action])| {
            let buttons: Vec<_> =
                actions.iter().map(|&it| at_spot(it, &spots, button(it, &legend, lang))).collect();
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

/// Gives a play button its spot either way up. The style sheet takes the one that applies.
///
/// The numbers are on an element of their own, because Chromium does not cache the style of an element that has
/// them, and would work the button's out afresh at each press.
fn at_spot(action: Action, [portrait, landscape]: &[Spots; 2], button: AnyView) -> AnyView {
    let Some(index) = TOUCH_BUTTONS.iter().position(|&it| it == action) else { return button };
    let (portrait, landscape) = (portrait[index], landscape[index]);
    let spot = variables(&[
        ("--portrait-x:", portrait.x),
        ("--portrait-y:", portrait.y),
        ("--portrait-size:", portrait.size),
        ("--landscape-x:", landscape.x),
        ("--landscape-y:", landscape.y),
        ("--landscape-size:", landscape.size),
    ]);
    view! {
        <div class="spot" prop:style=spot>
            {button}
        </div>
    }
    .into_any()
}

fn button(action: Action, legend: &Legend, lang: Lang) -> AnyView {
    let meaning = legend.meaning(action);
    let says = lang.say(meaning.unwrap_or(action.label()));
    // Apart from the rest, so that a press sets one attribute.
    let is_down = APP.memo(move |state| state.context().controls.looks_down(action));
    view! {
        <button
            data-button=action.key().name
            data-action=legend.contract_name(action)
            title=says
            aria-pressed=legend.is_on(action).map(|is_on| if is_on { "true" } else { "false" })
            data-idle=meaning.is_none().then_some("")
            class=move || String::from(if is_down() { "down" } else { "" })
        >
            <span>{lang.say(legend.label(action))}</span>
            // As attributes, so that a button's text is its label in either layout.
            <em data-says=says></em>
            <kbd aria-hidden="true" data-says=legend.key(action, lang)></kbd>
        </button>
    }
    .into_any()
}
