//! Brickfall, a falling-block game for the browser. `docs/architecture.md` is the guide to this code.
//!
//! The public modules are pure, and build and test natively. The three private ones need a browser.

pub mod coach;
pub mod engine;
pub mod envelope;
pub mod input;
pub mod replay;
pub mod screens;
pub mod sound;
pub mod state;
pub mod store;
pub mod text;
pub mod typed;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod app;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod platform;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod ui;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub use app::run;
