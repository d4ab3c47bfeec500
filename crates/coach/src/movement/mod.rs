//! Where a piece can go, and by which keys.
//!
//! [`placements()`] finds the places on a board, and a [`Route`] leads to one. `choices` makes them the moves of a
//! player's position, with Hold, and `techniques` keeps to those that the player can make.

mod choices;
mod motion;
mod placements;
mod route;
mod techniques;

pub use choices::{Choice, is_fatal};
pub use motion::{AfterLock, Motion, Placement, Stride, drop_only_lands};
pub use placements::{perft, placements, placements_by};
pub use route::{Fewest, Keystroke, Route, Surroundings};
