//! Run texts with a correct checksum around whatever header and log are given.

use brickfall::engine::{Ms, Setup};
use brickfall::envelope::{Checksum, pack};

pub fn seal(header: &str, log: &str) -> String {
    let checksum = Checksum::default().extended(&[log, header].concat()).to_hex();
    format!("bf1.{header}.{log}.{checksum}")
}

/// Its digest is 0, so it may decode but will not play.
pub fn forge(setup: Setup, stop: Ms, log: &str) -> String {
    let (id, marks, digest) = (0_u32, 0_u8, 0_u32);
    seal(&pack(&(setup, id, marks, stop, digest, log.len() as u32)), log)
}
