//! What a round has online that a local one has not.

use super::SCREEN;
use crate::app::Command;
use crate::screens::online::Holdup;
use crate::screens::online::Online;
use crate::screens::online::OnlineMessage;
use crate::widgets::SendButton;
use leptos::prelude::*;

use crate::input::Action;
use crate::text;
use crate::text::online::*;

#[component]
pub fn HoldupCard() -> impl IntoView {
    SCREEN.show(Holdup::of, |lang, holdup| {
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
pub fn OnlookerPanel() -> impl IntoView {
    SCREEN.show(Online::watched_names, |lang, names| {
        let [left, right] = names?;
        Some(view! {
            <div class="watching">
                <strong>{lang.say(WATCHING)}</strong>
                <p>{lang.fill(LEFT_BOARD, &[&left])}</p>
                <p>{lang.fill(RIGHT_BOARD, &[&right])}</p>
                <SendButton class="button leaves" label=lang.say(LEAVE) sends=OnlineMessage::Leave />
            </div>
        })
    })
}
