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

    /// The one that was there until another took its place.
    pub fn earlier_drawing_text(&self) -> Option<String> {
        self.area.get(names::DRAWING_BEFORE)
    }

    pub fn save_earlier_drawing(&mut self, text: String) {
        self.area.set(names::DRAWING_BEFORE, text, Owner::Player);
    }

    pub(super) fn take_in_drawing(&mut self, text: String) {
        if let Some(own) = self.drawing_text().filter(|own| *own != text) {
            self.save_earlier_drawing(own);
        }
        self.save_drawing(text);
    }

    /// For one that cannot be read.
    pub fn set_drawing_aside(&mut self) {
        self.area.move_aside(names::DRAWING);
    }
}
