//! The board editor, without its screen: a [`Drawing`] of one or more pages, and what can be done to it.
//!
//! ```
//! use brickfall::screens::editor::drawing::Drawing;
//! use engine::RuleSet;
//!
//! let mut drawing = Drawing::new(RuleSet::Modern);
//! drawing.start_stroke((0, 0));
//! drawing.stroke_to((5, 0));
//! drawing.end_stroke();
//! drawing.set_queue("i, t").unwrap();
//! assert_eq!(drawing.position().texts(), ["######....", "IT", ""]);
//! assert_eq!(Drawing::of_fumen(&drawing.fumen().unwrap()).unwrap().position(), drawing.position());
//! ```

mod exchange;
mod history;
mod page;
mod painting;
mod pieces;
mod plays;
mod stored;

use std::sync::Arc;

use coach::puzzle::{Puzzle, PuzzleGoal};
use engine::{Cell, Position, RuleSet, START_LINE_PAINT};
use fumen::{MOST_COMMENT, MOST_PAGES};
use history::{Content, Edits, Splice};
pub use page::Page;
use painting::Stroke;
pub use painting::brushes;

use crate::screens::editor::words::EditError;

#[derive(Clone, Debug)]
pub struct Drawing {
    content: Content,
    edits: Edits,
    /// A paint, or `None` for the eraser.
    brush: Option<u8>,
    cursor: Cell,
    stroke: Option<Stroke>,
    revision: u32,
}

impl Drawing {
    pub const MOST_UNDOS: usize = history::MOST_STEPS;

    pub fn new(rule_set: RuleSet) -> Self {
        Self::of_position(Position::empty(rule_set))
    }

    pub fn of_position(position: Position) -> Self {
        Self::of_puzzle(Puzzle { position, goal: PuzzleGoal::Free })
    }

    pub fn of_puzzle(Puzzle { position, goal }: Puzzle) -> Self {
        Self::of_content(Content { pages: vec![Page::of(position).into()], current: 0, goal })
    }

    /// There must be at least one.
    fn of_pages(pages: impl IntoIterator<Item = Page>) -> Self {
        Self::of_content(Content {
            pages: pages.into_iter().map(Arc::new).collect(),
            current: 0,
            goal: PuzzleGoal::Free,
        })
    }

    fn of_content(content: Content) -> Self {
        Self {
            content,
            edits: Edits::default(),
            brush: Some(START_LINE_PAINT),
            cursor: (0, 0),
            stroke: None,
            revision: 0,
        }
    }

    /// Whether there is nothing on it to keep.
    pub fn is_blank(&self) -> bool {
        self.page_count() == 1
            && self.goal() == PuzzleGoal::Free
            && *self.page() == Page::of(Position::empty(self.rule_set()))
    }

    pub fn rule_set(&self) -> RuleSet {
        self.position().rule_set
    }

    /// It is refused if a cell would be lost. Where there is no Hold, the held piece leads the queue.
    pub fn set_rule_set(&mut self, rule_set: RuleSet) -> Result<(), EditError> {
        if rule_set != self.rule_set() {
            let pages =
                self.pages().zip(1..).map(|(page, number)| page.under(rule_set, number).map(Arc::new));
            let pages = pages.collect::<Result<_, _>>()?;
            self.replace(0..self.page_count(), pages, self.page_index());
        }
        Ok(())
    }

    pub fn pages(&self) -> impl Iterator<Item = &Page> {
        self.content.pages.iter().map(Arc::as_ref)
    }

    pub fn page_count(&self) -> usize {
        self.content.pages.len()
    }

    /// From 0.
    pub fn page_index(&self) -> usize {
        self.content.current
    }

    pub fn page(&self) -> &Page {
        &self.content.pages[self.content.current]
    }

    /// Past the end is the last.
    pub fn turn_to(&mut self, index: usize) {
        self.content.current = index.min(self.page_count() - 1);
        self.settle();
    }

    /// Adds what this page leaves after it, and turns to that.
    pub fn add_page(&mut self) -> Result<(), EditError> {
        if self.page_count() >= MOST_PAGES {
            return Err(EditError::TooManyPages);
        }
        let next = self.page_index() + 1;
        self.replace(next..next, vec![self.page().following().into()], next);
        Ok(())
    }

    /// The only page is made blank instead.
    pub fn remove_page(&mut self) {
        let index = self.page_index();
        match self.page_count() {
            1 => self.edit(|page| *page = Page::of(Position::empty(page.position.rule_set))),
            count => self.replace(index..index + 1, Vec::new(), index.min(count - 2)),
        }
    }

    pub fn set_comment(&mut self, comment: &str) -> Result<(), EditError> {
        if comment.chars().nth(MOST_COMMENT).is_some() {
            return Err(EditError::LongComment);
        }
        if comment != self.page().comment() {
            self.edit(|page| page.set_comment(comment));
        }
        Ok(())
    }

    pub fn goal(&self) -> PuzzleGoal {
        self.content.goal
    }

    pub fn set_goal(&mut self, goal: PuzzleGoal) {
        if goal != self.goal() {
            self.splice(Splice { removed: 0..0, pages: Vec::new(), current: self.page_index(), goal });
        }
    }

    /// This page's position, before its piece is placed.
    pub fn position(&self) -> &Position {
        &self.page().position
    }

    /// This page, to be played. Without a goal it needs no queue, since the seed's pieces follow.
    pub fn puzzle(&self) -> Result<Puzzle, EditError> {
        let mut cleared = self.position().clone();
        cleared.remove_full_rows();
        let enters = |kind, facing| cleared.rules().enter(&cleared.board, kind, facing).is_some();
        let has_room = match (cleared.queue.first(), cleared.held) {
            (None, _) if self.goal() == PuzzleGoal::Free => {
                pieces::any_first(cleared.rules()).all(|(a, b)| enters(a, b))
            }
            (Some(&first), _) | (None, Some(first)) => enters(first.kind, first.facing),
            (None, None) => return Err(EditError::NoQueue),
        };
        has_room
            .then(|| Puzzle { position: self.position().clone(), goal: self.goal() })
            .ok_or(EditError::SpawnBlocked)
    }

    /// It differs whenever [`Drawing::text`] may.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Makes one step of the last two, which must each have changed this page alone.
    pub fn join_last_steps(&mut self) {
        self.edits.forget_last();
    }

    pub fn can_undo(&self) -> bool {
        self.edits.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.edits.can_redo()
    }

    /// It turns to the page that changed.
    pub fn undo(&mut self) {
        self.edits.undo(&mut self.content);
        self.settle();
    }

    pub fn redo(&mut self) {
        self.edits.redo(&mut self.content);
        self.settle();
    }

    /// Changes this page, as one step if anything changes.
    fn edit(&mut self, change: impl FnOnce(&mut Page)) {
        let (mut page, index) = (self.page().clone(), self.page_index());
        change(&mut page);
        if page != *self.page() {
            self.replace(index..index + 1, vec![page.into()], index);
        }
    }

    fn replace(&mut self, removed: std::ops::Range<usize>, pages: Vec<Arc<Page>>, current: usize) {
        self.splice(Splice { removed, pages, current, goal: self.goal() });
    }

    fn splice(&mut self, splice: Splice) {
        self.edits.make(splice, &mut self.content);
        self.settle();
    }

    /// The page may be another now, of another size.
    fn settle(&mut self) {
        self.stroke = None;
        self.revision = self.revision.wrapping_add(1);
        self.move_cursor(0, 0);
    }
}
