//! The room protocol, over a simulated network.

mod crossing;
mod invites;
mod meddling;
mod players;
mod properties;
mod seats;
mod stalls;
mod voids;
mod world;
