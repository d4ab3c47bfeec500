//! Learn: the hub, and the playing of lessons, puzzles and practice. Nothing here enters the results.

mod briefing;
mod commands;
mod demonstration;
mod judging;
mod links;
mod resuming;
mod school;
mod sitting;
mod task;

pub use briefing::{Briefing, Chalk};
pub use commands::{EnterLearn, LearnCommand};
pub use links::{PRACTICE, course_fragment, is_for_learn};
pub use school::{School, SchoolSheet};
