//! Runs: recording, encoding, seeking and sharing, one module for each topic.

mod bad_text;
mod branching;
mod golden;
mod limits;
mod links;
mod saving;
mod seeking;
mod versions;
