//! One of the editor's drawings, as the list holds it.

use super::{Item, ItemKind, identity};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedDrawing {
    pub id: u32,
    /// The same on every device, and different after each change.
    pub identity: u64,
    /// Of the last change, in milliseconds since 1970.
    pub when: u64,
    /// Empty unless the player has named it.
    pub name: String,
    /// The id of the game that it was taken from.
    pub source: Option<u32>,
    /// Its pages, as the editor writes them.
    pub text: String,
}

impl SavedDrawing {
    /// A `when` up to this only gives an order: version 2 kept no dates.
    pub const UNDATED: u64 = 1;

    /// For one that an earlier release kept with no id. Equal ones are one drawing on every device.
    pub fn of_text(text: String, when: u64) -> Self {
        let id = identity(0, text.bytes().map(u32::from)) as u32;
        Self { id, identity: identity(id, []), when, text, ..Self::default() }
    }

    /// Gives it the identity of a new version. That follows from the last one too, so an undo repeats none.
    pub fn note_change(&mut self, when: u64) {
        let content = self.text.bytes().chain(self.name.bytes()).map(u32::from);
        self.identity = identity(self.id, content.chain([self.identity as u32]));
        self.when = when.max(self.when.saturating_add(1));
    }

    pub fn item(&self) -> Item {
        ItemKind::Drawing.item(self.identity)
    }
}
