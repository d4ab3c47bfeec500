//! The [`KEYS`] table.

use crate::engine::Button;
use crate::text::{self, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Action {
    Left,
    Right,
    Down,
    Drop,
    Rotate,
    RotateCcw,
    Rotate180,
    Hold,
    Pause,
    Restart,
    Quit,
    Continue,
    Sound,
    Rewind,
    Hint,
    Help,
    Menu,
    Share,
    ReadHeights,
    First,
    Last,
}

pub struct Key {
    pub action: Action,
    /// Its `data-action` in the page, and its name in the stored settings.
    pub name: &'static str,
    pub label: Text,
    /// The default [controls](super::Control), between spaces.
    pub defaults: &'static str,
}

const fn key(action: Action, name: &'static str, label: Text, defaults: &'static str) -> Key {
    Key { action, name, label, defaults }
}

pub static KEYS: &[Key] = &[
    key(Action::Left, "left", text::LEFT, "ArrowLeft Pad14 Pad22"),
    key(Action::Right, "right", text::RIGHT, "ArrowRight Pad15 Pad23"),
    key(Action::Down, "down", text::DOWN, "ArrowDown Pad13 Pad21"),
    key(Action::Drop, "drop", text::DROP, "Space Pad12"),
    key(Action::Rotate, "rotate", text::ROTATE, "ArrowUp KeyX Pad0"),
    key(Action::RotateCcw, "rotate-ccw", text::ROTATE_CCW, "KeyZ Pad1"),
    key(Action::Rotate180, "rotate-180", text::ROTATE_180, "KeyA Pad3"),
    key(Action::Hold, "hold", text::HOLD, "KeyC Pad4 Pad5"),
    key(Action::Pause, "pause", text::PAUSE, "KeyP Escape Pad9"),
    key(Action::Restart, "restart", text::RESTART, "KeyR Pad8"),
    key(Action::Quit, "quit", text::QUIT, ""),
    key(Action::Continue, "continue", text::CONTINUE, "Enter NumpadEnter Pad2"),
    key(Action::Sound, "sound", text::SOUND, "KeyS"),
    key(Action::Rewind, "rewind", text::REWIND, "Backspace"),
    key(Action::Hint, "hint", text::HINT, "KeyH"),
    key(Action::Help, "help", text::HELP, "?"),
    key(Action::Menu, "menu", text::MENU, "Comma"),
    key(Action::Share, "share", text::SHARE, ""),
    key(Action::ReadHeights, "heights", text::READ_HEIGHTS, "Period"),
    key(Action::First, "first", text::FIRST, "Home"),
    key(Action::Last, "last", text::LAST, "End"),
];

/// For two players on one keyboard: the left one's key, and the right one's.
pub const HALVES: [(Action, [&str; 2]); 8] = [
    (Action::Left, ["KeyA", "ArrowLeft"]),
    (Action::Right, ["KeyD", "ArrowRight"]),
    (Action::Down, ["KeyS", "ArrowDown"]),
    (Action::Drop, ["KeyW", "ArrowUp"]),
    (Action::Rotate, ["KeyV", "Period"]),
    (Action::RotateCcw, ["KeyC", "Comma"]),
    (Action::Rotate180, ["KeyF", "KeyL"]),
    (Action::Hold, ["KeyB", "Slash"]),
];

impl Action {
    pub fn named(name: &str) -> Option<Self> {
        KEYS.iter().find(|key| key.name == name).map(|key| key.action)
    }

    pub fn key(self) -> &'static Key {
        KEYS.iter().find(|key| key.action == self).expect("every action has a row in KEYS")
    }

    pub fn of_button(button: Button) -> Self {
        match button {
            Button::Left => Action::Left,
            Button::Right => Action::Right,
            Button::Down => Action::Down,
            Button::Drop => Action::Drop,
            Button::Turn => Action::Rotate,
            Button::TurnBack => Action::RotateCcw,
            Button::HalfTurn => Action::Rotate180,
            Button::Hold => Action::Hold,
        }
    }

    pub fn is_sideways(self) -> bool {
        matches!(self, Action::Left | Action::Right)
    }

    /// The engine's button, if this is a play key.
    pub fn button(self) -> Option<Button> {
        <Button as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
            .find(|&button| Self::of_button(button) == self)
    }
}

#[test]
fn every_action_has_one_row() {
    for &action in <Action as strum::VariantArray>::VARIANTS {
        assert_eq!(KEYS.iter().filter(|key| key.action == action).count(), 1, "{action:?}");
    }
}
