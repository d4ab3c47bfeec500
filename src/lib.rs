//! Brickfall, a falling-block game for the browser. `docs/architecture.md` is the guide to this code.

pub mod coach;
pub mod engine;
pub mod envelope;
pub mod replay;
pub mod typed;
