//! What can be done in the editor.

use super::panel::{self, EditorPanel};
use super::{Editor, entering, keeping, refuse, study};
use crate::coach::puzzle::Aim;
use crate::editor::Drawing;
use crate::engine::{Cell, Kind, RuleSet};
use crate::input::Device;
use crate::state::{AppState, Request, guest};
use crate::text::{self, EditFault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedField {
    Queue,
    Comment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    /// Another, given by a key.
    Keyed(Box<EditorCommand>),
    /// A pointer comes down on a cell; with whether it erases, whatever the brush.
    Touch(Cell, bool),
    /// The cell may lie outside the field.
    DragTo(Cell),
    /// Starts a stroke at the cursor.
    Press,
    Lift,
    Move(i8, i8),
    EraseCell,
    /// That of the cursor.
    FillRow,

    /// `None` is the eraser.
    Brush(Option<u8>),
    /// By so many places, through the eraser too.
    NextBrush(i8),
    SwitchEraser,
    SwitchRowFilling,

    Undo,
    Redo,
    Clear,
    Mirror,
    Rules(RuleSet),
    Type(TypedField, String),
    /// The field has lost the focus.
    EndTyping,
    AddPiece(Kind),
    RemovePiece,
    /// A letter, or none.
    Hold(String),
    Goal(Aim),

    /// Through the steps of a perfect clear, or else the pages.
    Turn(isize),
    /// From 0.
    TurnTo(usize),
    AddPage,
    RemovePage,
    /// One blank page, as a step that can be undone.
    StartAfresh,
    OpenFumen(String),
    /// Changes places with the drawing that was last replaced.
    OpenEarlier,

    Play,
    AskCoach,
    FindClear,
    /// Cancels a search, or puts its answer away.
    CloseStudy,
    /// Makes the steps of the perfect clear the drawing.
    KeepSteps,

    Open(EditorPanel),
    Share,
    OpenStretch,
    ChooseStretch(usize, usize),
    /// Makes the stretch the drawing.
    KeepStretch,
    Leave,
}

impl Request for EditorCommand {
    fn route(self, state: &mut AppState) {
        obey(state, self);
    }
}

pub fn obey(state: &mut AppState, command: EditorCommand) {
    let (lang, now) = (state.lang(), state.now);
    if !matches!(command, EditorCommand::Lift | EditorCommand::EndTyping) {
        state.notices.withdraw(text::EDITOR_REFUSES);
    }
    let Some(editor) = Editor::of(state) else { return };
    match command {
        EditorCommand::Keyed(command) => {
            state.controls.take_up(Device::Keyboard);
            obey(state, *command);
        }
        EditorCommand::Play => play(state),
        EditorCommand::AskCoach => study::ask_for_move(state),
        EditorCommand::FindClear => study::ask_for_clear(state),
        EditorCommand::CloseStudy => study::close(state),
        EditorCommand::Open(panel) => panel::open(state, panel),
        EditorCommand::Share => panel::open_share(state),
        EditorCommand::OpenStretch => panel::open_stretch(state),
        EditorCommand::ChooseStretch(first, last) => panel::choose_stretch(state, first, last),
        EditorCommand::OpenFumen(text) => {
            open(state, Drawing::of_fumen(&text).map_err(|fault| text::why_unread(lang, fault)));
        }
        EditorCommand::StartAfresh => entering::open(state, Drawing::new(editor.drawing.rule_set())),
        EditorCommand::OpenEarlier => {
            keeping::load_earlier(state).into_iter().for_each(|it| open(state, Ok(it)))
        }
        EditorCommand::KeepSteps => editor.steps().cloned().into_iter().for_each(|it| open(state, Ok(it))),
        EditorCommand::KeepStretch => {
            if let Some(EditorPanel::Stretch(stretch)) = editor.panel() {
                let drawing = panel::drawing_of_stretch(state, stretch.first, stretch.last);
                open(state, drawing.map_err(|cause| text::why_unwritable(lang, cause)));
            }
        }
        EditorCommand::Leave => entering::leave(state),
        command => {
            let Some(editor) = guest::find_mut::<Editor>(state) else { return };
            let (before, closes) = (editor.drawing.revision(), editor.panel == Some(EditorPanel::Brushes));
            let done = editor.edit(command);
            if editor.drawing.revision() != before {
                keeping::note_change(editor, now);
            }
            match done {
                Ok(()) if closes => state.close_dialog(),
                Ok(()) => {}
                Err(fault) => refuse(state, text::why_unedited(lang, fault)),
            }
        }
    }
}

fn open(state: &mut AppState, drawing: Result<Drawing, String>) {
    match drawing {
        Ok(drawing) => entering::open(state, drawing),
        Err(why) => refuse(state, why),
    }
}

fn play(state: &mut AppState) {
    match Editor::of(state).map(|editor| editor.drawing.puzzle()) {
        Some(Ok(puzzle)) => {
            keeping::save(state);
            study::close(state);
            state.close_dialog();
            guest::visit(state, &puzzle.fragment(), true);
        }
        Some(Err(fault)) => {
            if fault == EditFault::NoQueue {
                panel::open(state, EditorPanel::Pieces);
            }
            refuse(state, text::why_unedited(state.lang(), fault));
        }
        None => {}
    }
}
