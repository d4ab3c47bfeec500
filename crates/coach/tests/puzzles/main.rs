//! Judging and solving puzzles, and perfect clears.

mod judging;
mod perfect;
mod positions;
mod solving;
#[allow(dead_code)]
mod support;
