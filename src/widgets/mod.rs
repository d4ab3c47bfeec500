//! What several screens draw: pictures and plots as plain data, and in `view` the components.

mod danger;
pub mod effects;
mod picture;
mod plot;
#[cfg(target_arch = "wasm32")]
mod view;

pub use danger::is_in_danger;
pub use picture::{Aids, Picture, Square, bounds};
pub use plot::Plot;
#[cfg(target_arch = "wasm32")]
pub use view::*;
