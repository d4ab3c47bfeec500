//! Lessons, puzzles, their links, and what is kept of them.

mod content;
mod daily;
mod fumbling;
mod goals;
mod hints;
mod lessons_played;
mod links;
mod practising;
mod progress;
mod school;
#[allow(dead_code)]
#[path = "../../crates/coach/tests/puzzles/support.rs"]
mod support;
#[allow(dead_code)]
#[path = "../state/tab.rs"]
mod tab;
mod visiting;
