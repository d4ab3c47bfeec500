//! The keys, which a desktop shows beside the console.

use leptos::prelude::*;

use crate::input::{Action, Bindings};
use crate::profile::{Language, Setting};
use crate::state::{Command, Page};
use crate::text::{self, Labelled, Lang};
use crate::ui::state::State;
use crate::ui::widgets::{KeyList, SendButton};

const LISTED: [Action; 14] = [
    Action::Left,
    Action::Right,
    Action::Down,
    Action::Drop,
    Action::Rotate,
    Action::RotateCcw,
    Action::Hold,
    Action::Pause,
    Action::Restart,
    Action::Sound,
    Action::Rewind,
    Action::Hint,
    Action::Help,
    Action::Menu,
];

#[component]
pub fn Legend(state: State) -> impl IntoView {
    state.show(
        |state| (state.settings().bindings.clone(), state.category().rule_set.latest().hold),
        |lang, (bindings, has_hold)| view! { <LegendCard lang bindings has_hold /> },
    )
}

#[component]
fn LegendCard(lang: Lang, bindings: Bindings, has_hold: bool) -> impl IntoView {
    let actions = LISTED.into_iter().filter(|&action| has_hold || action != Action::Hold).collect();
    let other = if lang == Lang::English { Language::Chinese } else { Language::English };
    view! {
        <div class="legend">
            <KeyList lang bindings actions />
            <div class="offers">
                <SendButton label=lang.say(text::RECORDS) sends=Command::Open(Page::Records) />
                <SendButton label=lang.say(text::COACH) sends=Command::Open(Page::Coach) />
                <SendButton label=lang.say(other.label()) sends=Command::Set(Setting::Language, other.name().into()) />
            </div>
        </div>
    }
}
