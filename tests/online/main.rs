//! The online screen, with a stand-in for the relay.

#[allow(dead_code)]
#[path = "../state/tab.rs"]
mod tab;

mod lines;
mod page;
mod site;
