//! The coach's judgement for versus: what to play when clears send garbage and garbage is coming.
//!
//! A [`Tactician`] looks ahead from a [`Situation`], and a [`Network`] values each [`Prospect`] that it
//! reaches. `examples/train` makes the networks by [`sparring`]. A [`Contender`] plays a real game
//! with that judgement, as well and as fast as its [`Skill`] allows.

mod contender;
mod inputs;
mod network;
mod prospect;
mod rung_player;
mod skill;
mod slots;
pub mod sparring;
mod tactician;

pub use contender::Contender;
pub use inputs::{Amount, describe, input_count};
pub use network::{LANES, Lanes, Network};
pub use prospect::{Exchange, Prospect, Situation};
pub(super) use rung_player::RungPlayer;
pub use skill::Skill;
pub use tactician::{DISCOUNT, Effort, Tactician};
