//! The records of each mode, and the list of the last replays.

pub mod axis;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod view;

use profile::{Category, History};

use crate::app::{Context, Event, Message, Page, Screen, ScreenKind};
use crate::text::Text;

pub struct RecordsPage {
    page: Page,
    /// Whose records are shown.
    pub category: Category,
    /// The daily sums, as they were when last read.
    pub history: History,
}

impl RecordsPage {
    pub fn new(page: Page, category: Category) -> Self {
        Self { page, category, history: History::default() }
    }
}

#[derive(Clone, Copy)]
pub enum RecordsMessage {
    Show(Category),
    /// A result, by its id.
    Delete(u32),
}

impl Message for RecordsMessage {
    type Screen = RecordsPage;

    fn apply(self, page: &mut RecordsPage, context: &mut Context) {
        match self {
            RecordsMessage::Show(category) => page.category = category,
            RecordsMessage::Delete(id) => context.store.delete_result(id, context.host.unix_ms()),
        }
    }
}

impl Screen for RecordsPage {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if matches!(event, Event::Opened | Event::Stored | Event::Shown) {
            self.history = context.store.history();
        }
    }

    fn dialog_title(&self) -> Option<Text> {
        Some(self.page.title())
    }
}
