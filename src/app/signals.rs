//! The state as Leptos sees it: one struct, and a signal for each part of it that a view shows.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::sync::Arc;

use leptos::prelude::*;

use super::{AppState, Context, Request, Screen};
use crate::platform::{self, effects};
use crate::text::{Lang, Text};

thread_local! {
    static STATE: RefCell<Option<AppState>> = const { RefCell::new(None) };
    static FOLLOWERS: RefCell<Vec<(u32, Follower)>> = const { RefCell::new(Vec::new()) };
    static NEXT_FOLLOWER: Cell<u32> = const { Cell::new(0) };
    static HAS_CRASHED: Cell<bool> = const { Cell::new(false) };
}

/// Looks at the state after every request, and sets the signals of whatever has changed.
type Follower = Box<dyn FnMut(&AppState)>;

const NOT_STARTED: &str = "the state is made before anything is drawn";

pub fn start(state: AppState) {
    STATE.set(Some(state));
}

/// No request is taken after this, so that a broken game can never reach the save.
pub fn stop() {
    HAS_CRASHED.set(true);
}

pub fn is_running() -> bool {
    // In this order, because a crash may have left the state borrowed.
    !HAS_CRASHED.get() && STATE.with_borrow(Option::is_some)
}

/// Hands a request to the state, and its effects to the browser.
pub fn send(request: impl Request) {
    if is_running() {
        let now = platform::now();
        let asked = STATE.with_borrow_mut(|state| state.as_mut().expect(NOT_STARTED).handle(now, request));
        APP.read(tell_followers);
        effects::set_clock(now, APP.read(AppState::next_deadline));
        asked.into_iter().for_each(effects::carry_out);
    }
}

fn tell_followers(state: &AppState) {
    FOLLOWERS.with_borrow_mut(|all| all.iter_mut().for_each(|(_, follower)| follower(state)));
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
        STATE.with_borrow(|state| part(state.as_ref().expect(NOT_STARTED)))
    }

    /// Calls `follower` after every request, for as long as the view that is being drawn lasts.
    ///
    /// So Leptos hears only of what has changed. With the whole state in one signal, every request would wake
    /// every view, which costs more than the looking does.
    pub fn follow(self, follower: Follower) {
        let id = NEXT_FOLLOWER.replace(NEXT_FOLLOWER.get().wrapping_add(1));
        FOLLOWERS.with_borrow_mut(|all| all.push((id, follower)));
        on_cleanup(move || FOLLOWERS.with_borrow_mut(|all| all.retain(|(other, _)| *other != id)));
    }

    /// Keeps one part of the state in a signal. Returns its getter, which also serves as an attribute or a text.
    pub fn memo<T: Shown>(self, part: impl Fn(&AppState) -> T + 'static) -> Memo<T> {
        let signal = signal_of(Box::new(move |state| Arc::new(part(state))));
        Box::new(move || {
            (&**signal.read() as &dyn Any).downcast_ref::<T>().expect("it holds what `part` gave").clone()
        })
    }

    /// Draws one part of the state, and again, in place, whenever that part or the language changes.
    pub fn show<T: Shown, V: IntoAny>(
        self,
        part: impl Fn(&AppState) -> T + 'static,
        view: impl Fn(Lang, T) -> V + Send + 'static,
    ) -> AnyView {
        let shown = self.memo(move |state| (state.lang(), part(state)));
        redrawn(move || {
            let (lang, part) = shown();
            view(lang, part).into_any()
        })
    }

    /// Acts on the page once it is drawn, and again whenever that part of the state changes.
    pub fn watch<T: Shown>(self, part: impl Fn(&AppState) -> T + 'static, act: impl Fn(T) + 'static) {
        let part = self.memo(part);
        Effect::new(Box::new(move || act(part())) as Box<dyn Fn()>);
    }

    /// Words in the player's language.
    pub fn say(self, words: Text) -> Memo<String> {
        let lang = self.memo(AppState::lang);
        Box::new(move || lang().say(words).into())
    }
}

/// Leptos generates nearly a kilobyte for each type of signal, so all of them hold this one.
trait Value: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Shown> Value for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

type Part = Box<dyn Fn(&AppState) -> Arc<dyn Value>>;

fn signal_of(part: Part) -> ArcRwSignal<Arc<dyn Value>> {
    // The follower keeps the value too, since reading the signal would cost more than the comparison.
    let mut shown = APP.read(&part);
    let signal = ArcRwSignal::new(Arc::clone(&shown));
    let setter = signal.clone();
    APP.follow(Box::new(move |state| {
        let value = part(state);
        if !(*shown).equals(&*value) {
            shown = Arc::clone(&value);
            setter.set(value);
        }
    }));
    signal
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
        part: impl Fn(&S, &Context) -> T + 'static,
        view: impl Fn(Lang, T) -> V + Send + 'static,
    ) -> AnyView {
        APP.show(Self::of_state(part), move |lang, part| {
            part.map_or(().into_any(), |part| view(lang, part).into_any())
        })
    }

    pub fn watch<T: Shown>(&self, part: impl Fn(&S, &Context) -> T + 'static, act: impl Fn(T) + 'static) {
        APP.watch(Self::of_state(part), move |part| part.into_iter().for_each(&act));
    }

    /// A text or an attribute.
    pub fn text(&self, part: impl Fn(&S, &Context) -> String + 'static) -> Memo<String> {
        let part = Self::of_state(part);
        APP.memo(move |state| part(state).unwrap_or_default())
    }

    pub fn say(&self, words: Text) -> Memo<String> {
        APP.say(words)
    }

    fn of_state<T>(part: impl Fn(&S, &Context) -> T) -> impl Fn(&AppState) -> Option<T> {
        move |state| Some(part(state.screen()?, state.context()))
    }
}

/// A view that is drawn again whenever a signal that it reads changes. It is boxed because Leptos generates
/// over a kilobyte for each type of reactive closure.
pub fn redrawn(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    (Box::new(view) as Box<dyn Fn() -> AnyView + Send>).into_any()
}
