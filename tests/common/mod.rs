//! Helpers that the test binaries share.

// Each binary uses its own part of them.
#![allow(dead_code)]

pub mod bot;
pub mod ending;
pub mod forge;
pub mod games;
pub mod ladder;
pub mod mangle;
pub mod picture;
pub mod rounds;
pub mod script;
