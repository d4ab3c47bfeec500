//! The room protocol, over a simulated network.

mod battles;
mod chaos;
mod crossing;
mod forgeries;
mod hosts;
mod meddling;
mod players;
mod properties;
mod races;
mod returns;
mod seats;
mod stops;
mod texts;
mod world;
