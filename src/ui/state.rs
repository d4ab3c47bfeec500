//! The one state struct as Leptos sees it.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, Mutex, PoisonError};

use leptos::prelude::*;

use crate::input::KeyPress;
use crate::platform::{self, effects};
use crate::round::PageTime;
use crate::state::{self, AppState, Request};
use crate::text::{Lang, Text};

thread_local! {
    /// Emptied by a crash, so that a broken game can never reach the save.
    static RUNNING: Cell<Option<State>> = const { Cell::new(None) };
}

/// What a component can be given.
pub trait Shown: Clone + PartialEq + Send + Sync + 'static {}
impl<T: Clone + PartialEq + Send + Sync + 'static> Shown for T {}

#[derive(Clone, Copy)]
pub struct State {
    app: RwSignal<AppState>,
    lang: RwSignal<Lang>,
}

/// Hands a request to the state, and its effects to the browser.
pub fn send(request: impl Request) {
    let Some(state) = RUNNING.get() else { return };
    let now = platform::now();
    let asked = state.app.write().handle(now, request);
    state.follow_up(now, asked);
}

impl State {
    pub fn start(app: AppState) -> Self {
        let state = Self { lang: RwSignal::new(app.lang()), app: RwSignal::new(app) };
        RUNNING.set(Some(state));
        state
    }

    pub fn stop() {
        RUNNING.set(None);
    }

    pub fn takes_key(press: &KeyPress) -> bool {
        RUNNING.get().is_some_and(|state| state.app.read_untracked().takes_key(press))
    }

    /// Nearly every view reads it, so it is a signal that is set only when it changes.
    pub fn lang(self) -> Lang {
        self.lang.get()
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
    pub fn text(self, part: fn(&AppState) -> String) -> Memo<String> {
        Memo::new(move |_| part(&self.app.read()))
    }

    /// Words in the player's language.
    pub fn say(self, words: Text) -> Memo<String> {
        Memo::new(move |_| self.lang().say(words).into())
    }

    pub fn number(self, part: impl Fn(&AppState) -> u32 + Send + Sync + 'static) -> Memo<u32> {
        let part: Box<dyn Fn(&AppState) -> u32 + Send + Sync> = Box::new(part);
        Memo::new(move |_| part(&self.app.read()))
    }

    /// A signal for each of `count` items, set only when that item differs. Memos would do the same
    /// to the DOM, but every view behind a memo is woken to check it, and a field has hundreds.
    pub fn select_each<T>(
        self,
        count: usize,
        items: impl Fn(&AppState) -> Vec<T> + 'static,
    ) -> Arc<[ArcRwSignal<T>]>
    where
        T: Copy + Default + PartialEq + Send + Sync + 'static,
    {
        let signals: Arc<[_]> = (0..count).map(|_| ArcRwSignal::new(T::default())).collect();
        let (targets, shown) = (Arc::clone(&signals), RefCell::new(vec![T::default(); count]));
        effect(move || {
            let items = items(&self.app.read());
            for ((item, shown), signal) in
                items.into_iter().zip(shown.borrow_mut().iter_mut()).zip(targets.iter())
            {
                if std::mem::replace(shown, item) != item {
                    signal.set(item);
                }
            }
        });
        signals
    }

    /// A memo of `part`. Leptos generates about 2 KB for each type of memo, so the one underneath only
    /// counts the changes.
    pub fn select<T: Shown>(
        self,
        part: impl Fn(&AppState) -> T + Send + Sync + 'static,
    ) -> impl Fn() -> T + Send + 'static {
        let last = Arc::new(Mutex::new((0, part(&self.app.read_untracked()))));
        let shared = Arc::clone(&last);
        let changes = self.number(move |state| {
            let (new, mut last) = (part(state), shared.lock().unwrap_or_else(PoisonError::into_inner));
            if new != last.1 {
                *last = (last.0 + 1, new);
            }
            last.0
        });
        move || {
            changes.get();
            last.lock().unwrap_or_else(PoisonError::into_inner).1.clone()
        }
    }

    fn follow_up(self, now: PageTime, asked: Vec<state::Effect>) {
        let (lang, deadline) = self.app.with_untracked(|app| (app.lang(), app.next_deadline()));
        if lang != self.lang.get_untracked() {
            self.lang.set(lang);
        }
        effects::set_clock(now, deadline, send);
        asked.into_iter().for_each(|effect| effects::carry_out(effect, send));
    }
}

// Leptos also generates over a kilobyte for each type of reactive closure, so these two box theirs.

/// A view that is drawn again whenever a signal that it reads changes.
pub fn redrawn(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    (Box::new(view) as Box<dyn Fn() -> AnyView + Send>).into_any()
}

fn effect(run: impl Fn() + 'static) {
    Effect::new(Box::new(run) as Box<dyn Fn()>);
}
