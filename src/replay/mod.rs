//! A run is its setup, its inputs and the time at which it stops. That one record is the save, the
//! replay, the link and the rewind.

mod link;
mod log;
mod recording;
mod run;
mod timeline;

pub use link::{fragment_of, run_in_file, run_in_fragment};
pub use log::{Cursor, Log, MAX_INPUTS};
pub use recording::Recording;
pub use run::{Marks, Run};
pub use timeline::{Moment, Playhead, Spawn, Timeline};
