//! The one state struct as Leptos sees it.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, Mutex, PoisonError};

use leptos::prelude::*;

use crate::input::KeyPress;
use crate::platform::{self, effects};
use crate::state::{self, AppState, Request};
use crate::text::{Lang, Text};
use round::PageTime;

thread_local! {
    /// Emptied by a crash, so that a broken game can never reach the save.
    static RUNNING: Cell<Option<State>> = const { Cell::new(None) };
    static FOLLOWERS: RefCell<Vec<Follower>> = const { RefCell::new(Vec::new()) };
}

/// Sets a signal if its part of the state differs, and returns whether that signal is still in use.
/// Memos would do the same to the DOM, but at each move every view behind one would be woken to check it.
type Follower = Box<dyn FnMut(&AppState) -> bool>;

/// What a component can be given.
pub trait Shown: Clone + PartialEq + Send + Sync + 'static {}
impl<T: Clone + PartialEq + Send + Sync + 'static> Shown for T {}

#[derive(Clone, Copy)]
pub struct State {
    app: StoredValue<AppState>,
    lang: RwSignal<Lang>,
}

/// Hands a request to the state, what has changed to the views, and its effects to the browser.
pub fn send(request: impl Request) {
    let Some(state) = RUNNING.get() else { return };
    let now = platform::now();
    let asked = state.app.write_value().handle(now, request);
    state.update_views();
    state.follow_up(now, asked);
}

impl State {
    pub fn start(app: AppState) -> Self {
        let state = Self { lang: RwSignal::new(app.lang()), app: StoredValue::new(app) };
        RUNNING.set(Some(state));
        state
    }

    pub fn stop() {
        RUNNING.set(None);
    }

    pub fn takes_key(press: &KeyPress) -> bool {
        RUNNING.get().is_some_and(|state| state.app.read_value().takes_key(press))
    }

    /// Nearly every view reads it, so it is a signal that is set only when it changes.
    pub fn lang(self) -> Lang {
        self.lang.get()
    }

    /// Looks once, and follows nothing.
    pub fn read<T>(self, part: impl FnOnce(&AppState) -> T) -> T {
        part(&self.app.read_value())
    }

    /// Draws one part of the state, and again, in place, whenever that part or the language changes.
    pub fn show<T: Shown, V: IntoAny>(
        self,
        part: impl Fn(&AppState) -> T + Send + Sync + 'static,
        view: impl Fn(Lang, T) -> V + Send + 'static,
    ) -> AnyView {
        let part = self.select(part);
        redrawn(move || view(self.lang(), part()).into_any())
    }

    /// Acts on the page once it is drawn, and again whenever that part of the state changes.
    pub fn watch<T: Shown>(self, part: fn(&AppState) -> T, act: impl Fn(T) + 'static) {
        let part = self.select(part);
        effect(move || act(part()));
    }

    /// A text or an attribute.
    pub fn text(self, part: impl Fn(&AppState) -> String + 'static) -> RwSignal<String> {
        self.signal(Box::new(part))
    }

    /// Words in the player's language.
    pub fn say(self, words: Text) -> RwSignal<String> {
        self.signal(Box::new(move |state| state.lang().say(words).into()))
    }

    pub fn number(self, part: impl Fn(&AppState) -> u32 + 'static) -> RwSignal<u32> {
        self.signal(Box::new(part))
    }

    /// A signal for each of `count` items, set only when that item differs.
    pub fn select_each<T>(
        self,
        count: usize,
        items: impl Fn(&AppState) -> Vec<T> + 'static,
    ) -> Arc<[ArcRwSignal<T>]>
    where
        T: Copy + Default + PartialEq + Send + Sync + 'static,
    {
        let signals: Arc<[_]> = (0..count).map(|_| ArcRwSignal::new(T::default())).collect();
        let (targets, mut shown) = (Arc::clone(&signals), vec![T::default(); count]);
        let component = RwSignal::new(0u32);
        let mut follower = move |state: &AppState| {
            for ((item, shown), signal) in items(state).into_iter().zip(&mut shown).zip(targets.iter()) {
                if std::mem::replace(shown, item) != item {
                    signal.set(item);
                }
            }
            !component.is_disposed()
        };
        follower(&self.app.read_value());
        follow(Box::new(follower));
        signals
    }

    /// Follows `part`. Leptos generates code for each type of signal, so the one underneath only counts
    /// the changes.
    pub fn select<T: Shown>(
        self,
        part: impl Fn(&AppState) -> T + Send + Sync + 'static,
    ) -> impl Fn() -> T + Send + Sync + 'static {
        let last = Arc::new(Mutex::new((0, None)));
        let shared = Arc::clone(&last);
        let changes = self.number(move |state| {
            let (new, mut last) = (Some(part(state)), shared.lock().unwrap_or_else(PoisonError::into_inner));
            if new != last.1 {
                *last = (last.0 + 1, new);
            }
            last.0
        });
        move || {
            changes.track();
            last.lock()
                .unwrap_or_else(PoisonError::into_inner)
                .1
                .clone()
                .expect("a signal is made with its first value")
        }
    }

    fn signal<T: Shown>(self, part: Box<dyn Fn(&AppState) -> T>) -> RwSignal<T> {
        let mut shown = part(&self.app.read_value());
        let signal = RwSignal::new(shown.clone());
        follow(Box::new(move |state| {
            let new = part(state);
            if new != shown {
                shown = new;
                signal.try_set(shown.clone());
            }
            !signal.is_disposed()
        }));
        signal
    }

    fn update_views(self) {
        let app = self.app.read_value();
        FOLLOWERS.with_borrow_mut(|followers| followers.retain_mut(|follower| follower(&app)));
    }

    fn follow_up(self, now: PageTime, asked: Vec<state::Effect>) {
        let (lang, deadline) = self.app.with_value(|app| (app.lang(), app.next_deadline()));
        if lang != self.lang.get_untracked() {
            self.lang.set(lang);
        }
        effects::set_clock(now, deadline, send);
        asked.into_iter().for_each(|effect| effects::carry_out(effect, send));
    }
}

fn follow(follower: Follower) {
    FOLLOWERS.with_borrow_mut(|followers| followers.push(follower));
}

// Leptos also generates over a kilobyte for each type of reactive closure, so these two box theirs.

/// A view that is drawn again whenever a signal that it reads changes.
pub fn redrawn(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    (Box::new(view) as Box<dyn Fn() -> AnyView + Send>).into_any()
}

fn effect(run: impl Fn() + 'static) {
    Effect::new(Box::new(run) as Box<dyn Fn()>);
}
