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

/// One small part of the state, so that its view is redrawn only when that part changes.
fn select<T: PartialEq + Send + Sync + 'static>(
    state: State,
    part: impl Fn(&AppState) -> T + Send + Sync + 'static,
) -> Memo<T> {
    // Boxed, so that there is one copy of the memo's code for each type and not for each closure.
    fn memo<T: PartialEq + Send + Sync + 'static>(
        state: State,
        part: Box<dyn Fn(&AppState) -> T + Send + Sync>,
    ) -> Memo<T> {
        Memo::new(move |_| part(&state.read()))
    }
    memo(state, Box::new(part))
}

/// A text or an attribute that follows the state. Every call gives the same type, for the same reason.
fn text(state: State, part: impl Fn(&AppState) -> String + Send + Sync + 'static) -> Memo<String> {
    select(state, part)
}
