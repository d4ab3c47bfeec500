//! The [`KEYS`] table, and the player's own copy of it, which is one of the settings.

mod bindings;
mod control;
mod device;

pub use bindings::{Binding, Bindings};
pub use control::Control;
pub use device::Device;
use engine::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Action {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    RotateCw,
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
    /// The default [controls](Control), between spaces.
    pub defaults: &'static str,
}

const fn key(action: Action, name: &'static str, defaults: &'static str) -> Key {
    Key { action, name, defaults }
}

pub static KEYS: &[Key] = &[
    key(Action::Left, "left", "ArrowLeft Pad14 Pad22"),
    key(Action::Right, "right", "ArrowRight Pad15 Pad23"),
    key(Action::SoftDrop, "down", "ArrowDown Pad13 Pad21"),
    key(Action::HardDrop, "drop", "Space Pad12"),
    key(Action::RotateCw, "rotate", "ArrowUp KeyX Pad0"),
    key(Action::RotateCcw, "rotate-ccw", "KeyZ Pad1"),
    key(Action::Rotate180, "rotate-180", "KeyA Pad3"),
    key(Action::Hold, "hold", "KeyC Pad4 Pad5"),
    key(Action::Pause, "pause", "KeyP Escape Pad9"),
    key(Action::Restart, "restart", "KeyR Pad8"),
    key(Action::Quit, "quit", ""),
    key(Action::Continue, "continue", "Enter NumpadEnter Pad2"),
    key(Action::Sound, "sound", "KeyS"),
    key(Action::Rewind, "rewind", "Backspace"),
    key(Action::Hint, "hint", "KeyH"),
    key(Action::Help, "help", "?"),
    key(Action::Menu, "menu", "Comma"),
    key(Action::Share, "share", ""),
    key(Action::ReadHeights, "heights", "Period"),
    key(Action::First, "first", "Home"),
    key(Action::Last, "last", "End"),
];

/// For two players on one keyboard: the left one's key, and the right one's.
pub const HALVES: [(Action, [&str; 2]); 8] = [
    (Action::Left, ["KeyA", "ArrowLeft"]),
    (Action::Right, ["KeyD", "ArrowRight"]),
    (Action::SoftDrop, ["KeyS", "ArrowDown"]),
    (Action::HardDrop, ["KeyW", "ArrowUp"]),
    (Action::RotateCw, ["KeyV", "Period"]),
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
            Button::SoftDrop => Action::SoftDrop,
            Button::HardDrop => Action::HardDrop,
            Button::RotateCw => Action::RotateCw,
            Button::RotateCcw => Action::RotateCcw,
            Button::Rotate180 => Action::Rotate180,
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
