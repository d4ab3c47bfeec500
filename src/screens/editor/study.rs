//! What the coach is asked about a page, and what it has answered.

use coach::perfect::{ClearReport, Unsearchable};
use coach::protocol::{
    Advice, Answer, DeviceKeys, LivePosition, MadeMove, Merit, Question, Sealed, StudyQuestion,
};
use coach::puzzle::{Puzzle, PuzzleAnswer, PuzzleGoal};
use engine::{Game, Mode, Piece, Setup};

use super::drawing::Drawing;
use super::words::{self, EditError};
use super::{Editor, EditorPanel, refuse};
use crate::app::Context;
use crate::text;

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
    Steps(Vec<MadeMove>, Box<Drawing>),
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
        Puzzle { position: self.drawing.position().clone(), goal: self.drawing.goal() }
    }

    /// With a goal, the move is the first of a way to it.
    pub(super) fn ask_for_move(&mut self, context: &mut Context) {
        let puzzle = self.position();
        if puzzle.pieces() == 0 {
            self.open_panel(EditorPanel::Pieces);
            return refuse(context.lang().say(text::COACH_NEEDS_QUEUE).into(), context);
        }
        let setup = Setup::new(self.drawing.rule_set(), Mode::Zen, 0).with_handling(context.handling());
        let question = match LivePosition::of(&Game::of_position(setup, &puzzle.position, false, None)) {
            None => return refuse(words::why_unedited(context.lang(), EditError::SpawnBlocked), context),
            Some(position) if puzzle.goal == PuzzleGoal::Free => Question::Hint(position, DeviceKeys::ALL),
            Some(_) => Question::Show(Sealed::new(&(puzzle, None))),
        };
        self.begin_study(StudyStage::Thinking, question, context);
    }

    pub(super) fn ask_for_clear(&mut self, context: &mut Context) {
        let question = sealed(StudyQuestion::Steps(self.drawing.position().clone()));
        self.begin_study(StudyStage::Searching { percent: 0, is_for_chance: false }, question, context);
    }

    /// Advice on a moment of an unfinished game is a hint in that game.
    pub(super) fn accepts_cost(&self, context: &mut Context) -> bool {
        self.saved.source.is_none_or(|id| context.accepts_cost_for(id))
    }

    fn begin_study(&mut self, stage: StudyStage, question: Question, context: &mut Context) {
        if self.accepts_cost(context) {
            (self.study, self.panel) = (Some(EditorStudy { of: self.position(), stage }), None);
            context.ask_coach(question);
        }
    }

    pub(super) fn hear_answer(&mut self, answer: &Answer, context: &mut Context) {
        self.note_if_solvable(Some(answer));
        let (true, bag, Some(study)) = (self.is_waiting(), self.drawing.page().bag, &mut self.study) else {
            return;
        };
        let (mut next, position) = (None, &study.of.position);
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
                    let pages = Drawing::of_steps(position, bag, &steps);
                    StudyStage::Steps(steps, Box::new(pages))
                }
                Some(Ok(ClearReport::NoClear { .. }) | Err(Unsearchable::TooFewPieces { .. }))
                    if !is_for_chance =>
                {
                    next = Some(StudyQuestion::Chance(position.clone(), bag));
                    StudyStage::Searching { percent: 0, is_for_chance: true }
                }
                Some(verdict) => StudyStage::Verdict(verdict),
                None => return,
            },
            _ => return,
        };

        match (next, self.saved.source) {
            (Some(question), _) => context.ask_coach(sealed(question)),
            (None, Some(id)) if !matches!(study.stage, StudyStage::Verdict(Err(_))) => {
                context.mark_hinted(id)
            }
            (None, _) => {}
        }
    }

    pub(super) fn close_study(&mut self, context: &mut Context) {
        if self.study.take().is_some() {
            context.cancel_question();
        }
    }

    /// For when its question has been lost, or another has taken its place.
    pub(super) fn stop_waiting(&mut self) {
        if self.is_waiting() {
            self.study = None;
        }
    }

    pub(super) fn drop_stale_study(&mut self, context: &mut Context) {
        if self.study.as_ref().is_some_and(|study| study.of != self.position()) {
            self.close_study(context);
        }
    }
}

fn sealed(question: StudyQuestion) -> Question {
    Question::Study(Sealed::new(&question))
}
