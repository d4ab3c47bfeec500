//! The editor's keys and pad buttons. They are fixed, since the game's have no Up and no Undo.

use super::Editor;
use super::command::EditorCommand;
use super::panel::EditorPanel;
use crate::editor::brushes;
use crate::input::pad::Step;
use crate::input::{Device, KeyPress};
use crate::state::{AppState, guest};
use round::PageTime;

const REPEAT_DELAY_MS: PageTime = 300;
const REPEAT_INTERVAL_MS: PageTime = 70;

#[derive(Default)]
pub struct PadGrip {
    /// The controls that were down before this request, if the pad was then the editor's.
    before: Option<u64>,
    pub repeats_at: Option<PageTime>,
}

impl Editor {
    /// What a key does, if it is the editor's. Space also ends its stroke when it comes up.
    pub fn command_for(state: &AppState, press: &KeyPress) -> Option<EditorCommand> {
        let editor = Self::of(state).filter(|_| state.dialog.is_none() && !press.alt)?;
        // By what the key types, or by its place on a keyboard of another script.
        let by_place = press.code.strip_prefix("Key").or(press.code.strip_prefix("Digit"));
        let typed =
            press.typed.filter(char::is_ascii_alphanumeric).or(by_place.and_then(|it| it.chars().next()));
        let command = match (press.code.as_str(), typed.map(|it| it.to_ascii_lowercase())) {
            (_, Some('z')) if (press.ctrl || press.meta) && !press.shift => EditorCommand::Undo,
            (_, Some('y' | 'z')) if press.ctrl || press.meta => EditorCommand::Redo,
            _ if press.ctrl || press.meta || press.is_for_focused_control(false) => return None,
            ("ArrowLeft", _) => EditorCommand::Move(-1, 0),
            ("ArrowRight", _) => EditorCommand::Move(1, 0),
            ("ArrowUp", _) => EditorCommand::Move(0, 1),
            ("ArrowDown", _) => EditorCommand::Move(0, -1),
            ("PageUp", _) => EditorCommand::Turn(-1),
            ("PageDown", _) => EditorCommand::Turn(1),
            // The stroke goes on.
            ("Space", _) if press.is_repeat => EditorCommand::Move(0, 0),
            _ if press.is_repeat => return None,
            ("Space", _) => EditorCommand::Press,
            ("Delete" | "Backspace", _) => EditorCommand::EraseCell,
            ("Enter" | "NumpadEnter", _) => EditorCommand::Play,
            (_, Some('b')) => EditorCommand::NextBrush(if press.shift { -1 } else { 1 }),
            (_, Some('e' | '0')) => EditorCommand::SwitchEraser,
            (_, Some('d')) => EditorCommand::ListDrawings,
            (_, Some('f')) => EditorCommand::FillRow,
            (_, Some('m')) => EditorCommand::Mirror,
            (_, Some('q')) => EditorCommand::Open(EditorPanel::Pieces),
            (_, Some('h')) => EditorCommand::AskCoach,
            (_, Some('p')) => EditorCommand::FindClear,
            (_, digit) => {
                let index = digit?.to_digit(10)? as usize - 1;
                EditorCommand::Brush(Some(*brushes(editor.drawing.rule_set()).get(index)?))
            }
        };
        Some(command)
    }
}

/// A press that closes a dialog, or comes back from a game, is not for the editor.
pub fn note_pad(state: &mut AppState) {
    let down = is_in_hand(state).then(|| state.controls.pads.down());
    guest::find_mut::<Editor>(state).into_iter().for_each(|editor| editor.grip.before = down);
}

pub fn read_pad(state: &mut AppState) -> Vec<EditorCommand> {
    let (down, now, is_in_hand) = (state.controls.pads.down(), state.now, is_in_hand(state));
    let is_by_pad = state.controls.device() == Device::Pad;
    let Some(editor) = guest::find_mut::<Editor>(state) else { return Vec::new() };
    let Some(before) = editor.grip.before.take().filter(|_| is_in_hand) else {
        editor.grip.repeats_at = None;
        return Vec::new();
    };
    editor.shows_cursor |= is_by_pad && down != 0;
    let has_study = editor.study.is_some();
    let commands = |controls: u64| {
        (0..u64::BITS)
            .filter(move |bit| controls >> bit & 1 == 1)
            .filter_map(move |bit| of_pad(bit, has_study))
    };
    let moves = |controls| commands(controls).filter(|it| matches!(it, EditorCommand::Move(..)));
    let mut given: Vec<_> = commands(down & !before).collect();
    if moves(down & !before).next().is_some() {
        editor.grip.repeats_at = Some(now + REPEAT_DELAY_MS);
    } else if moves(down).next().is_none() {
        editor.grip.repeats_at = None;
    } else if editor.grip.repeats_at.is_some_and(|due| due <= now) {
        editor.grip.repeats_at = Some(now + REPEAT_INTERVAL_MS);
        given.extend(moves(down));
    }
    given
        .extend(commands(before & !down).find(|it| *it == EditorCommand::Press).map(|_| EditorCommand::Lift));
    given
}

fn is_in_hand(state: &AppState) -> bool {
    Editor::of(state).is_some() && state.dialog.is_none() && state.visit.focused
}

/// The numbers are those of the standard mapping.
fn of_pad(bit: u32, has_study: bool) -> Option<EditorCommand> {
    Some(match (Step::of(bit), bit) {
        (Some(Step::Left), _) => EditorCommand::Move(-1, 0),
        (Some(Step::Right), _) => EditorCommand::Move(1, 0),
        (Some(Step::Up), _) => EditorCommand::Move(0, 1),
        (Some(Step::Down), _) => EditorCommand::Move(0, -1),
        (Some(Step::Choose), _) => EditorCommand::Press,
        (Some(Step::Back), _) if has_study => EditorCommand::CloseStudy,
        (Some(Step::Back), _) => EditorCommand::Leave,
        (_, 2) => EditorCommand::Undo,
        (_, 3) => EditorCommand::FillRow,
        (_, 4) => EditorCommand::NextBrush(-1),
        (_, 5) => EditorCommand::NextBrush(1),
        (_, 6) => EditorCommand::Turn(-1),
        (_, 7) => EditorCommand::Turn(1),
        (_, 9) => EditorCommand::Open(EditorPanel::More),
        _ => return None,
    })
}
