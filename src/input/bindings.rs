//! The player's own copy of the [`KEYS`] table.

use super::{Action, KEYS, pad};
use crate::text::{self, Lang};

const MOST_FOR_AN_ACTION: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub action: Action,
    /// A physical key, so that it stays put under any layout, or a pad control.
    pub control: String,
    /// What that key types on the player's keyboard, once that is known.
    pub legend: Option<char>,
}

/// Where two bindings share a control, the later one wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(pub Vec<Binding>);

impl Default for Bindings {
    fn default() -> Self {
        let mut bindings = Self(Vec::new());
        for key in &KEYS {
            for control in key.defaults.split(' ') {
                bindings.add(key.action, control, None);
            }
        }
        bindings
    }
}

impl Bindings {
    /// `typed` is the character that the key gave, if any.
    pub fn action(&self, control: &str, typed: Option<char>) -> Option<Action> {
        let find = |control: &str| Some(self.0.iter().rfind(|binding| binding.control == control)?.action);
        find(control).or_else(|| find("?").filter(|_| typed == Some('?')))
    }

    /// Returns false if `control` is not one that can be bound.
    pub fn add(&mut self, action: Action, control: &str, legend: Option<char>) -> bool {
        let well_formed = control == "?" || control.bytes().all(|byte| byte.is_ascii_alphanumeric());
        // Without Tab there would be no way to reach the buttons that undo the binding.
        if !well_formed || !(1..32).contains(&control.len()) || control == "Tab" {
            return false;
        }
        self.0.retain(|binding| binding.action != action || binding.control != control);
        if self.of(action).count() == MOST_FOR_AN_ACTION {
            self.0.remove(self.0.iter().position(|binding| binding.action == action).unwrap_or(0));
        }
        self.0.push(Binding { action, control: control.into(), legend });
        true
    }

    /// Notes what a key types without Shift.
    pub fn learn(&mut self, control: &str, legend: char) {
        for binding in self.0.iter_mut().filter(|binding| binding.control == control) {
            binding.legend = Some(legend);
        }
    }

    /// The keyboard stays the same when its bindings are replaced.
    pub fn learn_from(&mut self, old: &Self) {
        for binding in &old.0 {
            if let Some(legend) = binding.legend {
                self.learn(&binding.control, legend);
            }
        }
    }

    /// Gives each action that has no control its defaults, which lose any conflict.
    pub fn fill_gaps(&mut self) {
        let mut filled = Self::default();
        filled.0.retain(|binding| self.of(binding.action).next().is_none());
        filled.0.append(&mut self.0);
        *self = filled;
    }

    pub fn of(&self, action: Action) -> impl Iterator<Item = &Binding> {
        self.0.iter().filter(move |binding| binding.action == action)
    }

    /// Another action's binding of the same control.
    pub fn conflict(&self, binding: &Binding) -> Option<&Binding> {
        self.0.iter().find(|other| other.control == binding.control && other.action != binding.action)
    }
}

impl Binding {
    /// The control as the player's keyboard or pad names it.
    pub fn name(&self, lang: Lang) -> String {
        let control = self.control.as_str();
        match (control, self.legend) {
            ("Space", _) => lang.say(text::SPACE).into(),
            ("ArrowLeft", _) => "←".into(),
            ("ArrowRight", _) => "→".into(),
            ("ArrowUp", _) => "↑".into(),
            ("ArrowDown", _) => "↓".into(),
            ("Escape", _) => "Esc".into(),
            _ if control.starts_with("Numpad") => control.into(),
            (_, Some(legend)) => legend.to_ascii_uppercase().into(),
            ("Comma", _) => ",".into(),
            ("Period", _) => ".".into(),
            _ => pad::name(control, lang)
                .unwrap_or_else(|| control.strip_prefix("Key").unwrap_or(control).into()),
        }
    }
}
