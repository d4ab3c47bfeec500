//! Playing online: the room, a round as it is played or watched, and the result.

mod crowd;
mod dialogs;
mod invitation;
mod join;
mod list;
mod result;
mod room;
mod round;

use leptos::prelude::*;
use netplay::HostOrder;

use super::RoomStage;
use crate::app::signals::ScreenReader;
use crate::app::{Command, MakeView, Place, View};
use crate::input::Action;
use crate::screens::online::{Online, OnlineMessage, Readiness, RoomResult, Unavailable};
use crate::text::{self, Lang, Text};
use crate::widgets::SendButton;

const SCREEN: ScreenReader<Online> = ScreenReader::NEW;

impl View for Online {
    fn view(&self, place: Place) -> Option<MakeView> {
        Some(match (place, self.seen.stage) {
            (Place::Dialog, _) => dialogs::dialog,
            (Place::Page, RoomStage::Unavailable) => unavailable,
            (Place::Page, RoomStage::WaitingRoom) => room::waiting_room,
            (Place::Page, RoomStage::Stands) => crowd::stands,
            (Place::Page, RoomStage::Result) => || {
                SCREEN.show(
                    |online, _| online.result().cloned(),
                    |lang, it| it.map(|it| result::result(lang, RoomResult::clone(&it))),
                )
            },
            (Place::Field, RoomStage::OnField) => round::interruption,
            (Place::Side, RoomStage::OnField | RoomStage::Curtain) if self.has_crowd() => crowd::beside_field,
            (Place::Panel, RoomStage::OnField) if self.is_watching() => round::onlooker_panel,
            _ => return None,
        })
    }

    fn classes(&self) -> &'static str {
        match self.seen.stage {
            RoomStage::OnField | RoomStage::Curtain if self.has_crowd() => " crowd",
            RoomStage::OnField if self.is_watching() => " onlooker",
            _ => "",
        }
    }
}

fn unavailable() -> AnyView {
    SCREEN.show(Unavailable::of, |lang, unavailable| {
        let Unavailable { words, choices } = unavailable?;
        let choice = |(index, (label, sends))| {
            button(lang, if index == 0 { "button main" } else { "button" }, label, sends)
        };
        Some(view! {
            <section class="column halt">
                <h2>{lang.say(text::ONLINE)}</h2>
                <p role="status">{lang.say(words)}</p>
                {choices.into_iter().enumerate().map(choice).collect::<Vec<_>>()}
                {button(lang, "button leaves", text::GO_BACK, OnlineMessage::Leave)}
            </section>
        })
    })
}

fn button(lang: Lang, class: &'static str, label: Text, sends: OnlineMessage) -> AnyView {
    view! { <SendButton class label=lang.say(label) sends /> }.into_any()
}

fn leave_button(lang: Lang) -> AnyView {
    button(lang, "button leaves", text::LEAVE, OnlineMessage::AskToLeave)
}

/// The buttons that lead to the next round. The one that says ready has `label` and `action`.
fn next_round_buttons(lang: Lang, label: Text, action: &'static str, readiness: &Readiness) -> Vec<AnyView> {
    let ready = readiness.is_ready.map(|is_ready| {
        let (label, key, sends) = (lang.say(label), readiness.key.clone(), Command::Tap(Action::HardDrop));
        match is_ready {
            true => button(lang, "button unready", text::CANCEL_READY, OnlineMessage::NotReady),
            false => view! { <SendButton class="button main leaves" action label key sends /> }.into_any(),
        }
    });
    let start = readiness.may_start.map(|players| {
        let class = if readiness.is_ready == Some(false) { "button leaves" } else { "button main leaves" };
        let (note, sends) = (lang.count(text::WITH_PLAYERS, players), OnlineMessage::Host(HostOrder::Start));
        view! { <SendButton class action="start" label=lang.say(text::START_NOW) note sends /> }.into_any()
    });
    let watch = readiness
        .may_watch_round
        .then(|| button(lang, "button main leaves", text::WATCH_ROUND, OnlineMessage::ShowRound));
    [ready, start, watch].into_iter().flatten().collect()
}
