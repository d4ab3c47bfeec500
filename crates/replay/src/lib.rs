//! A run is its setup, its inputs and the time at which it stops. That one record is the save, the
//! replay, the link and the rewind.
//!
//! A [`Recording`] makes a [`Run`] as the game is played, and a [`Timeline`] seeks and branches in one.
//! `docs/reference/formats.md` describes its text.
//!
//! This crate must never know where a run is stored, who is at the controls, or how a game is drawn.
//!
//! ```
//! use engine::{Button, Input, Mode, RuleSet, Setup};
//! use replay::{Marks, Recording, Run};
//!
//! let mut recording = Recording::new(1, Setup::new(RuleSet::Modern, Mode::Marathon, 2026), Marks::empty());
//! recording.advance_to(500);
//! recording.apply(Input::Press(Button::HardDrop));
//!
//! let text = recording.run().encode();
//! let game = Run::decode(&text).unwrap().play().unwrap();
//! assert_eq!((game.now(), game.tally().pieces), (500, 1));
//! assert_eq!(game.board(), recording.game().board());
//! ```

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
pub use scorecard::{BotLevel, FirstTo, Scorecard};
pub use timeline::{Spawn, Timeline};
