//! The online protocol, over a simulated line.

#[allow(dead_code)]
#[path = "../common/bot.rs"]
mod bot;

#[allow(dead_code)]
#[path = "../state/storage.rs"]
mod storage;
#[allow(dead_code)]
#[path = "../state/tab.rs"]
mod tab;

mod crossing;
mod invites;
mod lines;
mod meddling;
mod page;
mod players;
mod properties;
mod seats;
mod site;
mod stalls;
mod voids;
mod world;
