//! Brickfall's page. `CONTRIBUTING.md` has a map of it, and the rules of the game are in `crates/`.
//!
//! All of it builds and is tested without a browser, except for the views and the private modules.

pub mod app;
pub mod input;
pub mod screens;
pub mod sound;
pub mod text;
pub mod widgets;

#[cfg(target_arch = "wasm32")]
mod console;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(target_arch = "wasm32")]
mod platform;

#[cfg(target_arch = "wasm32")]
pub use page::run;

// The tests name this crate as the fuzzer does, which shares their stand-in for a tab.
#[cfg(test)]
extern crate self as brickfall;
