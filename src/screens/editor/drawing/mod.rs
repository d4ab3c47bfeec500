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
//! assert_eq!(drawing.sketch().texts(), ["######....", "IT", ""]);
//! assert_eq!(Drawing::of_fumen(&drawing.fumen().unwrap()).unwrap().sketch(), drawing.sketch());
//! ```

mod exchange;
mod history;
mod painting;
mod pieces;
mod plays;
mod sheet;
mod stored;

pub use painting::brushes;
pub use sheet::Sheet;

use std::sync::Arc;

use crate::screens::editor::words::EditFault;
use coach::puzzle::{Aim, Puzzle};
use engine::{Cell, RuleSet, START_LINE_PAINT, Sketch};
use fumen::{MOST_COMMENT, MOST_PAGES};
use history::{Edits, Pad, Splice};
use painting::Stroke;

#[derive(Clone, Debug)]
pub struct Drawing {
    pad: Pad,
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
        Self::of_sketch(Sketch::empty(rule_set))
    }

    pub fn of_sketch(sketch: Sketch) -> Self {
        Self::of_puzzle(Puzzle { sketch, aim: Aim::Free })
    }

    pub fn of_puzzle(Puzzle { sketch, aim }: Puzzle) -> Self {
        Self::of_pad(Pad { sheets: vec![Sheet::of(sketch).into()], current: 0, aim })
    }

    /// There must be at least one.
    fn of_sheets(sheets: impl IntoIterator<Item = Sheet>) -> Self {
        Self::of_pad(Pad { sheets: sheets.into_iter().map(Arc::new).collect(), current: 0, aim: Aim::Free })
    }

    fn of_pad(pad: Pad) -> Self {
        Self {
            pad,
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
            && self.aim() == Aim::Free
            && *self.page() == Sheet::of(Sketch::empty(self.rule_set()))
    }

    pub fn rule_set(&self) -> RuleSet {
        self.sketch().rule_set
    }

    /// It is refused if a cell would be lost. Where there is no Hold, the held piece leads the queue.
    pub fn set_rule_set(&mut self, rule_set: RuleSet) -> Result<(), EditFault> {
        if rule_set != self.rule_set() {
            let sheets = self.pages().zip(1..).map(|(sheet, page)| sheet.under(rule_set, page).map(Arc::new));
            let sheets = sheets.collect::<Result<_, _>>()?;
            self.replace(0..self.page_count(), sheets, self.page_index());
        }
        Ok(())
    }

    pub fn pages(&self) -> impl Iterator<Item = &Sheet> {
        self.pad.sheets.iter().map(Arc::as_ref)
    }

    pub fn page_count(&self) -> usize {
        self.pad.sheets.len()
    }

    /// From 0.
    pub fn page_index(&self) -> usize {
        self.pad.current
    }

    pub fn page(&self) -> &Sheet {
        &self.pad.sheets[self.pad.current]
    }

    /// Past the end is the last.
    pub fn turn_to(&mut self, index: usize) {
        self.pad.current = index.min(self.page_count() - 1);
        self.settle();
    }

    /// Adds what this page leaves after it, and turns to that.
    pub fn add_page(&mut self) -> Result<(), EditFault> {
        if self.page_count() >= MOST_PAGES {
            return Err(EditFault::TooManyPages);
        }
        let next = self.page_index() + 1;
        self.replace(next..next, vec![self.page().following().into()], next);
        Ok(())
    }

    /// The only page is made blank instead.
    pub fn remove_page(&mut self) {
        let index = self.page_index();
        match self.page_count() {
            1 => self.edit(|sheet| *sheet = Sheet::of(Sketch::empty(sheet.sketch.rule_set))),
            count => self.replace(index..index + 1, Vec::new(), index.min(count - 2)),
        }
    }

    pub fn set_comment(&mut self, comment: &str) -> Result<(), EditFault> {
        if comment.chars().nth(MOST_COMMENT).is_some() {
            return Err(EditFault::LongComment);
        }
        if comment != self.page().comment() {
            self.edit(|sheet| sheet.set_comment(comment));
        }
        Ok(())
    }

    pub fn aim(&self) -> Aim {
        self.pad.aim
    }

    pub fn set_aim(&mut self, aim: Aim) {
        if aim != self.aim() {
            self.splice(Splice { removed: 0..0, sheets: Vec::new(), current: self.page_index(), aim });
        }
    }

    /// This page's position, before its piece is placed.
    pub fn sketch(&self) -> &Sketch {
        &self.page().sketch
    }

    /// This page, to be played. Without a goal it needs no queue, since the seed's pieces follow.
    pub fn puzzle(&self) -> Result<Puzzle, EditFault> {
        let mut cleared = self.sketch().clone();
        cleared.remove_full_rows();
        let enters = |kind, facing| cleared.rules().enter(&cleared.board, kind, facing).is_some();
        let has_room = match (cleared.queue.first(), cleared.held) {
            (None, _) if self.aim() == Aim::Free => {
                pieces::any_first(cleared.rules()).all(|(a, b)| enters(a, b))
            }
            (Some(&first), _) | (None, Some(first)) => enters(first.kind, first.facing),
            (None, None) => return Err(EditFault::NoQueue),
        };
        has_room
            .then(|| Puzzle { sketch: self.sketch().clone(), aim: self.aim() })
            .ok_or(EditFault::SpawnBlocked)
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
        self.edits.undo(&mut self.pad);
        self.settle();
    }

    pub fn redo(&mut self) {
        self.edits.redo(&mut self.pad);
        self.settle();
    }

    /// Changes this page, as one step if anything changes.
    fn edit(&mut self, change: impl FnOnce(&mut Sheet)) {
        let (mut sheet, index) = (self.page().clone(), self.page_index());
        change(&mut sheet);
        if sheet != *self.page() {
            self.replace(index..index + 1, vec![sheet.into()], index);
        }
    }

    fn replace(&mut self, removed: std::ops::Range<usize>, sheets: Vec<Arc<Sheet>>, current: usize) {
        self.splice(Splice { removed, sheets, current, aim: self.aim() });
    }

    fn splice(&mut self, splice: Splice) {
        self.edits.make(splice, &mut self.pad);
        self.settle();
    }

    /// The page may be another now, of another size.
    fn settle(&mut self) {
        self.stroke = None;
        self.revision = self.revision.wrapping_add(1);
        self.move_cursor(0, 0);
    }
}
