//! The stars of the lessons and packs.

use profile::progress::StarBook;

use super::{Course, Exercise};

pub trait CourseStars {
    /// 0 if it is unsolved.
    fn of(&self, exercise: Exercise) -> u8;
    /// Fewer than before change nothing.
    fn award(&mut self, exercise: Exercise, stars: u8);
    /// How many of its exercises are solved, and their stars.
    fn total(&self, course: Course) -> (usize, u32);
    fn first_unsolved(&self, course: Course) -> Option<Exercise>;
    /// The first unsolved lesson position, or after the lessons the first unsolved puzzle.
    fn next(&self) -> Option<Exercise>;
}

impl CourseStars for StarBook {
    fn of(&self, exercise: Exercise) -> u8 {
        self.earned(&exercise.course.name()).get(exercise.index).copied().unwrap_or(0)
    }

    fn award(&mut self, exercise: Exercise, stars: u8) {
        if exercise.index < exercise.course.count() {
            self.raise(&exercise.course.name(), exercise.index, stars);
        }
    }

    fn total(&self, course: Course) -> (usize, u32) {
        let solved = self.earned(&course.name()).iter().take(course.count()).filter(|&&stars| stars > 0);
        solved.fold((0, 0), |(count, sum), &stars| (count + 1, sum + u32::from(stars)))
    }

    fn first_unsolved(&self, course: Course) -> Option<Exercise> {
        course.exercises().find(|&exercise| self.of(exercise) == 0)
    }

    fn next(&self) -> Option<Exercise> {
        Course::all().find_map(|course| self.first_unsolved(course))
    }
}
