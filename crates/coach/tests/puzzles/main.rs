//! Judging and solving puzzles, and perfect clears.

mod judging;
mod perfect;
mod sketches;
mod solving;
#[allow(dead_code)]
mod support;
