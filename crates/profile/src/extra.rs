//! What a first game has no use for: what a later release stored, and what only versus reads.

/// `name=value` fields, which are written back as they came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExtraFields(Vec<(String, String)>);

impl ExtraFields {
    /// In an export this field starts the next document, so no document may keep one.
    pub const SECTION: &str = "section";

    pub fn keep(&mut self, name: &str, value: &str) {
        if name != Self::SECTION && !self.iter().any(|field| field == (name, value)) {
            self.0.push((name.into(), value.into()));
        }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(other, _)| *other == name).map(|(_, value)| value)
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.remove(|other| other == name);
        self.keep(name, value);
    }

    pub fn remove(&mut self, is_named: impl Fn(&str) -> bool) {
        self.0.retain(|(name, _)| !is_named(name));
    }

    /// Makes this the union of the two.
    pub fn merge(&mut self, other: &Self) {
        other.iter().for_each(|(name, value)| self.keep(name, value));
    }

    /// So that two unions of the same fields are equal.
    pub fn sort(&mut self) {
        self.0.sort_unstable();
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}
