//! The screens that are fetched when they are first shown. `./x build` moves whatever only one of
//! these functions reaches into a file of its own.

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::state::{State, redrawn};
use super::widgets::SendButton;
use crate::state::{AppState, Command};
use crate::text;

type Screen = fn(State) -> AnyView;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Menu,
    Result,
    Review,
    Share,
    Viewer,
}

impl Part {
    async fn load(self) -> Result<Screen, SplitLoaderError> {
        match self {
            Part::Menu => menu().await,
            Part::Result => result().await,
            Part::Review => review().await,
            Part::Share => share().await,
            Part::Viewer => viewer().await,
        }
    }
}

#[wasm_split(menu, fallible)]
fn menu() -> Result<Screen, SplitLoaderError> {
    Ok(|state| view! { <super::menu::MenuScreen state /> }.into_any())
}

#[wasm_split(result, fallible)]
fn result() -> Result<Screen, SplitLoaderError> {
    Ok(|state| view! { <super::result::ResultScreen state /> }.into_any())
}

#[wasm_split(review, fallible)]
fn review() -> Result<Screen, SplitLoaderError> {
    Ok(|state| view! { <super::review::ReviewScreen state /> }.into_any())
}

#[wasm_split(transfer, fallible)]
fn share() -> Result<Screen, SplitLoaderError> {
    Ok(|state| view! { <super::share::ShareScreen state /> }.into_any())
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
                progress.set(part.load().await.map_or(Progress::Failed, Progress::Loaded));
            });
        }
    };
    load();
    redrawn(move || match progress.get() {
        Progress::Loaded(screen) => screen(state),
        Progress::Loading => view! { <p class="loading">{state.lang().say(text::LOADING)}</p> }.into_any(),
        Progress::Failed => {
            let load = load.clone();
            view! {
                <div class="not-loaded" role="alert">
                    <p>{state.lang().say(text::PART_FAILED)}</p>
                    <button class="button" on:click=move |_| load()>{state.lang().say(text::RETRY)}</button>
                    {(part == Part::Viewer).then(|| view! { <SendButton label=state.lang().say(text::CLOSE) sends=Command::CloseViewer /> })}
                </div>
            }
            .into_any()
        }
    })
}
