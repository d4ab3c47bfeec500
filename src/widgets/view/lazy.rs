//! A view whose code loads on demand, for a screen that works without it.

use std::pin::Pin;
use std::sync::Arc;

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::{SendButton, plain_button};
use crate::app::signals::{APP, redrawn};
use crate::app::{Command, MakeView};
use crate::platform::messages;
use crate::text::{self, Lang};

/// Calls a `#[wasm_split]` function.
type Load = fn() -> Pin<Box<dyn Future<Output = Result<MakeView, SplitLoaderError>>>>;

#[derive(Clone, Copy)]
enum Progress {
    Loading,
    Failed,
    Loaded(MakeView),
}

/// One that cannot be fetched says so, and can be tried again.
pub fn lazy(load: Load) -> AnyView {
    follow(load, false)
}

/// It goes with a game, which has no room for a word about its loading.
pub fn lazy_beside_play(load: Load) -> AnyView {
    follow(load, true)
}

fn follow(load: Load, is_silent: bool) -> AnyView {
    let progress = ArcRwSignal::new(Progress::Loading);
    let shared = progress.clone();
    let start: Arc<dyn Fn() + Send + Sync> = Arc::new(move || {
        let progress = shared.clone();
        progress.set(Progress::Loading);
        wasm_bindgen_futures::spawn_local(async move {
            progress.set(messages::with_rest(load()).await.map_or(Progress::Failed, Progress::Loaded));
        });
    });
    start();
    redrawn(move || match (progress.get(), APP.read(|state| state.lang())) {
        (Progress::Loaded(view), _) => view(),
        _ if is_silent => ().into_any(),
        (Progress::Loading, lang) => loading(lang),
        (Progress::Failed, lang) => not_loaded(lang, Arc::clone(&start)),
    })
}

pub fn loading(lang: Lang) -> AnyView {
    view! { <p class="loading">{lang.say(text::LOADING)}</p> }.into_any()
}

pub fn not_loaded(lang: Lang, try_again: Arc<dyn Fn() + Send + Sync>) -> AnyView {
    view! {
        <div class="not-loaded" role="alert">
            <p>{lang.say(text::PART_FAILED)}</p>
            {plain_button(lang.say(text::RETRY), try_again)}
            <SendButton label=lang.say(text::GO_BACK) sends=Command::Back />
        </div>
    }
    .into_any()
}
