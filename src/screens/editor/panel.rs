//! What the editor's dialog shows.

use coach::protocol::{Answer, Question, Sealed};
use coach::puzzle::{PuzzleAnswer, PuzzleGoal};
use fumen::Unwritable;

use super::words::EditError;
use super::{Editor, ListedDrawing};
use crate::app::Context;
use crate::text::{self, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorPanel {
    Brushes,
    Pieces,
    More,
    Drawings(Vec<ListedDrawing>),
    Share(Exports),
}

/// Made once, since a long fumen takes a while to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exports {
    pub link: Result<String, EditError>,
    pub page: Result<String, Unwritable>,
    /// If there are several, or they are the steps of a perfect clear.
    pub pages: Option<Result<String, Unwritable>>,
    pub is_of_steps: bool,
    pub solvable: Solvable,
}

/// Whether the goal of the puzzle that is being shared can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solvable {
    /// Also where there is no goal.
    Yes,
    Checking,
    No,
    /// The coach gave up, or could not be asked.
    Unknown,
}

impl EditorPanel {
    pub fn title(&self) -> Text {
        match self {
            EditorPanel::Brushes => text::BRUSH,
            EditorPanel::Pieces => text::MAKE_A_PUZZLE,
            EditorPanel::More => text::BOARD_EDITOR,
            EditorPanel::Drawings(_) => text::DRAWINGS,
            EditorPanel::Share(_) => text::SHARE,
        }
    }
}

impl Editor {
    pub(super) fn open_panel(&mut self, panel: EditorPanel) {
        self.drawing.end_stroke();
        self.panel = Some(panel);
    }

    pub(super) fn open_share(&mut self, context: &mut Context) {
        let (puzzle, shown) = (self.to_play().puzzle(), self.shown());
        let to_check = puzzle.clone().ok().filter(|puzzle| puzzle.goal != PuzzleGoal::Free);
        self.open_panel(EditorPanel::Share(Exports {
            link: puzzle.map(|puzzle| context.visit.link_to(&puzzle.fragment())),
            page: shown.page_fumen(),
            pages: (shown.page_count() > 1).then(|| shown.fumen()),
            is_of_steps: self.steps().is_some(),
            solvable: if to_check.is_some() { Solvable::Checking } else { Solvable::Yes },
        }));
        if let Some(puzzle) = to_check {
            self.stop_waiting();
            context.ask_coach(Question::Show(Sealed::new(&(puzzle, None))));
        }
    }

    /// If the puzzle that is being shared waits for it. `None` if the coach has failed.
    pub(super) fn note_if_solvable(&mut self, answer: Option<&Answer>) {
        if let Some(EditorPanel::Share(Exports { solvable: solvable @ Solvable::Checking, .. })) =
            &mut self.panel
        {
            *solvable = match if let Some(Answer::Shown(sealed)) = answer { sealed.open() } else { None } {
                Some(PuzzleAnswer::Solution(_)) => Solvable::Yes,
                Some(PuzzleAnswer::Impossible) => Solvable::No,
                Some(PuzzleAnswer::GaveUp) | None => Solvable::Unknown,
            };
        }
    }
}
