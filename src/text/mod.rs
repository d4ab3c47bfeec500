//! What the player reads. The words are in `locales/`, and these modules choose among them.
//!
//! Each message there is a constant here: `new-record` is [`Text`] `NEW_RECORD`.

pub mod advice;
pub mod boards;
pub mod classic;
mod figures;
#[cfg(not(target_arch = "wasm32"))]
mod formats;
pub mod goals;
pub mod imports;
mod keys;
mod lang;
pub mod matches;
mod names;
pub mod outcome;
pub mod review;
mod settings;
pub mod speech;

pub use figures::{
    ago, clock, date, day_and_month, iso_date, ratio, seconds, stopwatch, stopwatch_in_tenths,
};
pub(crate) use generated::*;
pub use keys::full_name;
pub use lang::{Lang, Text};
pub use names::{
    Described, Labelled, cause, clear_counts, figure, game_name, goal_of, mark_names, medal_figure, on_to,
    rows_name,
};
pub use settings::{alternatives, explanation};

#[cfg(target_arch = "wasm32")]
use crate::platform::formats;

// Only the browser's build has the views. There a message that nothing uses is a warning, which fails CI.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
mod generated {
    use super::Text;
    use super::lang::About;

    include!(concat!(env!("OUT_DIR"), "/texts.rs"));
}
