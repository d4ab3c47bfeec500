//! Whole pages, with a stand-in for the relay.

mod page;
mod site;
mod sockets;
