//! Positions, and a tab with the editor.

use engine::{Position, RuleSet};

use crate::app::tests::tab::Tab;
use crate::screens::editor::Editor;

pub fn editor(tab: &Tab) -> &Editor {
    tab.screen()
}

pub fn modern(rows: &str, queue: &str, held: &str) -> Position {
    Position::parse(RuleSet::Modern, rows, queue, held).unwrap()
}

pub use super::pages::{pick, random_pages};
