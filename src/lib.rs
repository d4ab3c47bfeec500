//! Brickfall, a falling-block game for the browser. `docs/architecture.md` is the guide to this code.
//!
//! The modules are listed in layers: each may use only those above it, and `tests/layers.rs` holds them
//! to that. The public ones are pure, and build and test natively. The three private ones need a browser.

pub mod envelope;
pub mod sound;
pub mod typed;

pub mod engine;

pub mod fumen;

pub mod replay;

pub mod coach;

pub mod text;

pub mod input;

pub mod profile;

pub mod store;

pub mod round;

pub mod online;

pub mod learn;

pub mod editor;

pub mod display;

pub mod state;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod platform;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod ui;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod app;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub use app::run;
