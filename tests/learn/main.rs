//! Lessons, puzzles, their links, and what is kept of them.

mod content;
mod daily;
mod fumbling;
mod hints;
mod judging;
mod lessons_played;
mod links;
mod practising;
mod progress;
mod school;
mod sketches;
mod solving;
#[allow(dead_code)]
#[path = "../state/storage.rs"]
mod storage;
mod support;
#[allow(dead_code)]
#[path = "../state/tab.rs"]
mod tab;
mod visiting;
