//! What storage, the address and the menu need of a setting, whatever its type.

use std::ops::RangeInclusive;

use crate::engine::Bounded;
use crate::text::{Labelled, Lang, Text};
use crate::typed::{folded, whole_number};

pub trait Value {
    fn form(&self) -> Form;
    /// Takes a value as people type it.
    fn read(&mut self, typed: &str) -> Result<(), Misread>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misread {
    /// The nearest number was taken in its place.
    OutOfRange,
    /// Nothing was changed.
    NotUnderstood,
}

/// A value, and what else it could be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Switch(bool),
    Number(u16, RangeInclusive<u16>),
    /// The name of the one that is chosen, and all of them.
    OneOf(&'static str, Vec<Alternative>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alternative {
    pub name: &'static str,
    pub label: Text,
    other_spellings: &'static str,
}

impl Form {
    /// What [`Value::read`] reads back.
    pub fn text(&self) -> String {
        match *self {
            Form::Switch(is_on) => u16::from(is_on).to_string(),
            Form::Number(number, _) => number.to_string(),
            Form::OneOf(name, _) => name.into(),
        }
    }
}

impl Value for bool {
    fn form(&self) -> Form {
        Form::Switch(*self)
    }

    fn read(&mut self, typed: &str) -> Result<(), Misread> {
        read_number(typed, 0..=1, &mut |number| *self = number > 0)
    }
}

impl<const MIN: u16, const MAX: u16> Value for Bounded<MIN, MAX> {
    fn form(&self) -> Form {
        Form::Number(self.get(), Self::RANGE)
    }

    fn read(&mut self, typed: &str) -> Result<(), Misread> {
        read_number(typed, Self::RANGE, &mut |number| *self = Self::nearest(number))
    }
}

impl<T: Labelled> Value for T {
    fn form(&self) -> Form {
        let mut alternatives = Vec::new();
        for variant in T::VARIANTS {
            let (name, label, other_spellings) = (variant.name(), variant.label(), variant.other_spellings());
            alternatives.push(Alternative { name, label, other_spellings });
        }
        Form::OneOf(self.name(), alternatives)
    }

    fn read(&mut self, typed: &str) -> Result<(), Misread> {
        *self = name_meant(typed, self.form()).and_then(T::named).ok_or(Misread::NotUnderstood)?;
        Ok(())
    }
}

fn read_number(typed: &str, range: RangeInclusive<u16>, set: &mut dyn FnMut(i64)) -> Result<(), Misread> {
    let number = whole_number(typed).ok_or(Misread::NotUnderstood)?;
    set(number);
    u16::try_from(number).ok().filter(|number| range.contains(number)).map(drop).ok_or(Misread::OutOfRange)
}

fn name_meant(typed: &str, form: Form) -> Option<&'static str> {
    let Form::OneOf(_, alternatives) = form else { return None };
    let typed = folded(typed);
    let is_meant = |it: &&Alternative| {
        it.name == typed
            || it.other_spellings.split(' ').any(|spelling| spelling == typed && !typed.is_empty())
            || [Lang::English, Lang::Chinese].iter().any(|lang| folded(lang.say(it.label)) == typed)
    };
    Some(alternatives.iter().find(is_meant)?.name)
}
