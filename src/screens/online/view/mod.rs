//! Playing online: the room, what lies over a round that stands still, and the result.

mod invitation;
mod result;
mod room;
mod round;

use leptos::prelude::*;

use super::RoomDialog;
use crate::app::signals::ScreenReader;
use crate::app::{Command, Context, MakeView, Place, Screen as _, Status, View};
use crate::input::Action;
use crate::screens::online::{Online, OnlineMessage, Readiness, RoomResult, Unavailable, WaitingRoom};
use crate::text::{self, Lang, Text};
use crate::widgets::SendButton;

const SCREEN: ScreenReader<Online> = ScreenReader::NEW;

impl View for Online {
    fn view(&self, place: Place) -> Option<MakeView> {
        Some(match place {
            Place::Page if self.status(self.seen.now) == Status::Ready => page,
            Place::Field => || view! { <round::HoldupCard /> }.into_any(),
            Place::Panel => || view! { <round::OnlookerPanel /> }.into_any(),
            Place::Dialog => dialog,
            _ => return None,
        })
    }

    fn classes(&self) -> &'static str {
        if self.status(self.seen.now) == Status::Watch { " onlooker" } else { "" }
    }
}

fn page() -> AnyView {
    // By whether one watches, which decides if there is a field for a nickname.
    let room = |online: &Online, context: &Context| WaitingRoom::of(online, context).map(|it| it.is_watching);
    view! {
        {SCREEN.show(
            Unavailable::of,
            |lang, unavailable| {
                unavailable.map(|unavailable| view! { <UnavailableCard lang unavailable /> })
            },
        )}
        {SCREEN
            .show(room, |lang, room| room.map(|is_watching| view! { <room::RoomCard lang is_watching /> }))}
        {SCREEN.show(
            RoomResult::of,
            |lang, report| report.map(|report| view! { <result::RoomResultCard lang report /> }),
        )}
    }
    .into_any()
}

#[component]
fn UnavailableCard(lang: Lang, unavailable: Unavailable) -> impl IntoView {
    view! {
        <section class="column room halt">
            <h2>{lang.say(text::ONLINE)}</h2>
            <p role="status">{lang.say(unavailable.words)}</p>
            <div class="tray">
                {unavailable
                    .retry
                    .map(|label| {
                        view! {
                            <SendButton
                                class="button main"
                                label=lang.say(label)
                                sends=OnlineMessage::TryAgain
                            />
                        }
                    })}
                <SendButton class="button leaves" label=lang.say(text::GO_BACK) sends=OnlineMessage::Leave />
            </div>
        </section>
    }
}

fn dialog() -> AnyView {
    let link = |online: &Online, context: &Context| {
        (online.dialog == Some(RoomDialog::QrCode)).then(|| online.invite_link(context))
    };
    SCREEN.show(link, |lang, link| match link {
        Some(link) => view! { <invitation::QrSheet lang link /> }.into_any(),
        None => view! {
            <p>{lang.say(text::LEAVING_MEANS)}</p>
            <div class="offers">
                <SendButton class="button main leaves" label=lang.say(text::STAY) sends=OnlineMessage::Stay />
                <SendButton class="button leaves" label=lang.say(text::LEAVE) sends=OnlineMessage::Leave />
            </div>
        }
        .into_any(),
    })
}

/// Says that the player is ready, under `label`, or takes that back.
fn ready_button(lang: Lang, label: Text, action: &'static str, readiness: &Readiness) -> Option<AnyView> {
    let (label, key) = (lang.say(label), readiness.key.clone());
    Some(match readiness.is_ready? {
        true => view! {
            <SendButton
                class="button unready"
                label=lang.say(text::CANCEL_READY)
                sends=OnlineMessage::NotReady
            />
        }
        .into_any(),
        false => view! {
            <SendButton
                class="button main leaves"
                action
                label

                key
                sends=Command::Tap(Action::HardDrop)
            />
        }
        .into_any(),
    })
}
