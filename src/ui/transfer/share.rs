//! A challenge and a run's link, and the ways to pass them on.

use leptos::prelude::*;
use profile::Category;

use crate::display::outcome::challenge_line;
use crate::display::{CARD_SIZE, card};
use crate::platform::sharing;
use crate::state::editor::STRETCH_LINK;
use crate::state::{Activity, AppState, Command, Dialog, TransferCommand};
use crate::text::{self, Lang};
use crate::ui::state::{State, send};
use crate::ui::widgets::{SendButton, SendLink, transfer};

/// Some chat apps cut a message here.
const SAFE_LINK_LENGTH: usize = 2000;

#[derive(Clone, PartialEq)]
struct Dare {
    line: String,
    link: String,
    /// An SVG.
    picture: String,
}

impl Dare {
    /// Only the player's own game alone makes one, and not while it goes on.
    fn of(state: &AppState) -> Option<Self> {
        let round = state.activity().round().filter(|_| !matches!(state.activity(), Activity::Playing(_)))?;
        let (seat, outcome, lang) = (round.seat(), round.outcome(), state.lang());
        (!Category::of(&outcome.setup).is_versus()
            && seat.origin().is_empty()
            && seat.coach_speed().is_none()
            && outcome.figures.pieces > 0)
            .then(|| Self {
                line: challenge_line(&outcome, lang),
                link: [state.visit().page_url.as_str(), "#", &outcome.challenge().encode()].concat(),
                picture: card(&outcome, seat.last_game(), lang),
            })
    }
}

#[component]
pub fn ShareScreen(state: State) -> impl IntoView {
    let shared = |state: &AppState| match state.dialog() {
        Some(Dialog::Share { link }) => Some((link.clone(), Dare::of(state), state.visit().has_share_sheet)),
        _ => None,
    };
    state.show(shared, move |lang, shared| {
        let (link, dare, can_send) = shared?;
        Some(view! {
            {dare.map(|dare| view! { <DareCard lang dare can_send /> <h3>{lang.say(text::WHOLE_REPLAY)}</h3> })}
            <RunLink lang link can_send />
            {state.read(|it| it.activity().viewer().is_some()).then(|| view! {
                <div class="offers"><SendButton label=lang.say(text::STRETCH) sends=Command::Visit(STRETCH_LINK) /></div>
            })}
        })
    })
}

#[component]
fn DareCard(lang: Lang, dare: Dare, can_send: bool) -> impl IntoView {
    let Dare { line, link, picture } = dare;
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
        <input type="text" readonly data-challenge-link aria-label=lang.say(text::CHALLENGE_LINK) prop:value=link />
        <div class="offers">
            {can_send.then(|| view! { <button class="button main" on:click=on_send>{lang.say(text::SEND_CHALLENGE)}</button> })}
            <button class=if can_send { "button" } else { "button main" } on:click=move |_| sharing::copy(&message, send)>
                {lang.say(text::COPY_CHALLENGE)}
            </button>
            <a class="button" download="brickfall.png" href=move || png.get()>{lang.say(text::SAVE_PICTURE)}</a>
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
            <button class="button" on:click=move |_| sharing::copy(&copied, send)>{lang.say(text::COPY)}</button>
            {can_send.then(|| view! { <SendLink lang link=sent /> })}
            <button class="button" on:click=|_| transfer(TransferCommand::SaveRun)>{lang.say(text::SAVE_FILE)}</button>
        </div>
        <p class="aside">{lang.say(text::NO_DOWNLOAD)}</p>
    }
}
