//! Something that a player can press, and bind an action to.

use super::Device;

const PAD: &str = "Pad";
const LONGEST_CODE: usize = 31;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    /// By its `code`: its place on the keyboard, which no layout changes.
    Key(String),
    /// Whichever key types a question mark.
    QuestionMark,
    /// By its number in the standard mapping. Sticks and unmapped pads have numbers after those.
    Pad(u32),
}

impl Control {
    pub fn key(code: &str) -> Self {
        Self::Key(code.into())
    }

    /// Reads a key's `code`, `?`, or `Pad` and a number.
    pub fn named(name: &str) -> Option<Self> {
        let control = match name.strip_prefix(PAD).and_then(|bit| bit.parse().ok()) {
            Some(bit) => Self::Pad(bit),
            None if name == "?" => Self::QuestionMark,
            None => Self::key(name),
        };
        control.can_be_bound().then_some(control)
    }

    pub fn name(&self) -> String {
        match self {
            Self::Key(code) => code.clone(),
            Self::QuestionMark => "?".into(),
            Self::Pad(bit) => format!("{PAD}{bit}"),
        }
    }

    pub fn device(&self) -> Device {
        if matches!(self, Self::Pad(_)) { Device::Pad } else { Device::Keyboard }
    }

    pub fn is_key(&self, code: &str) -> bool {
        matches!(self, Self::Key(own) if own == code)
    }

    pub fn can_be_bound(&self) -> bool {
        let Self::Key(code) = self else { return true };
        // Without Tab there would be no way to reach the buttons that undo the binding.
        (1..=LONGEST_CODE).contains(&code.len())
            && code.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && code != "Tab"
    }
}
