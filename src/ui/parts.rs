//! The screens that are fetched when they are first shown. `./x build` moves whatever only one of
//! these functions reaches into a file of its own.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::state::{State, redrawn, send};
use super::widgets::{SendButton, plain_button};
use crate::state::{AppState, Command, Door, SortLink, StartVersus};
use crate::text;

pub type Screen = fn(State) -> AnyView;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Callouts,
    Challenge,
    Import,
    LiveFigures,
    Lobby,
    /// The other seat, and the score of the match.
    MatchPanel,
    MatchResult,
    Menu,
    Modes,
    Result,
    Review,
    SavedGames,
    Seats,
    Share,
    Speech,
    /// The result, for a screen reader. If it fails, the result beside it says so.
    SpokenResult,
    Target,
    Venue(Door, Place),
    Viewer,
}

/// Where a venue can draw.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The whole LCD, while the venue has a cover.
    Cover,
    /// Over the matrix.
    Field,
    /// In the side panel.
    Side,
    /// Among the console's buttons.
    Deck,
    Dialog,
}

impl Part {
    pub fn of_venue(state: &AppState, place: Place) -> Option<Self> {
        let look = state.activity().venue()?.look();
        (look.has_cover || place != Place::Cover).then_some(Part::Venue(look.door, place))
    }

    async fn load(self) -> Result<Screen, SplitLoaderError> {
        match self {
            Part::Callouts | Part::LiveFigures | Part::Speech | Part::SpokenResult => commentary(self).await,
            Part::Menu | Part::Modes | Part::SavedGames => menu(self).await,
            Part::Result | Part::Challenge | Part::Target => result(self).await,
            Part::Review => review().await,
            Part::Share | Part::Import | Part::Venue(Door::Hall, _) => transfer(self).await,
            Part::Venue(Door::Online, place) => online(place).await,
            Part::Venue(Door::Learn, place) => learn(place).await,
            Part::Venue(Door::Editor, place) => editor(place).await,
            Part::Lobby | Part::MatchPanel | Part::MatchResult | Part::Seats => versus(self).await,
            Part::Viewer => viewer().await,
        }
    }

    /// It goes with a game, which has no room for a word about its loading.
    fn is_beside_play(self) -> bool {
        matches!(
            self,
            Part::Callouts
                | Part::LiveFigures
                | Part::MatchPanel
                | Part::Speech
                | Part::SpokenResult
                | Part::Target
                | Part::Venue(_, Place::Field | Place::Side | Place::Deck)
        )
    }
}

#[wasm_split(commentary, fallible)]
fn commentary(part: Part) -> Result<Screen, SplitLoaderError> {
    Ok(match part {
        Part::Callouts => |state| view! { <super::commentary::Callouts state /> }.into_any(),
        Part::LiveFigures => |state| view! { <super::commentary::LiveFigures state /> }.into_any(),
        _ => |state| view! { <super::commentary::Speech state /> }.into_any(),
    })
}

#[wasm_split(menu, fallible)]
fn menu(part: Part) -> Result<Screen, SplitLoaderError> {
    Ok(match part {
        Part::SavedGames => |state| view! { <super::menu::SavedGamesScreen state /> }.into_any(),
        Part::Modes => |state| view! { <super::menu::ModesScreen state /> }.into_any(),
        _ => |state| view! { <super::menu::MenuScreen state /> }.into_any(),
    })
}

#[wasm_split(result, fallible)]
fn result(part: Part) -> Result<Screen, SplitLoaderError> {
    Ok(match part {
        Part::Challenge => |state| view! { <super::result::ChallengeScreen state /> }.into_any(),
        Part::Target => |state| view! { <super::result::Target state /> }.into_any(),
        _ => |state| view! { <super::result::ResultScreen state /> }.into_any(),
    })
}

#[wasm_split(review, fallible)]
fn review() -> Result<Screen, SplitLoaderError> {
    Ok(|state| view! { <super::review::ReviewScreen state /> }.into_any())
}

#[wasm_split(transfer, fallible)]
fn transfer(part: Part) -> Result<Screen, SplitLoaderError> {
    send(SortLink);
    Ok(match part {
        Part::Venue(..) => |_| ().into_any(),
        Part::Import => |state| view! { <super::transfer::ImportScreen state /> }.into_any(),
        _ => |state| view! { <super::transfer::ShareScreen state /> }.into_any(),
    })
}

#[wasm_split(versus, fallible)]
fn versus(part: Part) -> Result<Screen, SplitLoaderError> {
    send(StartVersus);
    Ok(match part {
        Part::Lobby => |state| view! { <super::versus::LobbyScreen state /> }.into_any(),
        Part::MatchPanel => |state| view! { <super::versus::MatchPanel state /> }.into_any(),
        Part::MatchResult => |state| view! { <super::versus::MatchResult state /> }.into_any(),
        _ => |state| view! { <super::versus::SeatsScreen state /> }.into_any(),
    })
}

#[wasm_split(online, fallible)]
fn online(place: Place) -> Result<Screen, SplitLoaderError> {
    Ok(super::online::screen(place))
}

#[wasm_split(learn, fallible)]
fn learn(place: Place) -> Result<Screen, SplitLoaderError> {
    Ok(super::learn::screen(place))
}

#[wasm_split(editor, fallible)]
fn editor(place: Place) -> Result<Screen, SplitLoaderError> {
    Ok(super::editor::screen(place))
}

#[wasm_split(viewer, fallible)]
fn viewer() -> Result<Screen, SplitLoaderError> {
    Ok(|state| view! { <super::viewer::ViewerControls state /> }.into_any())
}

#[derive(Clone, Copy)]
enum Progress {
    Loading,
    Failed,
    Loaded(Screen),
}

/// Shows the part that `part` names, if any. One that cannot be fetched says so, and can be tried again.
#[component]
pub fn LoadedLater(state: State, part: fn(&AppState) -> Option<Part>) -> impl IntoView {
    // Not in a closure that reads the language: a change of that must not load the part afresh.
    let part = state.select(part);
    redrawn(move || part().map_or(().into_any(), |part| view! { <Loader state part /> }.into_any()))
}

#[component]
fn Loader(state: State, part: Part) -> impl IntoView {
    let progress = ArcRwSignal::new(Progress::Loading);
    let load = {
        let progress = progress.clone();
        move || {
            let progress = progress.clone();
            progress.set(Progress::Loading);
            wasm_bindgen_futures::spawn_local(async move {
                let screen = part.load().await;
                if screen.is_err() && part == Part::Speech {
                    send(Command::Tell(text::PART_FAILED));
                }
                progress.set(screen.map_or(Progress::Failed, Progress::Loaded));
            });
        }
    };
    load();
    redrawn(move || match progress.get() {
        Progress::Loaded(screen) => screen(state),
        Progress::Loading | Progress::Failed if part.is_beside_play() => ().into_any(),
        Progress::Loading => view! { <p class="loading">{state.lang().say(text::LOADING)}</p> }.into_any(),
        Progress::Failed => view! {
            <div class="not-loaded" role="alert">
                <p>{state.lang().say(text::PART_FAILED)}</p>
                {plain_button(state.lang().say(text::RETRY), Arc::new(load.clone()))}
                <SendButton label=state.lang().say(text::GO_BACK) sends=Command::Back />
            </div>
        }
        .into_any(),
    })
}
