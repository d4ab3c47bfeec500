//! Which drawing is open, and its place in the list. It is written only after a change.

use engine::RuleSet;
use profile::SavedDrawing;
use profile::store::{Bookmark, Owner};
use round::PageTime;

use super::Editor;
use super::drawing::Drawing;
use crate::app::Context;
use crate::text;

/// A drawing of more pages is saved once the changes have stopped for [`LULL_MS`].
const MOST_PAGES_AT_ONCE: usize = 50;
const LULL_MS: PageTime = 500;
/// How far back Undo can go through the drawings.
const MOST_EARLIER: usize = 20;

/// The drawing that was open last, or else the newest, or else a blank one.
pub fn load_last(context: &mut Context) -> (Drawing, SavedDrawing) {
    let saved = match context.store.bookmark(Bookmark::Drawing).and_then(|id| id.parse().ok()) {
        Some(id) => context.store.drawing(id),
        None => context.store.drawings().into_iter().next(),
    };
    saved
        .and_then(|saved| parse(saved, context))
        .unwrap_or_else(|| (Drawing::new(RuleSet::Modern), new_entry(context)))
}

pub fn parse(saved: SavedDrawing, context: &mut Context) -> Option<(Drawing, SavedDrawing)> {
    let drawing =
        Drawing::parse(&saved.text).map_err(|error| context.store.set_drawing_aside(saved.id, error));
    Some((drawing.ok()?, saved))
}

/// It joins the list with its first change.
pub fn new_entry(context: &mut Context) -> SavedDrawing {
    SavedDrawing { id: context.host.random(), ..SavedDrawing::default() }
}

/// Puts a drawing that has just been made or opened on the list, unless it is there already. `source` is
/// the game that it was taken from.
pub fn add(drawing: &Drawing, source: Option<u32>, owner: Owner, context: &mut Context) -> SavedDrawing {
    let mut saved = SavedDrawing { source, ..new_entry(context) };
    if drawing.is_blank() {
        return saved;
    }
    saved.text = drawing.text();
    let mut listed = context.store.drawings().into_iter();
    listed.find(|it| it.text == saved.text && (it.source == source || source.is_none())).unwrap_or_else(
        || {
            context.store.save_drawing(&mut saved, owner, 0, context.host.unix_ms());
            saved
        },
    )
}

/// So that a reload comes back to it.
pub fn note_open(id: u32, context: &mut Context) {
    let id = Some(id.to_string());
    if context.store.bookmark(Bookmark::Drawing) != id {
        context.store.set_bookmark(Bookmark::Drawing, id);
    }
}

impl Editor {
    pub(super) fn note_change(&mut self, now: PageTime) {
        self.saves_at = Some(now + if self.drawing.page_count() > MOST_PAGES_AT_ONCE { LULL_MS } else { 0 });
    }

    pub(super) fn save_if_due(&mut self, context: &mut Context) {
        if self.saves_at.is_some_and(|due| due <= context.now || !context.visit.focused) {
            self.save(context);
        }
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        let Some(text) = self.saves_at.take().map(|_| self.drawing.text()) else { return };
        if text == self.saved.text || self.saved.text.is_empty() && self.drawing.is_blank() {
            return;
        }
        let id = self.saved.id;
        self.saved.text = text;
        context.store.save_drawing(
            &mut self.saved,
            Owner::Player,
            context.host.random(),
            context.host.unix_ms(),
        );
        if self.saved.id != id {
            context.notices.tell(text::DRAWING_WAS_COPIED);
        }
        note_open(self.saved.id, context);
    }

    /// As a new drawing on the list.
    pub(super) fn open_drawing(
        &mut self,
        drawing: Drawing,
        source: Option<u32>,
        owner: Owner,
        context: &mut Context,
    ) {
        self.save(context);
        let saved = add(&drawing, source, owner, context);
        self.switch_to(drawing, saved, context);
    }

    /// Goes to the drawing that was opened last, if that was done somewhere else.
    pub(super) fn follow_bookmark(&mut self, context: &mut Context) {
        self.save(context);
        let (drawing, saved) = load_last(context);
        if saved != self.saved && !saved.text.is_empty() {
            self.switch_to(drawing, saved, context);
        }
    }

    /// The one that was open stays on the list, and Undo goes back to it.
    pub(super) fn switch_to(&mut self, drawing: Drawing, saved: SavedDrawing, context: &mut Context) {
        if self.saved.id != saved.id && !self.saved.text.is_empty() {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER - 1));
            self.earlier.push((self.drawing.clone(), self.saved.clone()));
        }
        self.show(drawing, saved, context);
    }

    pub(super) fn go_back_to_earlier(&mut self, context: &mut Context) {
        self.save(context);
        if let Some((drawing, saved)) = self.earlier.pop() {
            self.show(drawing, saved, context);
        }
    }

    fn show(&mut self, mut drawing: Drawing, saved: SavedDrawing, context: &mut Context) {
        note_open(saved.id, context);
        drawing.set_brush(self.drawing.brush());
        (self.drawing, self.saved, self.typing, self.panel, self.study) = (drawing, saved, None, None, None);
        context.notices.withdraw(text::EDITOR_REFUSES);
    }
}
