//! The coach, checked against the engine, plain re-statements of its definitions, and outside figures.

mod bot_levels;
mod classic;
mod evaluation;
mod finesse;
mod half_turn;
mod hint;
#[path = "../../examples/common/ladder.rs"]
mod ladder;
mod placements;
mod play;
mod questions;
mod support;
mod versus;
