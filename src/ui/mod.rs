//! The Leptos components. They draw what `screens` describes, and send commands back.

mod blocks;
mod console;
mod deck;
mod field;
mod sheet;

pub use console::Console;

use leptos::prelude::*;

use crate::state::AppState;

type State = RwSignal<AppState>;

// Leptos generates code for every closure type that it meets. These three box their closures, so
// the page carries that code once.

/// One small part of the state, so that its view is redrawn only when that part changes.
fn select<T: PartialEq + Send + Sync + 'static>(state: State, part: fn(&AppState) -> T) -> Memo<T> {
    Memo::new(move |_| part(&state.read()))
}

/// A text or an attribute that follows the state.
fn text(state: State, part: impl Fn(&AppState) -> String + Send + Sync + 'static) -> Memo<String> {
    fn memo(state: State, part: Box<dyn Fn(&AppState) -> String + Send + Sync>) -> Memo<String> {
        Memo::new(move |_| part(&state.read()))
    }
    memo(state, Box::new(part))
}

/// Acts on the page once it is drawn, and again whenever `value` changes.
fn watch(value: Memo<String>, act: Box<dyn Fn(&str)>) {
    Effect::new(move || act(&value.read()));
}
