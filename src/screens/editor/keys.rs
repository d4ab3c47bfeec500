//! The editor's keys and pad buttons. They are fixed, since the game's have no Up and no Undo.

use round::PageTime;

use super::drawing::brushes;
use super::{Editor, EditorMessage, EditorPanel};
use crate::app::{Context, Effect};
use crate::input::KeyPress;
use crate::input::pad::Step;

const REPEAT_DELAY_MS: PageTime = 300;
const REPEAT_INTERVAL_MS: PageTime = 70;

impl Editor {
    /// Returns whether the key was the editor's.
    pub(super) fn press_key(&mut self, press: &KeyPress, context: &mut Context) -> bool {
        let Some(message) = self.message_for(press) else { return false };
        // Or a button that has the focus would take the next Space.
        if matches!(message, EditorMessage::Move(..) | EditorMessage::Press) {
            context.effect(Effect::FocusField);
        }
        self.update(message, context);
        true
    }

    /// Returns whether the button was the editor's.
    pub(super) fn press_pad(&mut self, bit: u32, context: &mut Context) -> bool {
        let Some(message) = of_pad(bit, self.study.is_some()).filter(|_| self.panel.is_none()) else {
            return false;
        };
        self.shows_cursor = true;
        if matches!(message, EditorMessage::Move(..)) {
            self.repeats_at = Some(context.now + REPEAT_DELAY_MS);
        }
        self.update(message, context);
        true
    }

    pub(super) fn release_pad(&mut self, bit: u32) {
        if Step::of(bit) == Some(Step::Choose) {
            self.drawing.end_stroke();
        }
    }

    pub(super) fn repeat_pad(&mut self, context: &mut Context) {
        if self.repeats_at.take_if(|due| *due <= context.now).is_none() {
            return;
        }
        let is_in_hand = self.panel.is_none() && context.cover.is_none() && context.visit.focused;
        let down = if is_in_hand { context.controls.pads.down() } else { 0 };
        for message in (0..u64::BITS).filter(|bit| down >> bit & 1 == 1).filter_map(|bit| of_pad(bit, false))
        {
            if matches!(message, EditorMessage::Move(..)) {
                self.repeats_at = Some(context.now + REPEAT_INTERVAL_MS);
                self.update(message, context);
            }
        }
    }

    /// What a key does, if it is the editor's. Space also ends its stroke when it comes up.
    pub(super) fn message_for(&self, press: &KeyPress) -> Option<EditorMessage> {
        let editor = Some(self).filter(|_| self.panel.is_none() && !press.alt)?;
        // By what the key types, or by its place on a keyboard of another script.
        let by_place = press.code.strip_prefix("Key").or(press.code.strip_prefix("Digit"));
        let typed =
            press.typed.filter(char::is_ascii_alphanumeric).or(by_place.and_then(|it| it.chars().next()));
        let message = match (press.code.as_str(), typed.map(|it| it.to_ascii_lowercase())) {
            (_, Some('z')) if (press.ctrl || press.meta) && !press.shift => EditorMessage::Undo,
            (_, Some('y' | 'z')) if press.ctrl || press.meta => EditorMessage::Redo,
            _ if press.ctrl || press.meta || press.is_for_focused_control(false) => return None,
            ("ArrowLeft", _) => EditorMessage::Move(-1, 0),
            ("ArrowRight", _) => EditorMessage::Move(1, 0),
            ("ArrowUp", _) => EditorMessage::Move(0, 1),
            ("ArrowDown", _) => EditorMessage::Move(0, -1),
            ("PageUp", _) => EditorMessage::Turn(-1),
            ("PageDown", _) => EditorMessage::Turn(1),
            // The stroke goes on.
            ("Space", _) if press.is_repeat => EditorMessage::Move(0, 0),
            _ if press.is_repeat => return None,
            ("Space", _) => EditorMessage::Press,
            ("Delete" | "Backspace", _) => EditorMessage::EraseCell,
            ("Enter" | "NumpadEnter", _) => EditorMessage::Play,
            (_, Some('b')) => EditorMessage::NextBrush(if press.shift { -1 } else { 1 }),
            (_, Some('e' | '0')) => EditorMessage::SwitchEraser,
            (_, Some('d')) => EditorMessage::ListDrawings,
            (_, Some('f')) => EditorMessage::FillRow,
            (_, Some('m')) => EditorMessage::Mirror,
            (_, Some('q')) => EditorMessage::Open(EditorPanel::Pieces),
            (_, Some('h')) => EditorMessage::AskCoach,
            (_, Some('p')) => EditorMessage::FindClear,
            (_, digit) => {
                let index = digit?.to_digit(10)? as usize - 1;
                EditorMessage::Brush(Some(*brushes(editor.drawing.rule_set()).get(index)?))
            }
        };
        Some(message)
    }
}

/// The numbers are those of the standard mapping.
fn of_pad(bit: u32, has_study: bool) -> Option<EditorMessage> {
    Some(match (Step::of(bit), bit) {
        (Some(Step::Left), _) => EditorMessage::Move(-1, 0),
        (Some(Step::Right), _) => EditorMessage::Move(1, 0),
        (Some(Step::Up), _) => EditorMessage::Move(0, 1),
        (Some(Step::Down), _) => EditorMessage::Move(0, -1),
        (Some(Step::Choose), _) => EditorMessage::Press,
        (Some(Step::Back), _) if has_study => EditorMessage::CloseStudy,
        (Some(Step::Back), _) => EditorMessage::Leave,
        (_, 2) => EditorMessage::Undo,
        (_, 3) => EditorMessage::FillRow,
        (_, 4) => EditorMessage::NextBrush(-1),
        (_, 5) => EditorMessage::NextBrush(1),
        (_, 6) => EditorMessage::Turn(-1),
        (_, 7) => EditorMessage::Turn(1),
        (_, 9) => EditorMessage::Open(EditorPanel::More),
        _ => return None,
    })
}
