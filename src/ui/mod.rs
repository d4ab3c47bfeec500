//! The Leptos components. They draw what `screens` describes, and send commands back.

mod blocks;
mod console;
mod deck;
mod field;
mod shared;
mod sheet;

pub use console::Console;
pub use shared::State;

use shared::watch;
