//! The editor's questions: a perfect clear, its chance, and a way to a goal.

use serde::{Deserialize, Serialize};

use super::perfect::{ClearReport, ClearSearch, Unsearchable};
use super::protocol::{Advice, Merit};
use super::puzzle::{Puzzle, PuzzleAnswer, SHOW_BUDGET};
use crate::engine::Sketch;

/// The work for one message, after which the page can show progress or cancel.
const SLICE: u32 = 200_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StudyQuestion {
    Steps(Sketch),
    Chance(Sketch),
    /// Goes on with either of those. To cancel, ask nothing.
    More,
    /// For a puzzle, given as its text.
    Solution(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StudyAnswer {
    Clear(Result<ClearReport, Unsearchable>),
    /// The first move, and how many there are.
    Solved(Advice, u32),
    Unsolved {
        is_sure: bool,
    },
}

#[derive(Default)]
pub struct Student {
    search: Option<ClearSearch>,
}

impl Student {
    /// `None` if the question cannot be read, or follows nothing.
    pub fn answer(&mut self, question: StudyQuestion) -> Option<StudyAnswer> {
        let search = match (question, self.search.take()) {
            (StudyQuestion::Steps(sketch), _) => ClearSearch::for_steps(&sketch),
            (StudyQuestion::Chance(sketch), _) => ClearSearch::for_chance(&sketch),
            (StudyQuestion::More, under_way) => Ok(under_way?),
            (StudyQuestion::Solution(puzzle), _) => return solution(&Puzzle::parse(&puzzle)?),
        };
        Some(StudyAnswer::Clear(search.map(|mut search| {
            let report = search.go_on(SLICE);
            self.search = matches!(report, ClearReport::Searching { .. }).then_some(search);
            report
        })))
    }
}

fn solution(puzzle: &Puzzle) -> Option<StudyAnswer> {
    Some(match puzzle.solve(SHOW_BUDGET) {
        PuzzleAnswer::Solution(steps) => {
            let (first, why) = (steps.first()?, Merit::SuitsQueue);
            let advice = Advice { piece: first.placement.piece, keys: first.keys.clone(), why };
            StudyAnswer::Solved(advice, steps.len() as u32)
        }
        PuzzleAnswer::Impossible => StudyAnswer::Unsolved { is_sure: true },
        PuzzleAnswer::GaveUp => StudyAnswer::Unsolved { is_sure: false },
    })
}
