//! The choice of a mode, with the start level and lines.

#[cfg(target_arch = "wasm32")]
mod view;

use engine::Mode;

use crate::app::{Context, Message, Screen, ScreenKind};
use crate::text::{self, Text};

pub struct Modes;

#[derive(Clone, Copy)]
pub struct ChooseMode(pub Mode);

impl Message for ChooseMode {
    type Screen = Modes;

    fn apply(self, _: &mut Modes, context: &mut Context) {
        context.change_settings(|settings| settings.mode = self.0);
        context.close();
    }
}

impl Screen for Modes {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn dialog_title(&self) -> Option<Text> {
        Some(text::MODE)
    }
}
