//! The relay as its users meet it: the real program, on loopback.

mod client;
#[cfg(feature = "nats")]
mod cluster;
mod http;
mod limits;
mod metrics;
mod process;
#[cfg(unix)]
mod program;
mod rooms;
#[cfg(unix)]
mod site;
mod waiting;
