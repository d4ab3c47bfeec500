//! Undo and redo. Every edit puts some pages in the place of others, so its undoing is an edit too.

use std::collections::VecDeque;
use std::mem::replace;
use std::ops::Range;
use std::sync::Arc;

use super::Sheet;
use coach::puzzle::Aim;
use fumen::MOST_PAGES;

pub const MOST_STEPS: usize = 500;
/// Over all the steps, since one step can replace a whole drawing.
const MOST_SHEETS: usize = 3 * MOST_PAGES;

/// What is edited and stored.
#[derive(Clone, Debug)]
pub struct Pad {
    /// At least one, and all of one rule set.
    pub sheets: Vec<Arc<Sheet>>,
    pub current: usize,
    pub aim: Aim,
}

#[derive(Clone, Debug)]
pub struct Splice {
    pub removed: Range<usize>,
    pub sheets: Vec<Arc<Sheet>>,
    pub current: usize,
    pub aim: Aim,
}

/// An edit, and the page on which it was made.
type Undoing = (Splice, usize);

impl Splice {
    /// Returns the one that undoes it.
    fn apply(self, pad: &mut Pad) -> Self {
        let removed = self.removed.start..self.removed.start + self.sheets.len();
        let sheets = pad.sheets.splice(self.removed, self.sheets).collect();
        let (current, aim) = (replace(&mut pad.current, self.current), replace(&mut pad.aim, self.aim));
        Self { removed, sheets, current, aim }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Edits {
    done: VecDeque<Undoing>,
    undone: Vec<Undoing>,
}

impl Edits {
    pub fn make(&mut self, splice: Splice, pad: &mut Pad) {
        self.undone.clear();
        self.done.push_back((splice.apply(pad), pad.current));
        while self.done.len() > MOST_STEPS || self.sheets_kept() > MOST_SHEETS {
            self.done.pop_front();
        }
    }

    fn sheets_kept(&self) -> usize {
        self.done.iter().map(|(splice, _)| splice.sheets.len()).sum()
    }

    /// The step before it then undoes both, if they replaced the same page.
    pub fn forget_last(&mut self) {
        self.done.pop_back();
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, pad: &mut Pad) {
        self.undone.extend(self.done.pop_back().map(|step| reverse(step, pad)));
    }

    pub fn redo(&mut self, pad: &mut Pad) {
        self.done.extend(self.undone.pop().map(|step| reverse(step, pad)));
    }
}

fn reverse((splice, page): Undoing, pad: &mut Pad) -> Undoing {
    pad.current = page;
    (splice.apply(pad), pad.current)
}
