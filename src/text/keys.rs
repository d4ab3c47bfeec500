//! What the player calls the actions, and the keys and buttons that do them.

use profile::keys::{Action, Binding, Control};

use super::{Described, Labelled, Lang, Text};
use crate::text;

impl Labelled for Action {
    fn label(self) -> Text {
        match self {
            Action::Left => text::LEFT,
            Action::Right => text::RIGHT,
            Action::SoftDrop => text::SOFT_DROP,
            Action::HardDrop => text::HARD_DROP,
            Action::RotateCw => text::ROTATE,
            Action::RotateCcw => text::ROTATE_CCW,
            Action::Rotate180 => text::ROTATE_180,
            Action::Hold => text::HOLD,
            Action::Pause => text::PAUSE,
            Action::Restart => text::RESTART,
            Action::Quit => text::QUIT,
            Action::Continue => text::CONTINUE,
            Action::Sound => text::SOUND,
            Action::Rewind => text::REWIND,
            Action::Hint => text::HINT,
            Action::Help => text::HELP,
            Action::Menu => text::MENU,
            Action::Share => text::SHARE,
            Action::ReadHeights => text::READ_HEIGHTS,
            Action::First => text::FIRST,
            Action::Last => text::LAST,
        }
    }
}

/// Where there is room: in the lists of keys.
pub fn full_name(action: Action) -> Text {
    match action {
        Action::RotateCw => text::ROTATE_CW_IN_FULL,
        Action::RotateCcw => text::ROTATE_CCW_IN_FULL,
        _ => action.label(),
    }
}

impl Described for Binding {
    /// The control as the player's keyboard or pad names it.
    fn name(&self, lang: Lang) -> String {
        let code = match &self.control {
            Control::Key(code) => code.as_str(),
            Control::QuestionMark => "?",
            Control::Pad(bit) => return crate::input::pad::name(*bit, lang),
        };
        let name = match (code, self.legend) {
            ("Space", _) => lang.say(text::SPACE),
            ("ArrowLeft", _) => "←",
            ("ArrowRight", _) => "→",
            ("ArrowUp", _) => "↑",
            ("ArrowDown", _) => "↓",
            ("Escape", _) => "Esc",
            _ if let Some(key) = code.strip_prefix("Numpad") => {
                return lang.fill(text::NUMPAD_KEY, &[cap(key)]);
            }
            (_, Some(legend)) => return legend.to_ascii_uppercase().into(),
            _ if let Some(key) = code.strip_suffix("Left").filter(|it| *it != "Bracket") => {
                return lang.fill(text::LEFT_KEY, &[cap(key)]);
            }
            _ if let Some(key) = code.strip_suffix("Right").filter(|it| *it != "Bracket") => {
                return lang.fill(text::RIGHT_KEY, &[cap(key)]);
            }
            _ => cap(code),
        };
        name.into()
    }
}

/// What a key has on it on a US keyboard, for when the player's own layout is not known.
fn cap(code: &str) -> &str {
    match code {
        "Control" => "Ctrl",
        "CapsLock" => "Caps Lock",
        "PageUp" => "Page Up",
        "PageDown" => "Page Down",
        "Comma" => ",",
        "Period" | "Decimal" => ".",
        "Slash" | "Divide" => "/",
        "Minus" | "Subtract" => "-",
        "Add" => "+",
        "Multiply" => "*",
        "Equal" => "=",
        "Semicolon" => ";",
        "Quote" => "'",
        "Backquote" => "`",
        "Backslash" => "\\",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    }
}
