//! The list of unfinished games.

#[cfg(target_arch = "wasm32")]
mod view;

use crate::app::{Context, Message, Screen, ScreenKind};
use crate::text::{self, Text};

pub struct SavedGames;

/// By its id.
#[derive(Clone, Copy)]
pub struct DeleteGame(pub u32);

impl Message for DeleteGame {
    type Screen = SavedGames;

    fn apply(self, _: &mut SavedGames, context: &mut Context) {
        context.store.delete_game(self.0, context.host.unix_ms());
    }
}

impl Screen for SavedGames {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn dialog_title(&self) -> Option<Text> {
        Some(text::UNFINISHED_GAMES)
    }
}
