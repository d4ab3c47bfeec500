//! The text of the game in progress: `bf1;COUNTER;TAB;playing|paused;RUN`, with `none` for no run.

use crate::envelope::{self, Fault};
use crate::replay::{Recording, Run};

/// Enough of the text to hold its stamp and the start of its run.
pub const STAMP_LENGTH: u32 = 48;
const NO_RUN: &str = "none";

/// Tells one save from the next without trusting any clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub counter: u32,
    pub tab: u32,
}

#[derive(Debug)]
pub struct SavedGame {
    pub recording: Recording,
    /// By the player, so that it stays paused when it is opened again.
    pub paused: bool,
}

pub fn encode(stamp: Stamp, run: Option<&Run>, paused: bool) -> String {
    let status = if paused { "paused" } else { "playing" };
    format!("bf1;{};{};{status};{}", stamp.counter, stamp.tab, run.map_or(NO_RUN.into(), Run::encode))
}

/// The stamp, and the text after it.
pub fn read_stamp(text: &str) -> Result<(Stamp, &str), Fault> {
    let (counter, rest) = envelope::read_tag(text, ';', 1)?.1.split_once(';').ok_or(Fault::Cut)?;
    let (tab, rest) = rest.split_once(';').ok_or(Fault::Cut)?;
    match (counter.parse(), tab.parse()) {
        (Ok(counter), Ok(tab)) => Ok((Stamp { counter, tab }, rest)),
        _ => Err(Fault::Damaged),
    }
}

/// `start` is at least the first [`STAMP_LENGTH`] characters.
pub fn has_run(start: &str) -> bool {
    !start.ends_with(NO_RUN)
}

pub fn decode(text: &str) -> Result<(Stamp, Option<SavedGame>), Fault> {
    let (stamp, rest) = read_stamp(text)?;
    let (status, run) = rest.split_once(';').ok_or(Fault::Cut)?;
    if run == NO_RUN {
        return Ok((stamp, None));
    }
    let recording = Recording::resume(Run::decode(run)?)?;
    Ok((stamp, Some(SavedGame { recording, paused: status == "paused" })))
}
