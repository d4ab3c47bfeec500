//! The one state struct as Leptos sees it.
//!
//! Leptos generates code for every closure type that it meets, so these functions take function
//! pointers and boxes, and the page carries that code once.

use std::ops::Deref;
use std::sync::Arc;

use leptos::prelude::*;

use crate::screens::{Glance, Scope};
use crate::state::{AppState, Command, Effect as Outcome, Wall};

#[derive(Clone, Copy)]
pub struct State {
    app: RwSignal<AppState>,
    /// One for each [`Scope`]. Views follow these and not the signal, so a move wakes few of them.
    changes: [Trigger; 3],
    /// The views that are made from this copy hear of changes in this scope.
    scope: Scope,
}

impl State {
    pub fn new(state: AppState) -> Self {
        Self {
            app: RwSignal::new(state),
            changes: std::array::from_fn(|_| Trigger::new()),
            scope: Scope::Page,
        }
    }

    /// For the parts that change more often than the page as a whole.
    pub fn within(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// The effects, and the next deadline.
    pub fn handle(self, now: Wall, command: Command) -> (Vec<Outcome>, Option<Wall>) {
        let mut state = self.app.write();
        let before = Glance::before(&state, &command);
        let effects = state.handle(now, command);
        self.changes[..=Scope::since(before, &state) as usize].iter().for_each(Trigger::notify);
        (effects, state.next_deadline())
    }

    fn read(self) -> impl Deref<Target = AppState> {
        self.changes[self.scope as usize].track();
        self.app.read_untracked()
    }

    pub fn takes_key(self, code: &str, typed: Option<char>) -> bool {
        self.app.read_untracked().takes_key(code, typed)
    }

    /// One small part of the state, so that its view is redrawn only when that part changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(self, part: fn(&AppState) -> T) -> Memo<T> {
        Memo::new(move |_| part(&self.read()))
    }

    /// A text or an attribute that follows the state.
    pub fn text(self, part: impl Fn(&AppState) -> String + Send + Sync + 'static) -> Memo<String> {
        self.boxed_text(Box::new(part))
    }

    fn boxed_text(self, part: Box<dyn Fn(&AppState) -> String + Send + Sync>) -> Memo<String> {
        Memo::new(move |_| part(&self.read()))
    }

    /// A signal for each of `count` items, set only when that item differs. Memos would do the same
    /// to the DOM, but every view behind a memo is woken to check it, and a field has hundreds.
    pub fn each<T>(self, count: usize, items: fn(&AppState) -> Vec<T>) -> Arc<[ArcRwSignal<T>]>
    where
        T: Copy + Default + PartialEq + Send + Sync + 'static,
    {
        let signals: Arc<[_]> = (0..count).map(|_| ArcRwSignal::new(T::default())).collect();
        let (targets, shown) = (Arc::clone(&signals), std::cell::RefCell::new(vec![T::default(); count]));
        let update = move || {
            let items = items(&self.read());
            for ((item, shown), signal) in
                items.into_iter().zip(shown.borrow_mut().iter_mut()).zip(targets.iter())
            {
                if std::mem::replace(shown, item) != item {
                    signal.set(item);
                }
            }
        };
        effect(Box::new(update));
        signals
    }
}

/// Acts on the page once it is drawn, and again whenever `value` changes.
pub fn watch(value: Memo<String>, act: Box<dyn Fn(&str)>) {
    effect(Box::new(move || act(&value.read())));
}

fn effect(run: Box<dyn Fn()>) {
    Effect::new(run);
}
