//! The one state struct as Leptos sees it.
//!
//! Leptos generates code for every closure type that it meets, so these functions take function
//! pointers and boxes, and the page carries that code once.

use std::sync::Arc;

use leptos::prelude::*;

use crate::screens;
use crate::state::{AppState, Command, Effect as Outcome, Wall};

#[derive(Clone, Copy)]
pub struct State {
    /// Notifies the panels.
    app: RwSignal<AppState>,
    /// Notifies the field and the buttons.
    any_change: Trigger,
}

impl State {
    pub fn new(state: AppState) -> Self {
        Self { app: RwSignal::new(state), any_change: Trigger::new() }
    }

    /// The effects, and the next deadline.
    pub fn handle(self, now: Wall, command: Command) -> (Vec<Outcome>, Option<Wall>) {
        let mut state = self.app.write();
        let before = screens::steady(&state).filter(|_| screens::is_routine(&command));
        let effects = state.handle(now, command);
        if before.is_some() && before == screens::steady(&state) {
            state.untrack();
        }
        self.any_change.notify();
        (effects, state.next_deadline())
    }

    pub fn takes_key(self, code: &str, typed: Option<char>) -> bool {
        self.app.read_untracked().takes_key(code, typed)
    }

    /// One small part of the state, so that its view is redrawn only when that part changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(self, part: fn(&AppState) -> T) -> Memo<T> {
        Memo::new(move |_| part(&self.app.read()))
    }

    /// A text or an attribute that follows the state.
    pub fn text(self, part: impl Fn(&AppState) -> String + Send + Sync + 'static) -> Memo<String> {
        self.boxed_text(Box::new(part))
    }

    fn boxed_text(self, part: Box<dyn Fn(&AppState) -> String + Send + Sync>) -> Memo<String> {
        Memo::new(move |_| part(&self.app.read()))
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
            self.any_change.track();
            let items = items(&self.app.read_untracked());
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
