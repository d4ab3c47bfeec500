//! The editor's drawing, which the store knows only as text.

use super::area::Owner;
use super::{Store, names};

impl Store {
    pub fn drawing_text(&self) -> Option<String> {
        self.area.get(names::DRAWING)
    }

    pub fn save_drawing(&mut self, text: String) {
        self.area.set(names::DRAWING, text, Owner::Player);
    }

    /// For one that cannot be read.
    pub fn set_drawing_aside(&mut self) {
        self.area.move_aside(names::DRAWING);
    }
}
