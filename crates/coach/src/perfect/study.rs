//! The editor's and the drill's questions about perfect clears, answered a slice at a time.

use engine::{Bag, Position};
use serde::{Deserialize, Serialize};

use super::{ClearReport, ClearSearch, Unsearchable};

/// The work for one message, after which the page can show progress or cancel.
const SLICE: u32 = 200_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StudyQuestion {
    Steps(Position),
    StepsWithHalfTurns(Position),
    /// With what the bag still holds after the queue, if that is known.
    Chance(Position, Option<Bag>),
    /// Goes on with any of those. To cancel, ask nothing.
    More,
}

pub type StudyAnswer = Result<ClearReport, Unsearchable>;

#[derive(Default)]
pub struct ClearStudy {
    search: Option<ClearSearch>,
}

impl ClearStudy {
    /// `None` if the question follows nothing.
    pub fn answer(&mut self, question: StudyQuestion) -> Option<StudyAnswer> {
        let search = match (question, self.search.take()) {
            (StudyQuestion::Steps(position), _) => ClearSearch::for_steps(&position),
            (StudyQuestion::StepsWithHalfTurns(position), _) => {
                ClearSearch::for_steps_with_half_turns(&position)
            }
            (StudyQuestion::Chance(position, bag), _) => ClearSearch::for_chance(&position, bag),
            (StudyQuestion::More, under_way) => Ok(under_way?),
        };
        Some(search.map(|mut search| {
            let report = search.go_on(SLICE);
            self.search = matches!(report, ClearReport::Searching { .. }).then_some(search);
            report
        }))
    }
}
