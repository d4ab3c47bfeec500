//! The help: the controls, the moves that have names, and the scoring.

pub mod diagrams;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod view;

use crate::app::{Page, Screen, ScreenKind};
use crate::text::Text;

pub struct Help;

impl Screen for Help {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn dialog_title(&self) -> Option<Text> {
        Some(Page::Help.title())
    }
}
