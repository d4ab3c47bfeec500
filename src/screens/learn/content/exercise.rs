//! One name for any lesson position or puzzle of a pack.

use coach::puzzle::{Puzzle, PuzzleAnswer, SHOW_BUDGET};
use strum::VariantArray;

use super::{Lesson, Pack};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Lesson(Lesson),
    Pack(Pack),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub course: Course,
    /// From 0.
    pub index: usize,
}

impl Course {
    /// The lessons, and then the packs.
    pub fn all() -> impl Iterator<Item = Self> {
        let lessons = Lesson::VARIANTS.iter().map(|&lesson| Course::Lesson(lesson));
        lessons.chain(Pack::VARIANTS.iter().map(|&pack| Course::Pack(pack)))
    }

    /// As it is stored.
    pub fn name(self) -> String {
        match self {
            Course::Lesson(lesson) => ["lesson-", lesson.name()].concat(),
            Course::Pack(pack) => ["pack-", pack.name()].concat(),
        }
    }

    pub fn title(self) -> Text {
        match self {
            Course::Lesson(lesson) => lesson.title(),
            Course::Pack(pack) => pack.title(),
        }
    }

    pub fn count(self) -> usize {
        match self {
            Course::Lesson(lesson) => lesson.count(),
            Course::Pack(pack) => pack.count(),
        }
    }

    pub fn exercises(self) -> impl Iterator<Item = Exercise> {
        (0..self.count()).map(move |index| Exercise { course: self, index })
    }
}

impl Exercise {
    /// `None` past the end of its course.
    pub fn puzzle(self) -> Option<Puzzle> {
        match self.course {
            Course::Lesson(lesson) => Some(lesson.position(self.index)?.puzzle),
            Course::Pack(pack) => Some(pack.puzzle(self.index)?.0),
        }
    }

    /// What Show plays.
    pub fn solve(self) -> Option<PuzzleAnswer> {
        match self.course {
            Course::Lesson(lesson) => Some(lesson.position(self.index)?.solve()),
            Course::Pack(pack) => Some(pack.puzzle(self.index)?.0.solve(SHOW_BUDGET)),
        }
    }

    /// In the same course.
    pub fn next(self) -> Option<Self> {
        self.course.exercises().nth(self.index.saturating_add(1))
    }
}
