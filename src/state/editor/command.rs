//! What can be done in the editor.

use super::panel::{self, EditorPanel};
use super::{Editor, entering, keeping, list, refuse, study, switching};
use crate::editor::Drawing;
use crate::input::Device;
use crate::state::{AppState, Request, aids, guest};
use crate::text::{self, EditFault};
use coach::puzzle::Aim;
use engine::{Cell, Kind, RuleSet};
use profile::store::Owner;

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
    /// A new drawing, of one blank page.
    StartAfresh,
    OpenFumen(String),
    ListDrawings,
    /// These three take the id of a drawing on the list.
    OpenDrawing(u32),
    RenameDrawing(u32, String),
    DeleteDrawing(u32),

    Play,
    AskCoach,
    FindClear,
    /// Cancels a search, or puts its answer away.
    CloseStudy,
    /// Makes the steps of the perfect clear a drawing.
    KeepSteps,

    Open(EditorPanel),
    Share,
    OpenStretch,
    ChooseStretch(usize, usize),
    /// Makes the stretch a drawing.
    KeepStretch,
    Leave,
}

impl EditorCommand {
    /// Whether it changes the page, or asks about it.
    fn needs_own_page(&self) -> bool {
        use EditorCommand::*;
        matches!(
            self,
            Clear
                | Mirror
                | Rules(_)
                | AddPage
                | RemovePage
                | AskCoach
                | FindClear
                | Open(EditorPanel::Pieces)
                | Type(..)
        )
    }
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
    // The tools work on what is on the screen, so the steps of a perfect clear first become a drawing.
    if command.needs_own_page() {
        let panel =
            Editor::of(state).and_then(|editor| editor.panel.clone().filter(|_| editor.steps().is_some()));
        keep_steps(state);
        panel.into_iter().for_each(|it| panel::open(state, it));
    }
    let Some(editor) = Editor::of(state) else { return };
    match command {
        EditorCommand::Undo if editor.steps().is_some() => study::close(state),
        EditorCommand::Redo if editor.steps().is_some() => {}
        EditorCommand::Undo if !editor.drawing.can_undo() => switching::go_back_to_earlier(state),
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
        EditorCommand::OpenFumen(text) => match Drawing::of_fumen(&text) {
            Ok(drawing) => switching::open(state, drawing, None, Owner::Other),
            Err(fault) => refuse(state, text::why_unread(lang, fault)),
        },
        EditorCommand::StartAfresh => {
            switching::open(state, Drawing::new(editor.drawing.rule_set()), None, Owner::Player)
        }
        EditorCommand::ListDrawings => list::show(state),
        EditorCommand::OpenDrawing(id) => list::open(state, id),
        EditorCommand::RenameDrawing(id, name) => list::rename(state, id, name),
        EditorCommand::DeleteDrawing(id) => list::delete(state, id),
        EditorCommand::KeepSteps => keep_steps(state),
        EditorCommand::KeepStretch => {
            let Some(EditorPanel::Stretch(stretch)) = editor.panel() else { return };
            let source = panel::viewer_behind(state).map(|viewer| viewer.round().run().id);
            match panel::drawing_of_stretch(state, stretch.first, stretch.last) {
                Ok(drawing) => switching::open(state, drawing, source, Owner::Player),
                Err(cause) => refuse(state, text::why_unwritable(lang, cause)),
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

fn keep_steps(state: &mut AppState) {
    if let Some((steps, source)) =
        Editor::of(state).and_then(|it| Some((it.steps()?.clone(), it.saved.source)))
    {
        switching::open(state, steps, source, Owner::Player);
    }
}

fn play(state: &mut AppState) {
    match Editor::of(state).map(|editor| editor.to_play().puzzle()) {
        Some(Ok(_)) if !study::accepts_cost(state) => {}
        Some(Ok(puzzle)) => {
            // Trying the position out, with hints at hand, is help too.
            Editor::of(state)
                .and_then(|it| it.saved.source)
                .into_iter()
                .for_each(|id| aids::mark_hinted(state, id));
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
