//! The state as Leptos sees it: one signal, and a memo for each part of it that a view shows.

use std::any::Any;
use std::cell::Cell;
use std::marker::PhantomData;

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};

use super::{AppState, Context, Request, Screen};
use crate::platform::{self, effects};
use crate::text::{Lang, Text};

thread_local! {
    static STATE: Cell<Option<RwSignal<AppState>>> = const { Cell::new(None) };
    static HAS_CRASHED: Cell<bool> = const { Cell::new(false) };
}

pub fn start(state: AppState) {
    STATE.set(Some(RwSignal::new(state)));
}

/// No request is taken after this, so that a broken game can never reach the save.
pub fn stop() {
    HAS_CRASHED.set(true);
}

pub fn is_running() -> bool {
    STATE.get().is_some() && !HAS_CRASHED.get()
}

fn state() -> RwSignal<AppState> {
    STATE.get().expect("the state is made before anything is drawn")
}

/// Hands a request to the state, and its effects to the browser.
pub fn send(request: impl Request) {
    if is_running() {
        let now = platform::now();
        let asked = state().write().handle(now, request);
        effects::set_clock(now, APP.read(AppState::next_deadline));
        asked.into_iter().for_each(effects::carry_out);
    }
}

/// What a memo can hold.
pub trait Shown: Clone + PartialEq + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Send + Sync + 'static> Shown for T {}

pub type Memo<T> = Box<dyn Fn() -> T + Send + Sync>;

/// How the console and the widgets read the whole state.
pub const APP: AppReader = AppReader;

#[derive(Clone, Copy)]
pub struct AppReader;

impl AppReader {
    /// Looks once, and follows nothing.
    pub fn read<T>(self, part: impl FnOnce(&AppState) -> T) -> T {
        part(&state().read_untracked())
    }

    /// Returns the memo's getter, which also serves as an attribute or a text.
    pub fn memo<T: Shown>(self, part: impl Fn(&AppState) -> T + Send + Sync + 'static) -> Memo<T> {
        let memo = memo(Box::new(move |state| Box::new(part(state))));
        Box::new(move || {
            (&**memo.read() as &dyn Any).downcast_ref::<T>().expect("it holds what `part` gave").clone()
        })
    }

    /// Draws one part of the state, and again, in place, whenever that part or the language changes.
    pub fn show<T: Shown, V: IntoAny>(
        self,
        part: impl Fn(&AppState) -> T + Send + Sync + 'static,
        view: impl Fn(Lang, T) -> V + Send + 'static,
    ) -> AnyView {
        let shown = self.memo(move |state| (state.lang(), part(state)));
        redrawn(move || {
            let (lang, part) = shown();
            view(lang, part).into_any()
        })
    }

    /// Acts on the page once it is drawn, and again whenever that part of the state changes.
    pub fn watch<T: Shown>(
        self,
        part: impl Fn(&AppState) -> T + Send + Sync + 'static,
        act: impl Fn(T) + 'static,
    ) {
        let part = self.memo(part);
        Effect::new(Box::new(move || act(part())) as Box<dyn Fn()>);
    }

    /// Words in the player's language.
    pub fn say(self, words: Text) -> Memo<String> {
        self.memo(move |state| state.lang().say(words).into())
    }

    /// A signal for each item of a list whose length stays the same. A memo for each would be woken by
    /// every request, which is too slow for the cells of a field.
    pub fn signals<T: Shown + Copy>(
        self,
        items: impl Fn(&AppState) -> Vec<T> + Send + Sync + 'static,
    ) -> Vec<ArcRwSignal<T>> {
        let first = self.read(&items);
        let signals: Vec<_> = first.iter().copied().map(ArcRwSignal::new).collect();
        let targets: Vec<_> = signals.iter().cloned().zip(first.into_iter().map(Cell::new)).collect();
        self.watch(items, move |items| {
            for (item, (signal, shown)) in items.into_iter().zip(&targets) {
                if shown.replace(item) != item {
                    signal.set(item);
                }
            }
        });
        signals
    }
}

/// Leptos generates nearly a kilobyte for each type of memo, so all of them hold this one.
trait Value: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Shown> Value for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

type Part = Box<dyn Fn(&AppState) -> Box<dyn Value> + Send + Sync>;

fn memo(part: Part) -> ArcMemo<Box<dyn Value>> {
    let memo = ArcMemo::new_with_compare(
        move |_| part(&state().read()),
        |old, new| !old.zip(new).is_some_and(|(old, new)| (**old).equals(&**new)),
    );
    // A Leptos signal never forgets a subscriber by itself. The state's lives as long as the page, so each
    // screen that closed would leave its memos in the heap.
    let kept = memo.clone();
    on_cleanup(move || kept.clear_sources(&kept.to_any_subscriber()));
    memo
}

/// How a view reads its own screen and the context. Once the screen has closed there is nothing to read.
pub struct ScreenReader<S>(PhantomData<fn() -> S>);

impl<S: Screen> ScreenReader<S> {
    pub const NEW: Self = Self(PhantomData);

    /// Looks once, and follows nothing.
    pub fn read<T>(&self, part: impl FnOnce(&S, &Context) -> T) -> Option<T> {
        APP.read(|state| Some(part(state.screen()?, state.context())))
    }

    /// The language now, for a view that is drawn again when that changes.
    pub fn lang(&self) -> Lang {
        APP.read(AppState::lang)
    }

    pub fn show<T: Shown, V: IntoAny>(
        &self,
        part: impl Fn(&S, &Context) -> T + Send + Sync + 'static,
        view: impl Fn(Lang, T) -> V + Send + 'static,
    ) -> AnyView {
        APP.show(Self::of_state(part), move |lang, part| {
            part.map_or(().into_any(), |part| view(lang, part).into_any())
        })
    }

    pub fn watch<T: Shown>(
        &self,
        part: impl Fn(&S, &Context) -> T + Send + Sync + 'static,
        act: impl Fn(T) + 'static,
    ) {
        APP.watch(Self::of_state(part), move |part| part.into_iter().for_each(&act));
    }

    /// A text or an attribute.
    pub fn text(&self, part: impl Fn(&S, &Context) -> String + Send + Sync + 'static) -> Memo<String> {
        let part = Self::of_state(part);
        APP.memo(move |state| part(state).unwrap_or_default())
    }

    pub fn say(&self, words: Text) -> Memo<String> {
        APP.say(words)
    }

    fn of_state<T>(
        part: impl Fn(&S, &Context) -> T + Send + Sync,
    ) -> impl Fn(&AppState) -> Option<T> + Send + Sync {
        move |state| Some(part(state.screen()?, state.context()))
    }
}

/// A view that is drawn again whenever a signal that it reads changes. It is boxed because Leptos generates
/// over a kilobyte for each type of reactive closure.
pub fn redrawn(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    (Box::new(view) as Box<dyn Fn() -> AnyView + Send>).into_any()
}
