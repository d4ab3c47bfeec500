//! Learn: its hub and lists, and the panel beside a position.

mod dialogs;
mod hub;
mod panel;

use crate::app::signals::ScreenReader;
use crate::app::{MakeView, Place, View};
use crate::screens::learn::Learn;

const SCREEN: ScreenReader<Learn> = ScreenReader::NEW;

impl View for Learn {
    fn view(&self, place: Place) -> Option<MakeView> {
        Some(match place {
            Place::Page if self.is_at_hub() => hub::hub,
            Place::Panel => panel::panel,
            Place::Field => panel::over_field,
            Place::Dialog => dialogs::dialog,
            _ => return None,
        })
    }

    fn classes(&self) -> &'static str {
        if self.is_at_hub() { "" } else { " learning" }
    }
}
