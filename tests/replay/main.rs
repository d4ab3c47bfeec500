//! Runs: recording, encoding, seeking and sharing, one module for each topic.

#[path = "../common/mod.rs"]
mod common;

mod bad_text;
mod branching;
mod golden;
mod limits;
mod links;
mod saving;
mod seeking;
mod typed;
mod versions;
