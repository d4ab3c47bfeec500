//! Lessons, packs of puzzles, the daily puzzle.

mod daily;
mod exercise;
mod lessons;
mod packs;
mod positions;
mod stars;

pub use daily::daily_puzzle;
pub use exercise::{Course, Exercise};
pub use lessons::{Lesson, LessonPosition};
pub use packs::Pack;
pub use stars::CourseStars;
