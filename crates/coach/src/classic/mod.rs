//! The coach under Classic's rules, where the hands decide what is possible.
//!
//! | module | job |
//! |---|---|
//! | `timing` | the frames on which a player's hands can move a piece |
//! | `routes` | the places that those moves lead to, and the keys for each |
//! | `moves` | those places as the moves of a position, and as inputs for its game |
//! | `stack` | a stack by its columns, and what the network is told of it |
//! | `network` | the risk that a stack holds |
//! | `search` | the move with the least risk |
//! | `misdrop` | whether a bad move may be a slip of the hand |

mod misdrop;
mod moves;
mod network;
mod routes;
mod search;
mod stack;
mod timing;

pub(crate) use misdrop::aims;
pub(crate) use moves::{key_to_hold, push_down};
pub use network::{Network, Risks, UNITS, Units, chance_of};
pub use routes::{TimedRoute, timed_routes};
pub(crate) use search::best;
pub use search::{RiskSearch, SearchState, Step, risk_among};
pub use stack::{INPUTS, Stack};
pub use timing::Timing;
