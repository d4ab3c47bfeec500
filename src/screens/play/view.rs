//! The console itself shows the game, so all that is left to draw is its pause.

use super::Play;
use crate::app::{MakeView, Place, View};
use crate::widgets::pause_card;

impl View for Play {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Card).then_some(pause_card)
    }
}
