//! The player's own copy of the [`KEYS`] table.

use std::sync::Arc;

use super::{Action, Control, Device, KEYS};

const MOST_FOR_AN_ACTION: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub action: Action,
    pub control: Control,
    /// What that key types on the player's keyboard, once that is known.
    pub legend: Option<char>,
}

/// Where two bindings share a control, the later one wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Arc<Vec<Binding>>);

impl Default for Bindings {
    fn default() -> Self {
        let mut bindings = Self(Arc::default());
        for key in KEYS {
            for control in key.defaults.split(' ').filter_map(Control::named) {
                bindings.add(key.action, control, None);
            }
        }
        bindings
    }
}

impl Bindings {
    /// Copies share the list until one changes, so the page can compare them at each key for nothing.
    fn edit(&mut self) -> &mut Vec<Binding> {
        Arc::make_mut(&mut self.0)
    }

    pub fn all(&self) -> &[Binding] {
        &self.0
    }

    pub fn of(&self, action: Action) -> impl Iterator<Item = &Binding> {
        self.0.iter().filter(move |binding| binding.action == action)
    }

    /// `typed` is the character that the key gave, if any.
    pub fn action(&self, control: &Control, typed: Option<char>) -> Option<Action> {
        let find = |control: &Control| Some(self.0.iter().rfind(|it| it.control == *control)?.action);
        find(control).or_else(|| match typed? {
            '?' => find(&Control::QuestionMark),
            letter => self.action_of_letter(letter),
        })
    }

    /// Another action's binding of the same control.
    pub fn conflict(&self, binding: &Binding) -> Option<&Binding> {
        self.0.iter().find(|other| other.control == binding.control && other.action != binding.action)
    }

    /// Whether the same controls do the same things, whatever is printed on them.
    pub fn acts_like(&self, other: &Self) -> bool {
        let is_same =
            |(one, other): (&Binding, &Binding)| (one.action, &one.control) == (other.action, &other.control);
        self.0.len() == other.0.len() && self.0.iter().zip(other.all()).all(is_same)
    }

    /// Returns false if `control` is not one that can be bound.
    pub fn add(&mut self, action: Action, control: Control, legend: Option<char>) -> bool {
        if !control.can_be_bound() {
            return false;
        }
        self.remove(action, &control);
        if self.of(action).count() == MOST_FOR_AN_ACTION {
            let oldest = self.0.iter().position(|binding| binding.action == action).unwrap_or(0);
            self.edit().remove(oldest);
        }
        self.edit().push(Binding { action, control, legend });
        true
    }

    pub fn remove(&mut self, action: Action, control: &Control) {
        self.retain(&|binding| binding.action != action || binding.control != *control);
    }

    pub fn retain(&mut self, keeps: &dyn Fn(&Binding) -> bool) {
        self.edit().retain(keeps);
    }

    /// The keyboard stays the same when its bindings are replaced.
    pub fn replace(&mut self, new: Self) {
        for old in std::mem::replace(self, new).all() {
            if let Some(legend) = old.legend {
                self.learn(&old.control, legend);
            }
        }
    }

    /// Notes what a key types without Shift.
    pub fn learn(&mut self, control: &Control, legend: char) {
        if self.0.iter().all(|it| it.control != *control || it.legend == Some(legend)) {
            return;
        }
        for binding in self.edit().iter_mut().filter(|binding| binding.control == *control) {
            binding.legend = Some(legend);
        }
    }

    /// Adds the defaults that are wanted. They lose any conflict.
    pub fn add_defaults(&mut self, is_wanted: &dyn Fn(&Self, &Binding) -> bool) {
        let mut filled = Self::default();
        filled.retain(&|default| is_wanted(self, default));
        filled.edit().append(self.edit());
        *self = filled;
    }

    /// Those of an action that are on this device, less any whose control a later binding has taken.
    pub fn on(&self, device: Device, action: Action) -> impl Iterator<Item = &Binding> {
        self.of(action)
            .filter(move |it| it.control.device() == device && self.action(&it.control, None) == Some(action))
    }

    /// Not every browser says what a key types before it is pressed, so the help may name a default by
    /// its letter on another layout. A free key that types that letter does the same.
    fn action_of_letter(&self, letter: char) -> Option<Action> {
        let code = String::from_iter(['K', 'e', 'y', letter.to_ascii_uppercase()]);
        let binding = self.0.iter().rfind(|binding| binding.control.is_key(&code))?;
        binding.action.key().defaults.split(' ').any(|default| default == code).then_some(binding.action)
    }
}
