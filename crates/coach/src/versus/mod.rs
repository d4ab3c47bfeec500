//! The coach's judgement for versus: what to play when clears send garbage and garbage is coming.
//!
//! A [`VersusBot`] looks ahead from a [`Situation`], and a [`Network`] values each [`Prospect`] that it
//! reaches. `examples/train` makes the networks by [`sparring`]. A [`BotSeat`] plays a real game
//! with that judgement, as well and as fast as its [`Skill`] allows.

mod bot_player;
mod bot_seat;
mod inputs;
mod network;
mod prospect;
mod skill;
mod slots;
pub mod sparring;
mod versus_bot;

pub(super) use bot_player::BotPlayer;
pub use bot_seat::BotSeat;
pub use inputs::{Amount, describe, input_count};
pub use network::{LANES, Lanes, Network};
pub use prospect::{Exchange, Prospect, Situation};
pub use skill::Skill;
pub use versus_bot::{DISCOUNT, Effort, VersusBot};
