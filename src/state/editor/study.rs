//! What the coach is asked about a page, and what it has answered.

use super::panel::{self, EditorPanel};
use super::{Editor, refuse};
use crate::editor::Drawing;
use crate::state::questions::Topic;
use crate::state::{AppState, aids, guest};
use crate::text::{self, EditFault};
use coach::perfect::{ClearReport, ClearStep, Unsearchable};
use coach::protocol::{Advice, Answer, DeviceKeys, Merit, Position, Question, Sealed, StudyQuestion};
use coach::puzzle::{Aim, Puzzle, PuzzleAnswer};
use engine::{Game, Piece};

pub struct EditorStudy {
    /// What was asked about. Any other makes the answer stale.
    of: Puzzle,
    stage: StudyStage,
}

pub enum StudyStage {
    Thinking,
    /// `None`: every move tops out.
    Advised(Option<Advice>),
    /// The first move of a way to the goal, and that way's length.
    Solved(Advice, u32),
    Unsolved {
        is_sure: bool,
    },
    /// For a perfect clear with the given pieces, and failing that, for the chance of one.
    Searching {
        percent: u8,
        is_for_chance: bool,
    },
    /// With a page for each, and one for the empty field.
    Steps(Vec<ClearStep>, Box<Drawing>),
    /// A chance, or why there is no perfect clear.
    Verdict(Result<ClearReport, Unsearchable>),
}

impl Editor {
    pub fn stage(&self) -> Option<&StudyStage> {
        self.study.as_ref().map(|study| &study.stage)
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.stage(), Some(StudyStage::Thinking | StudyStage::Searching { .. }))
    }

    /// The pages of the perfect clear that is being stepped through.
    pub fn steps(&self) -> Option<&Drawing> {
        if let StudyStage::Steps(_, pages) = self.stage()? { Some(pages) } else { None }
    }

    /// The drawing whose open page is on the screen. The first step is the player's own page, with its goal.
    pub(super) fn to_play(&self) -> &Drawing {
        self.steps().filter(|steps| steps.page_index() > 0).unwrap_or(&self.drawing)
    }

    pub(super) fn shown_mut(&mut self) -> &mut Drawing {
        match &mut self.study {
            Some(EditorStudy { stage: StudyStage::Steps(_, pages), .. }) => pages,
            _ => &mut self.drawing,
        }
    }

    pub(super) fn advised(&self) -> Option<Piece> {
        match self.stage()? {
            StudyStage::Advised(Some(advice)) | StudyStage::Solved(advice, _) => Some(advice.piece),
            _ => None,
        }
    }

    fn position(&self) -> Puzzle {
        Puzzle { sketch: self.drawing.sketch().clone(), aim: self.drawing.aim() }
    }
}

/// With a goal, the move is the first of a way to it.
pub fn ask_for_move(state: &mut AppState) {
    let Some(editor) = Editor::of(state) else { return };
    let (puzzle, setup) = (editor.position(), editor.setup().with_handling(state.settings().handling()));
    if puzzle.pieces() == 0 {
        panel::open(state, EditorPanel::Pieces);
        return refuse(state, state.lang().say(text::COACH_NEEDS_QUEUE).into());
    }
    let question = match Position::of(&Game::of_sketch(setup, &puzzle.sketch, false, None)) {
        None => return refuse(state, text::why_unedited(state.lang(), EditFault::SpawnBlocked)),
        Some(position) if puzzle.aim == Aim::Free => Question::Hint(position, DeviceKeys::ALL),
        Some(_) => Question::Show(Sealed::new(&(puzzle, None))),
    };
    begin(state, StudyStage::Thinking, question);
}

pub fn ask_for_clear(state: &mut AppState) {
    let Some(sketch) = Editor::of(state).map(|editor| editor.drawing.sketch().clone()) else { return };
    let stage = StudyStage::Searching { percent: 0, is_for_chance: false };
    begin(state, stage, sealed(StudyQuestion::Steps(sketch)));
}

fn sealed(question: StudyQuestion) -> Question {
    Question::Study(Sealed::new(&question))
}

/// Advice on a moment of an unfinished game is a hint in that game.
pub fn accepts_cost(state: &mut AppState) -> bool {
    Editor::of(state)
        .and_then(|editor| editor.saved.source)
        .is_none_or(|id| aids::accepts_cost_for(state, id))
}

fn begin(state: &mut AppState, stage: StudyStage, question: Question) {
    if !accepts_cost(state) {
        return;
    }
    let Some(editor) = guest::find_mut::<Editor>(state) else { return };
    editor.study = Some(EditorStudy { of: editor.position(), stage });
    state.coaching.ask_for_venue(question);
    state.close_dialog();
}

pub fn hear(state: &mut AppState, answer: &Answer) {
    let Some(editor) = guest::find_mut::<Editor>(state) else { return };
    if panel::hear_if_solvable(editor, answer) {
        return;
    }
    let (source, bag, Some(study)) = (editor.saved.source, editor.drawing.page().bag, &mut editor.study)
    else {
        return;
    };
    let (mut next, sketch) = (None, &study.of.sketch);
    let is_for_chance = matches!(study.stage, StudyStage::Searching { is_for_chance: true, .. });
    study.stage = match answer {
        Answer::Hint(advice) => StudyStage::Advised(advice.clone()),
        Answer::Shown(sealed) => match sealed.open() {
            Some(PuzzleAnswer::Solution(ref steps)) if let Some(first) = steps.first() => {
                let (piece, keys) = (first.placement.piece, first.keys.clone());
                StudyStage::Solved(Advice { piece, keys, why: Merit::SuitsQueue }, steps.len() as u32)
            }
            other => StudyStage::Unsolved { is_sure: other == Some(PuzzleAnswer::Impossible) },
        },
        Answer::Studied(sealed) => match sealed.open() {
            Some(Ok(ClearReport::Searching { percent })) => {
                next = Some(StudyQuestion::More);
                StudyStage::Searching { percent, is_for_chance }
            }
            Some(Ok(ClearReport::Steps(steps))) => {
                let pages = Drawing::of_steps(sketch, bag, &steps);
                StudyStage::Steps(steps, Box::new(pages))
            }
            Some(Ok(ClearReport::NoClear { .. }) | Err(Unsearchable::TooFewPieces { .. }))
                if !is_for_chance =>
            {
                next = Some(StudyQuestion::Chance(sketch.clone(), bag));
                StudyStage::Searching { percent: 0, is_for_chance: true }
            }
            Some(verdict) => StudyStage::Verdict(verdict),
            None => return,
        },
        _ => return,
    };
    match (next, source) {
        (Some(question), _) => state.coaching.ask_for_venue(sealed(question)),
        (None, Some(id)) if !matches!(study.stage, StudyStage::Verdict(Err(_))) => {
            aids::mark_hinted(state, id)
        }
        (None, _) => {}
    }
}

pub fn close(state: &mut AppState) {
    if guest::find_mut::<Editor>(state).and_then(|editor| editor.study.take()).is_some() {
        state.coaching.cancel_for_venue();
    }
}

/// So is a wait for a question that has been dropped, as when the worker fails.
pub fn drop_if_stale(state: &mut AppState) {
    if !state.coaching.questions.is_open(Topic::Venue) {
        guest::find_mut::<Editor>(state)
            .into_iter()
            .for_each(|it| _ = panel::hear_if_solvable(it, &Answer::Refused));
    }
    let is_stale = |editor: &Editor| {
        editor.study.as_ref().is_some_and(|study| study.of != editor.position())
            || editor.is_waiting() && !state.coaching.questions.is_open(Topic::Venue)
    };
    if guest::find_venue(state).is_some_and(is_stale) {
        close(state);
    }
}
