mod content;
mod daily;
mod fumbling;
mod goals;
mod hints;
mod lessons_played;
mod links;
mod playing;
mod practising;
mod progress;
#[allow(dead_code)]
#[path = "../../../../crates/coach/tests/puzzles/support.rs"]
mod support;
mod today;
mod visiting;
