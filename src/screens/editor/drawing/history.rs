//! Undo and redo. Every edit puts some pages in the place of others, so its undoing is an edit too.

use std::collections::VecDeque;
use std::mem::replace;
use std::ops::Range;
use std::sync::Arc;

use coach::puzzle::PuzzleGoal;
use fumen::MOST_PAGES;

use super::Page;

pub const MOST_STEPS: usize = 500;
/// Over all the steps, since one step can replace a whole drawing.
const MOST_PAGES_KEPT: usize = 3 * MOST_PAGES;

/// What is edited and stored.
#[derive(Clone, Debug)]
pub struct Content {
    /// At least one, and all of one rule set.
    pub pages: Vec<Arc<Page>>,
    pub current: usize,
    pub goal: PuzzleGoal,
}

#[derive(Clone, Debug)]
pub struct Splice {
    pub removed: Range<usize>,
    pub pages: Vec<Arc<Page>>,
    pub current: usize,
    pub goal: PuzzleGoal,
}

/// An edit, and the page on which it was made.
type Undoing = (Splice, usize);

impl Splice {
    /// Returns the one that undoes it.
    fn apply(self, content: &mut Content) -> Self {
        let removed = self.removed.start..self.removed.start + self.pages.len();
        let pages = content.pages.splice(self.removed, self.pages).collect();
        let (current, goal) =
            (replace(&mut content.current, self.current), replace(&mut content.goal, self.goal));
        Self { removed, pages, current, goal }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Edits {
    done: VecDeque<Undoing>,
    undone: Vec<Undoing>,
}

impl Edits {
    pub fn make(&mut self, splice: Splice, content: &mut Content) {
        self.undone.clear();
        self.done.push_back((splice.apply(content), content.current));
        while self.done.len() > MOST_STEPS || self.pages_kept() > MOST_PAGES_KEPT {
            self.done.pop_front();
        }
    }

    fn pages_kept(&self) -> usize {
        self.done.iter().map(|(splice, _)| splice.pages.len()).sum()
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

    pub fn undo(&mut self, content: &mut Content) {
        self.undone.extend(self.done.pop_back().map(|step| reverse(step, content)));
    }

    pub fn redo(&mut self, content: &mut Content) {
        self.done.extend(self.undone.pop().map(|step| reverse(step, content)));
    }
}

fn reverse((splice, page): Undoing, content: &mut Content) -> Undoing {
    content.current = page;
    (splice.apply(content), content.current)
}
