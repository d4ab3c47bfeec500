//! The coach, checked against the engine, plain re-statements of its definitions, and outside figures.

#[path = "../common/mod.rs"]
mod common;

mod evaluation;
mod finesse;
mod half_turn;
mod hint;
mod placements;
mod play;
mod questions;
mod rungs;
mod support;
mod versus;
