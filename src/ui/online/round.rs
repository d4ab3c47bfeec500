//! What a round has online that a local one has not.

use leptos::prelude::*;

use crate::input::Action;
use crate::state::Command;
use crate::state::online::{Holdup, OnlineCommand, watched_names};
use crate::text;
use crate::text::online::*;
use crate::ui::state::State;
use crate::ui::widgets::SendButton;

#[component]
pub fn HoldupCard(state: State) -> impl IntoView {
    state.show(Holdup::of, |lang, holdup| {
        let card = match holdup? {
            Holdup::Countdown(seconds) => {
                view! { <p role="status" class="count"><strong>{seconds.to_string()}</strong>{lang.say(GET_READY)}</p> }.into_any()
            }
            Holdup::Stalled { words, may_resume, may_give_up } => view! {
                <p role="status">{words}</p>
                <div class="tray">
                    {may_resume.then(|| view! {
                        <SendButton class="button main" action="resume" label=lang.say(text::RESUME) sends=Command::Tap(Action::Pause) />
                    })}
                    {may_give_up.then(|| view! {
                        <SendButton
                            class="button leaves"
                            action="quit"
                            label=lang.say(LEAVE_ROUND)
                            note=lang.say(NOBODY_LOSES).into()
                            sends=Command::Tap(Action::Quit)
                        />
                    })}
                </div>
            }
            .into_any(),
        };
        Some(view! { <div class="overlay"><div class="pause holdup">{card}</div></div> })
    })
}

/// In place of the buttons, for which a watcher has no use.
#[component]
pub fn OnlookerPanel(state: State) -> impl IntoView {
    state.show(watched_names, |lang, names| {
        let [left, right] = names?;
        Some(view! {
            <div class="watching">
                <strong>{lang.say(WATCHING)}</strong>
                <p>{lang.fill(LEFT_BOARD, &[&left])}</p>
                <p>{lang.fill(RIGHT_BOARD, &[&right])}</p>
                <SendButton class="button leaves" label=lang.say(LEAVE) sends=OnlineCommand::Leave />
            </div>
        })
    })
}
