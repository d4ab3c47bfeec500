//! What a round has online that a local one has not.

use leptos::prelude::*;

use super::SCREEN;
use crate::app::Command;
use crate::input::Action;
use crate::screens::online::{Interruption, Online, OnlineMessage};
use crate::text;
use crate::widgets::SendButton;

#[component]
pub fn HoldupCard() -> impl IntoView {
    SCREEN.show(Interruption::of, |lang, interruption| {
        let interruption = interruption?;
        let class =
            if matches!(interruption, Interruption::Countdown(_)) { "countdown" } else { "pause holdup" };
        let card = match interruption {
            Interruption::Countdown(seconds) => view! {
                <p role="status">
                    <strong>{seconds.to_string()}</strong>
                    {lang.say(text::GET_READY)}
                </p>
            }
            .into_any(),
            Interruption::Stalled { words, may_resume, may_give_up } => view! {
                <p role="status">{words}</p>
                <div class="tray">
                    {may_resume
                        .then(|| {
                            view! {
                                <SendButton
                                    class="button main"
                                    action="resume"
                                    label=lang.say(text::RESUME)
                                    sends=Command::Tap(Action::Pause)
                                />
                            }
                        })}
                    {may_give_up
                        .then(|| {
                            view! {
                                <SendButton
                                    class="button leaves"
                                    action="quit"
                                    label=lang.say(text::LEAVE_ROUND)
                                    note=lang.say(text::NOBODY_LOSES).into()
                                    sends=Command::Tap(Action::Quit)
                                />
                            }
                        })}
                </div>
            }
            .into_any(),
        };
        Some(view! {
            <div class="overlay">
                <div class=class>{card}</div>
            </div>
        })
    })
}

/// In place of the buttons, for which a watcher has no use.
#[component]
pub fn OnlookerPanel() -> impl IntoView {
    SCREEN.show(Online::watched_names, |lang, names| {
        let [left, right] = names?;
        Some(view! {
            <div class="watching">
                <strong>{lang.say(text::WATCHING)}</strong>
                <p>{lang.fill(text::LEFT_BOARD, &[&left])}</p>
                <p>{lang.fill(text::RIGHT_BOARD, &[&right])}</p>
                <SendButton class="button leaves" label=lang.say(text::LEAVE) sends=OnlineMessage::Leave />
            </div>
        })
    })
}
