//! The room's own dialogs.

use leptos::prelude::*;
use netplay::{HostOrder, Stamp};

use super::invitation::QrSheet;
use super::{SCREEN, button};
use crate::app::Command;
use crate::screens::online::{Online, OnlineMessage, RoomDialog};
use crate::text::{self, Lang, Text};
use crate::widgets::SendButton;

pub fn dialog() -> AnyView {
    SCREEN.show(
        |online, _| online.dialog,
        |_, dialog| {
            Some(match dialog? {
                RoomDialog::QrCode => {
                    SCREEN.show(Online::invite_link, |lang, link| view! { <QrSheet lang link /> })
                }
                RoomDialog::Leaving => SCREEN.show(|online, _| online.cost_of_leaving(), leaving),
                RoomDialog::Member(stamp) => SCREEN.show(
                    move |online, context| online.member(stamp, context),
                    move |lang, it| it.map(|it| member(lang, stamp, it)),
                ),
                RoomDialog::EndingRound => SCREEN.show(
                    |online, _| online.room.round_state().is_some_and(|it| it.settings.is_battle()),
                    ending_round,
                ),
            })
        },
    )
}

/// The match may have ended while the player thought about it, so that leaving costs nothing.
fn leaving(lang: Lang, cost: Option<Text>) -> AnyView {
    view! {
        <p>{cost.map(|cost| lang.say(cost))}</p>
        <p class="aside">{lang.say(text::LINK_LEADS_BACK)}</p>
        <div class="offers">
            {button(lang, "button main leaves", text::STAY, OnlineMessage::Stay)}
            {button(lang, "button leaves", text::LEAVE, OnlineMessage::Leave)}
        </div>
    }
    .into_any()
}

fn member(lang: Lang, stamp: Stamp, (name, is_seated, may_remove): (String, bool, bool)) -> AnyView {
    let order = |label, note, order| {
        view! {
            <SendButton
                class="button leaves"
                label=lang.say(label)
                note=lang.say(note).into()
                sends=OnlineMessage::Host(order)
            />
        }
    };
    view! {
        <p class="member-name">
            <bdi>{name}</bdi>
        </p>
        <div class="offers">
            {cancel(lang)}
            {is_seated.then(|| order(text::FREE_SEAT, text::FREE_SEAT_MEANS, HostOrder::FreeSeat(stamp)))}
            {may_remove.then(|| order(text::REMOVE_MEMBER, text::REMOVE_MEANS, HostOrder::Remove(stamp)))}
        </div>
    }
    .into_any()
}

fn ending_round(lang: Lang, is_battle: bool) -> AnyView {
    view! {
        <p>{lang.say(if is_battle { text::ENDING_BATTLE_MEANS } else { text::ENDING_RACE_MEANS })}</p>
        <div class="offers">
            {cancel(lang)}
            {button(lang, "button leaves", text::END_ROUND, OnlineMessage::Host(HostOrder::EndRound))}
        </div>
    }
    .into_any()
}

fn cancel(lang: Lang) -> AnyView {
    view! { <SendButton class="button main leaves" label=lang.say(text::GO_BACK) sends=Command::CloseDialog /> }.into_any()
}
