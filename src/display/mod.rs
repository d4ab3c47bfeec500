//! How a game looks and sounds, as plain data: cells, digits, plots and words. None of it needs a browser.

mod card;
mod danger;
mod digits;
pub mod outcome;
mod picture;
mod plot;
mod speech;
mod words;

pub use card::{CARD_SIZE, card};
pub use danger::is_in_danger;
pub use digits::{Segments, seven_segments};
pub use picture::{Aids, Picture, Square, bounds};
pub use plot::Plot;
pub use speech::{Listener, result_speech, speech};
pub use words::{advice_keys, clear_words, coach_says};
