//! Lessons, puzzles, their links, and what is kept of them.

mod content;
mod daily;
mod judging;
mod links;
mod progress;
mod sketches;
mod solving;
#[allow(dead_code)]
#[path = "../state/storage.rs"]
mod storage;
mod support;
