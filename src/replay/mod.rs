//! A run is its setup, its inputs and the time at which it stops. That one record is the save, the
//! replay, the link and the rewind.

mod challenge;
mod checkpoints;
mod figures;
mod header;
mod link;
mod log;
mod marks;
mod playhead;
mod recording;
mod run;
mod scorecard;
mod timeline;
mod version_1;

pub use challenge::Challenge;
pub use figures::Figures;
pub use link::{Linked, fragment_of, linked_in_file, linked_in_fragment, run_in_file, run_in_fragment};
pub use log::{Cursor, Log, MAX_INPUTS};
pub use marks::Marks;
pub use playhead::{Moment, Playhead};
pub use recording::Recording;
pub use run::{RUN_VERSION, Run};
pub use scorecard::{FirstTo, Rung, Scorecard};
pub use timeline::{Spawn, Timeline};
