//! Brickfall, a falling-block game for the browser. `docs/architecture.md` is the guide to this code.
//!
//! The modules are listed in layers: each may use only those above it, and `tests/layers.rs` holds them
//! to that. The public ones are pure, and build and test natively. The three private ones need a browser.

pub mod sound;
pub mod text;

pub mod input;

pub mod learn;

pub mod editor;

pub mod display;

pub mod state;

#[cfg(target_arch = "wasm32")]
mod platform;

#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
mod app;

#[cfg(target_arch = "wasm32")]
pub use app::run;
