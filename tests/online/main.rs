//! The online protocol, over a simulated line.

#[allow(dead_code)]
#[path = "../common/bot.rs"]
mod bot;

mod crossing;
mod invites;
mod meddling;
mod players;
mod properties;
mod seats;
mod stalls;
mod voids;
mod world;
