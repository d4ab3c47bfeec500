//! Positions, and a tab with the editor.

use brickfall::state::editor::{Editor, EnterEditor};
use engine::{RuleSet, Sketch};

use crate::tab::Tab;

/// As the page does once the editor's part has come.
pub fn entered(mut tab: Tab) -> Tab {
    tab.send(EnterEditor);
    tab
}

pub fn editor(tab: &Tab) -> &Editor {
    Editor::of(&tab.state).unwrap()
}

pub fn modern(rows: &str, queue: &str, held: &str) -> Sketch {
    Sketch::parse(RuleSet::Modern, rows, queue, held).unwrap()
}

pub use crate::pages::{pick, random_pages};
