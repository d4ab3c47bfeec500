//! A challenge and a run's link, and the ways to pass them on.

use leptos::prelude::*;

use super::card::CARD_SIZE;
use super::{SaveAsFile, SentChallenge};
use crate::app::signals::{ScreenReader, send};
use crate::app::{Context, MakeView, Place, Route, View};
use crate::platform::sharing;
use crate::screens::share::Share;
use crate::text::{self, Lang};
use crate::widgets::{SendButton, SendLink};

const SCREEN: ScreenReader<Share> = ScreenReader::NEW;

impl View for Share {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Dialog).then_some(share)
    }
}

/// Some chat apps cut a message here.
const SAFE_LINK_LENGTH: usize = 2000;

fn share() -> AnyView {
    let shared = |share: &Share, context: &Context| {
        (share.challenge.clone(), share.is_of_replay, context.visit.has_share_sheet)
    };
    SCREEN.show(shared, |lang, (challenge, is_of_replay, can_send)| {
        // It may be megabytes long, so it is not compared at each request.
        let link = SCREEN.read(|share, _| share.link.clone()).unwrap_or_default();
        view! {
            {challenge
                .map(|challenge| {
                    view! {
                        <ChallengeCard lang challenge can_send />
                        <h3>{lang.say(text::WHOLE_REPLAY)}</h3>
                    }
                })}
            <RunLink lang link can_send />
            {is_of_replay
                .then(|| {
                    view! {
                        <div class="offers">
                            <SendButton
                                label=lang.say(text::STRETCH)
                                sends=Route::Link("#editor=stretch".into())
                            />
                        </div>
                    }
                })}
        }
    })
}

#[component]
fn ChallengeCard(lang: Lang, challenge: SentChallenge, can_send: bool) -> impl IntoView {
    let SentChallenge { line, link, picture } = challenge;
    let source = ["data:image/svg+xml,", &picture.replace('#', "%23")].concat();
    let png = RwSignal::new(None::<String>);
    let on_load =
        move |event: web_sys::Event| drop(png.try_set(sharing::to_png(&event_target(&event), CARD_SIZE)));
    let (message, sent) = ([line.as_str(), &link].join("\n"), (line.clone(), link.clone()));
    let on_send = move |_| sharing::open_share_sheet(&sent.1, Some(&sent.0));
    view! {
        <h3>{lang.say(text::CHALLENGE_A_FRIEND)}</h3>
        <img class="card-picture" alt="" src=source on:load=on_load />
        <p class="challenge-line">{line}</p>
        <input
            type="text"
            readonly
            data-challenge-link
            aria-label=lang.say(text::CHALLENGE_LINK)
            prop:value=link
        />
        <div class="offers">
            {can_send
                .then(|| {
                    view! {
                        <button class="button main" on:click=on_send>
                            {lang.say(text::SEND_CHALLENGE)}
                        </button>
                    }
                })}
            <button
                class=if can_send { "button" } else { "button main" }
                on:click=move |_| sharing::copy(&message)
            >
                {lang.say(text::COPY_CHALLENGE)}
            </button> <a class="button" download="brickfall.png" href=move || png.get()>
                {lang.say(text::SAVE_PICTURE)}
            </a>
        </div>
    }
}

#[component]
fn RunLink(lang: Lang, link: String, can_send: bool) -> impl IntoView {
    let about = if link.len() > SAFE_LINK_LENGTH { text::LONG_LINK } else { text::SHARE_ABOUT };
    let (copied, sent) = (link.clone(), link.clone());
    view! {
        <label>{lang.say(text::LINK)} <input type="text" readonly data-share-link prop:value=link /></label>
        <p class="aside">{lang.say(about)}</p>
        <div class="offers">
            <button class="button" on:click=move |_| sharing::copy(&copied)>
                {lang.say(text::COPY)}
            </button>
            {can_send.then(|| view! { <SendLink lang link=sent /> })}
            <button class="button" on:click=|_| send(SaveAsFile)>
                {lang.say(text::SAVE_FILE)}
            </button>
        </div>
        <p class="aside">{lang.say(text::NO_DOWNLOAD)}</p>
    }
}
