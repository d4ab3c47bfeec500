//! Lessons, packs of puzzles, the daily puzzle, and what the player has done of them. `docs/learning.md` is the guide.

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
pub use profile::progress::{
    AccuracyTrend, Help, Learnt, PracticeCard, PracticeList, ReviewedGame, SolvedDays, StarBook,
    is_practice_due, stars_for,
};
pub use stars::CourseStars;
