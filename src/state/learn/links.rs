//! The fragments that lead into Learn.

use crate::learn::Course;
use coach::puzzle::Puzzle;
use encoding::envelope::Fault;
use encoding::typed::{folded, percent_decoded};

pub const HUB: &str = "#learn";
pub const DAILY: &str = "#puzzle";
pub const PRACTICE: &str = "#practice";
/// No name is longer, however it is spelt.
const LONGEST_NAME: usize = 200;
/// A puzzle's link is short, and looking all through a long replay's file would hold up the page.
const MOST_SEARCHED: usize = 1 << 17;

pub enum LearnLink {
    Hub,
    Daily,
    Practice,
    /// With the index of a position, if it names one.
    Course(Course, Option<usize>),
    Puzzle(Box<Puzzle>),
}

impl LearnLink {
    /// [`Fault::Foreign`] if it is not for Learn.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let text = &text[..text.floor_char_boundary(MOST_SEARCHED)];
        Self::named(text).map_or_else(|| Puzzle::find(text).map(|it| Self::Puzzle(Box::new(it))), Ok)
    }

    fn named(text: &str) -> Option<Self> {
        let text = folded(&percent_decoded(Some(text).filter(|it| it.len() <= LONGEST_NAME)?));
        // A sentence's punctuation often sticks to a link.
        let fragment = text[text.rfind('#')?..].trim_end_matches(|c: char| !c.is_alphanumeric());
        Some(match fragment {
            HUB => Self::Hub,
            DAILY => Self::Daily,
            PRACTICE | "#practise" => Self::Practice,
            _ => {
                let numbered =
                    fragment.rsplit_once('-').and_then(|(name, it)| Some((name, it.parse().ok()?)));
                let (name, number): (_, usize) = numbered.unwrap_or((fragment, 0));
                Self::Course(Course::all().find(|&it| course_fragment(it) == name)?, number.checked_sub(1))
            }
        })
    }
}

/// As in `#lesson-flat`, which opens its first unsolved position.
pub fn course_fragment(course: Course) -> String {
    ["#", &course.name()].concat()
}

pub fn is_for_learn(text: &str) -> bool {
    !matches!(LearnLink::read(text), Err(Fault::Foreign))
}
