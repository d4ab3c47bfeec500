//! The most stars that each lesson position and puzzle has earned.

const MOST_STARS: u8 = 3;

/// For a position that has just been solved, by what happened since it was opened.
pub fn stars_for(was_retried: bool, was_shown: bool) -> u8 {
    if was_shown { 1 } else { MOST_STARS - u8::from(was_retried) }
}

/// By the course's name, in order, so that a later release's courses are kept too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StarBook(Vec<(String, Vec<u8>)>);

impl StarBook {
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

    /// By the place of each exercise in the course with this name. It may end before the course does.
    pub fn earned(&self, course: &str) -> &[u8] {
        self.place_of(course).map_or(&[], |place| &self.0[place].1)
    }

    fn place_of(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.as_str().cmp(name))
    }

    /// Fewer than before change nothing.
    pub fn raise(&mut self, name: &str, index: usize, stars: u8) {
        let place = self.place_of(name).unwrap_or_else(|place| {
            self.0.insert(place, (name.into(), Vec::new()));
            place
        });
        let earned = &mut self.0[place].1;
        earned.resize(earned.len().max(index + 1), 0);
        earned[index] = earned[index].max(stars.min(MOST_STARS));
    }
}
