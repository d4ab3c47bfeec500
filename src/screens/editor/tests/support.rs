//! Positions, and a tab with the editor.

use crate::screens::editor::Editor;
use engine::{RuleSet, Sketch};

use crate::app::tests::tab::Tab;

pub fn editor(tab: &Tab) -> &Editor {
    tab.screen()
}

pub fn modern(rows: &str, queue: &str, held: &str) -> Sketch {
    Sketch::parse(RuleSet::Modern, rows, queue, held).unwrap()
}

pub use super::pages::{pick, random_pages};
