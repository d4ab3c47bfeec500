//! The most stars that each lesson position and puzzle has earned.

use crate::learn::{Course, Exercise};

const MOST_STARS: u8 = 3;

/// For a position that has just been solved, by what happened since it was opened.
pub fn stars_for(was_retried: bool, was_shown: bool) -> u8 {
    if was_shown { 1 } else { MOST_STARS - u8::from(was_retried) }
}

/// By the course's name, in order, so that a later release's courses are kept too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StarBook(Vec<(String, Vec<u8>)>);

impl StarBook {
    /// 0 if it is unsolved.
    pub fn of(&self, exercise: Exercise) -> u8 {
        self.earned(exercise.course).get(exercise.index).copied().unwrap_or(0)
    }

    /// Fewer than before change nothing.
    pub fn award(&mut self, exercise: Exercise, stars: u8) {
        if exercise.index < exercise.course.count() {
            self.raise(&exercise.course.name(), exercise.index, stars.min(MOST_STARS));
        }
    }

    /// How many of its exercises are solved, and their stars.
    pub fn total(&self, course: Course) -> (usize, u32) {
        let solved = self.earned(course).iter().take(course.count()).filter(|&&stars| stars > 0);
        solved.fold((0, 0), |(count, sum), &stars| (count + 1, sum + u32::from(stars)))
    }

    pub fn first_unsolved(&self, course: Course) -> Option<Exercise> {
        course.exercises().find(|&exercise| self.of(exercise) == 0)
    }

    /// The first unsolved lesson position, or after the lessons the first unsolved puzzle.
    pub fn next(&self) -> Option<Exercise> {
        Course::all().find_map(|course| self.first_unsolved(course))
    }

    pub(super) fn take_in(&mut self, value: &str) -> Option<()> {
        let (name, digits) = value.split_once(',')?;
        let stars = |digit: u8| digit.checked_sub(b'0').filter(|&stars| stars <= MOST_STARS);
        for (index, stars) in digits.bytes().map(stars).collect::<Option<Vec<_>>>()?.into_iter().enumerate() {
            self.raise(name, index, stars);
        }
        Some(())
    }

    pub(super) fn values(&self) -> Vec<String> {
        let digits = |stars: &[u8]| stars.iter().map(|stars| char::from(b'0' + stars)).collect::<String>();
        self.0.iter().map(|(name, stars)| [name, ",", &digits(stars)].concat()).collect()
    }

    fn earned(&self, course: Course) -> &[u8] {
        self.place_of(&course.name()).map_or(&[], |place| &self.0[place].1)
    }

    fn place_of(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.as_str().cmp(name))
    }

    fn raise(&mut self, name: &str, index: usize, stars: u8) {
        let place = self.place_of(name).unwrap_or_else(|place| {
            self.0.insert(place, (name.into(), Vec::new()));
            place
        });
        let earned = &mut self.0[place].1;
        earned.resize(earned.len().max(index + 1), 0);
        earned[index] = earned[index].max(stars);
    }
}
