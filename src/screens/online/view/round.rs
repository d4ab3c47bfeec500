//! What lies over a round that stands still, and the panel of somebody who watches a battle of two.

use leptos::prelude::*;
use netplay::Request;

use super::{SCREEN, button, leave_button};
use crate::app::Command;
use crate::input::Action;
use crate::screens::online::{Interruption, Online, OnlineMessage};
use crate::text::{self, Lang};
use crate::widgets::SendButton;

pub fn interruption() -> AnyView {
    SCREEN.show(Interruption::of, |lang, interruption| {
        let card = match interruption? {
            Interruption::Countdown(seconds) => view! {
                <div class="countdown">
                    <p role="status">
                        <strong>{seconds.to_string()}</strong>
                        {lang.say(text::GET_READY)}
                    </p>
                </div>
            }
            .into_any(),
            Interruption::Stopped { words, outlook, is_paused, may_claim } => view! {
                <div class="pause holdup">
                    <p role="status">{words}</p>
                    <p class="note">{outlook}</p>
                    <div class="tray">
                        {is_paused.then(|| pause_buttons(lang))} {may_claim.then(|| claim_buttons(lang))}
                    </div>
                </div>
            }
            .into_any(),
        };
        Some(view! { <div class="overlay">{card}</div> })
    })
}

fn pause_buttons(lang: Lang) -> AnyView {
    view! {
        <SendButton
            class="button main"
            action="resume"
            label=lang.say(text::RESUME)
            sends=Command::Tap(Action::Pause)
        />
        <SendButton
            class="button leaves"
            action="quit"
            label=lang.say(text::GIVE_UP)
            sends=Command::Tap(Action::Quit)
        />
    }
    .into_any()
}

fn claim_buttons(lang: Lang) -> AnyView {
    let claim = button(lang, "button leaves", text::CLAIM_ROUND, OnlineMessage::Request(Request::Claim));
    (claim, button(lang, "button leaves", text::VOID_ROUND, OnlineMessage::Request(Request::Void))).into_any()
}

/// In place of the buttons, for which a watcher has no use.
pub fn onlooker_panel() -> AnyView {
    let panel = |online: &Online, context: &_| {
        Some((online.watched_names(context)?, online.room.is_seated(), online.may_end_round()))
    };
    SCREEN.show(panel, |lang, panel| {
        let ([left, right], is_seated, may_end) = panel?;
        Some(view! {
            <div class="watching">
                <strong>
                    {lang.say(if is_seated { text::YOU_PLAY_NEXT_SHORT } else { text::WATCHING })}
                </strong>
                <p>{lang.fill(text::LEFT_BOARD, &[&left])}</p>
                <p>{lang.fill(text::RIGHT_BOARD, &[&right])}</p>
                <div class="tray">
                    {may_end.then(|| button(lang, "button", text::END_ROUND, OnlineMessage::AskToEndRound))}
                    {button(lang, "button leaves", text::ROOM, OnlineMessage::ShowRoom)} {leave_button(lang)}
                </div>
            </div>
        })
    })
}
