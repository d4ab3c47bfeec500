//! How a game looks and sounds, as plain data: cells, digits, plots and words. None of it needs a browser.

mod axis;
mod card;
mod danger;
pub mod diagrams;
mod digits;
mod flourishes;
mod move_drawing;
pub mod outcome;
mod picture;
mod plot;
pub mod review;
mod speech;
pub mod versus;
mod words;

pub use axis::Axis;
pub use card::{CARD_SIZE, card};
pub use danger::is_in_danger;
pub use digits::{Segments, seven_segments};
pub use flourishes::{Celebration, Flourishes, Glint, Trail};
pub use move_drawing::MoveDrawing;
pub use picture::{Aids, Picture, Square, bounds};
pub use plot::Plot;
pub use speech::{Listener, result_speech, speech};
pub use words::{GO_MS, advice_keys, clear_words, coach_remark, coach_says};
