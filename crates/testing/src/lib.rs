//! Helpers that the tests of several crates share: a simple bot, random games, boards drawn as text, and
//! what mail does to a link. Nothing in the game uses this crate.

pub mod bot;
pub mod ending;
pub mod forge;
pub mod games;
pub mod mangle;
pub mod picture;
pub mod rounds;
pub mod script;
pub mod storage;
