//! Playing online: the room, what lies over a round that stands still, and the result.

mod invitation;
mod result;
mod room;
mod round;

use leptos::prelude::*;

use super::parts::{Place, Screen};
use super::state::{State, send};
use super::widgets::SendButton;
use crate::input::Action;
use crate::platform::{line, page};
use crate::state::online::{EnterRoom, Gathering, Halt, OnlineCommand, Readiness, RoomResult, invite_link};
use crate::state::{AppState, Command, Dialog};
use crate::text::online::*;
use crate::text::{self, Lang, Text};

pub fn screen(place: Place) -> Screen {
    line::switch_on(send);
    send(EnterRoom { kept: line::snapshot(), is_hidden: page::is_hidden() });
    match place {
        Place::Cover => |state| view! { <RoomCover state /> }.into_any(),
        Place::Field => |state| view! { <round::HoldupCard state /> }.into_any(),
        Place::Deck => |state| view! { <round::OnlookerPanel state /> }.into_any(),
        Place::Dialog => |state| view! { <RoomDialog state /> }.into_any(),
        Place::Side => |_| ().into_any(),
    }
}

#[component]
fn RoomCover(state: State) -> impl IntoView {
    // By whether one watches, which decides if there is a field for a nickname.
    let room = |state: &AppState| Gathering::of(state).map(|it| it.is_watching);
    view! {
        {state.show(Halt::of, |lang, halt| halt.map(|halt| view! { <HaltCard lang halt /> }))}
        {state.show(room, move |lang, room| room.map(|is_watching| view! { <room::RoomCard state lang is_watching /> }))}
        {state.show(RoomResult::of, |lang, report| report.map(|report| view! { <result::RoomResultCard lang report /> }))}
    }
}

#[component]
fn HaltCard(lang: Lang, halt: Halt) -> impl IntoView {
    view! {
        <section class="home room halt">
            <h2>{lang.say(text::ONLINE)}</h2>
            <p role="status">{lang.say(halt.words)}</p>
            <div class="tray">
                {halt.retry.map(|label| view! { <SendButton class="button main" label=lang.say(label) sends=OnlineCommand::TryAgain /> })}
                <SendButton class="button leaves" label=lang.say(text::GO_BACK) sends=OnlineCommand::Leave />
            </div>
        </section>
    }
}

#[component]
fn RoomDialog(state: State) -> impl IntoView {
    let link = |state: &AppState| {
        invite_link(state).filter(|_| matches!(state.dialog(), Some(Dialog::Venue(QR_CODE))))
    };
    state.show(link, |lang, link| match link {
        Some(link) => view! { <invitation::QrSheet lang link /> }.into_any(),
        None => view! {
            <p>{lang.say(LEAVING_MEANS)}</p>
            <div class="offers">
                <SendButton class="button main leaves" label=lang.say(STAY) sends=OnlineCommand::Stay />
                <SendButton class="button leaves" label=lang.say(LEAVE) sends=OnlineCommand::Leave />
            </div>
        }
        .into_any(),
    })
}

/// Says that the player is ready, under `label`, or takes that back.
fn ready_button(lang: Lang, label: Text, action: &'static str, readiness: &Readiness) -> Option<AnyView> {
    let (label, key) = (lang.say(label), readiness.key.clone());
    Some(match readiness.is_ready? {
        true => view! { <SendButton class="button unready" label=lang.say(CANCEL_READY) sends=OnlineCommand::NotReady /> }.into_any(),
        false => view! { <SendButton class="button main leaves" action label name=label key sends=Command::Tap(Action::Drop) /> }.into_any(),
    })
}
