//! The Leptos components, a folder or a file for each screen.
//!
//! A screen's root picks what it shows out of the state with [`State::show`], and gives that to plain
//! components. They answer with [`send`]. The screens that a first game does not need are [`parts`].

mod coach;
mod commentary;
mod console;
mod editor;
mod home;
mod learn;
mod menu;
mod online;
mod parts;
mod result;
mod review;
mod state;
mod transfer;
mod versus;
mod viewer;
mod widgets;

pub use coach::fetch_consulting;
pub use console::Console;
pub use state::{State, send};
pub use widgets::open_file;
