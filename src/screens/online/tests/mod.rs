//! Whole pages, with a stand-in for the relay.

mod groups;
mod leaving;
mod page;
mod seats;
mod site;
mod sockets;
