//! What the editor's dialog shows.

use super::Editor;
use crate::display::Picture;
use crate::editor::Drawing;
use crate::state::{Activity, AppState, Dialog, Viewer, guest};
use crate::text::{self, EditFault};
use coach::protocol::{Answer, Question, Sealed};
use coach::puzzle::{Aim, PuzzleAnswer};
use fumen::Unwritable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedDrawing {
    pub id: u32,
    pub name: String,
    /// Of its last change. `None` for one from a release that kept no date.
    pub when: Option<u64>,
    pub pages: usize,
    /// Of the page that was open.
    pub picture: Picture,
    pub is_open: bool,
}

/// A stretch starts out this many pieces long.
const USUAL_STRETCH: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorPanel {
    Brushes,
    Pieces,
    More,
    Drawings(Vec<ListedDrawing>),
    Share(Exports),
    Stretch(Stretch),
}

/// Made once, since a long fumen takes a while to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exports {
    pub link: Result<String, EditFault>,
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

/// Some pieces of the replay behind the editor. They count from 1, with both ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub first: usize,
    pub last: usize,
    pub pieces: usize,
    pub fumen: Result<String, Unwritable>,
}

impl Editor {
    /// Whether the editor on the screen was opened from a replay.
    pub fn has_replay(state: &AppState) -> bool {
        viewer_behind(state).is_some()
    }
}

pub fn viewer_behind(state: &AppState) -> Option<&Viewer> {
    if let Activity::Visiting(stay) = &state.activity { stay.behind.viewer() } else { None }
}

pub fn open(state: &mut AppState, panel: EditorPanel) {
    let title = match panel {
        EditorPanel::Brushes => text::BRUSH,
        EditorPanel::Pieces => text::PIECES_AND_GOAL,
        EditorPanel::More => text::BOARD_EDITOR,
        EditorPanel::Drawings(_) => text::DRAWINGS,
        EditorPanel::Share(_) => text::SHARE,
        EditorPanel::Stretch(_) => text::STRETCH,
    };
    state.open_dialog(Dialog::Venue(title));
    if let Some(editor) = guest::find_mut::<Editor>(state) {
        editor.drawing.end_stroke();
        editor.panel = Some(panel);
    }
}

pub fn open_share(state: &mut AppState) {
    let Some(editor) = Editor::of(state) else { return };
    let (puzzle, shown) = (editor.to_play().puzzle(), editor.shown());
    let to_check = puzzle.clone().ok().filter(|puzzle| puzzle.aim != Aim::Free);
    let exports = Exports {
        link: puzzle.map(|puzzle| state.visit.link_to(&puzzle.fragment())),
        page: shown.page_fumen(),
        pages: (shown.page_count() > 1).then(|| shown.fumen()),
        is_of_steps: editor.steps().is_some(),
        solvable: if to_check.is_some() { Solvable::Checking } else { Solvable::Yes },
    };
    open(state, EditorPanel::Share(exports));
    if let Some(puzzle) = to_check {
        // The coach answers one question at a time.
        guest::find_mut::<Editor>(state)
            .into_iter()
            .filter(|it| it.is_waiting())
            .for_each(|it| it.study = None);
        state.coaching.ask_for_venue(Question::Show(Sealed::new(&(puzzle, None))));
    }
}

/// Returns whether the answer was not for a study, but for a puzzle that is or was being shared.
pub fn hear_if_solvable(editor: &mut Editor, answer: &Answer) -> bool {
    if let Some(EditorPanel::Share(Exports { solvable: solvable @ Solvable::Checking, .. })) =
        &mut editor.panel
    {
        *solvable = match if let Answer::Shown(sealed) = answer { sealed.open() } else { None } {
            Some(PuzzleAnswer::Solution(_)) => Solvable::Yes,
            Some(PuzzleAnswer::Impossible) => Solvable::No,
            Some(PuzzleAnswer::GaveUp) | None => Solvable::Unknown,
        };
    }
    !editor.is_waiting()
}

/// From the piece on the viewer's screen, or up to it near the end.
pub fn open_stretch(state: &mut AppState) {
    let Some(viewer) = viewer_behind(state) else { return };
    let first = viewer.piece_index().min(viewer.spawns().len().saturating_sub(USUAL_STRETCH / 2)) + 1;
    choose_stretch(state, first, first + USUAL_STRETCH - 1);
}

/// Ends that lie outside the replay, or the wrong way round, are put right.
pub fn choose_stretch(state: &mut AppState, first: usize, last: usize) {
    let pieces = viewer_behind(state).map_or(0, |viewer| viewer.spawns().len()).max(1);
    let first = first.clamp(1, pieces);
    let last = last.clamp(first, pieces);
    let fumen = drawing_of_stretch(state, first, last).and_then(|drawing| drawing.fumen());
    open(state, EditorPanel::Stretch(Stretch { first, last, pieces, fumen }));
}

pub fn drawing_of_stretch(state: &AppState, first: usize, last: usize) -> Result<Drawing, Unwritable> {
    let playback = viewer_behind(state).and_then(|viewer| viewer.round().seat().playback());
    Drawing::of_stretch(&playback.ok_or(Unwritable::Empty)?.timeline, first - 1..last)
}
