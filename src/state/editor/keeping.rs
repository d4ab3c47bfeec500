//! Which drawing is open, and its place in the list. It is written only after a change.

use super::Editor;
use crate::editor::Drawing;
use crate::state::{AppState, guest};
use crate::text;
use engine::RuleSet;
use profile::SavedDrawing;
use profile::store::{Bookmark, Owner};
use round::PageTime;

/// A drawing of more pages is saved once the changes have stopped for [`LULL_MS`].
const MOST_PAGES_AT_ONCE: usize = 50;
const LULL_MS: PageTime = 500;

/// The drawing that was open last, or else the newest, or else a blank one.
pub fn load_last(state: &mut AppState) -> (Drawing, SavedDrawing) {
    let saved = match state.store.bookmark(Bookmark::Drawing).and_then(|id| id.parse().ok()) {
        Some(id) => state.store.drawing(id),
        None => state.store.drawings().into_iter().next(),
    };
    saved
        .and_then(|saved| parse(state, saved))
        .unwrap_or_else(|| (Drawing::new(RuleSet::Modern), new_entry(state)))
}

pub fn parse(state: &mut AppState, saved: SavedDrawing) -> Option<(Drawing, SavedDrawing)> {
    let drawing = Drawing::parse(&saved.text).map_err(|fault| state.store.set_drawing_aside(saved.id, fault));
    Some((drawing.ok()?, saved))
}

/// It joins the list with its first change.
pub fn new_entry(state: &mut AppState) -> SavedDrawing {
    SavedDrawing { id: state.host.random(), ..SavedDrawing::default() }
}

/// Puts a drawing that has just been made or opened on the list, unless it is there already.
pub fn add(state: &mut AppState, drawing: &Drawing, source: Option<u32>, owner: Owner) -> SavedDrawing {
    let mut saved = SavedDrawing { source, ..new_entry(state) };
    if drawing.is_blank() {
        return saved;
    }
    saved.text = drawing.text();
    let mut listed = state.store.drawings().into_iter();
    listed.find(|it| it.text == saved.text && (it.source == source || source.is_none())).unwrap_or_else(
        || {
            state.store.save_drawing(&mut saved, owner, 0, state.host.unix_ms());
            saved
        },
    )
}

pub fn note_change(editor: &mut Editor, now: PageTime) {
    editor.saves_at = Some(now + if editor.drawing.page_count() > MOST_PAGES_AT_ONCE { LULL_MS } else { 0 });
}

pub fn save_if_due(state: &mut AppState) {
    let due = guest::find_venue::<Editor>(state).and_then(|editor| editor.saves_at);
    if due.is_some_and(|due| due <= state.now || !state.visit.focused) {
        save(state);
    }
}

pub fn save(state: &mut AppState) {
    let Some(editor) = guest::find_mut::<Editor>(state).filter(|it| it.saves_at.is_some()) else { return };
    editor.saves_at = None;
    let text = editor.drawing.text();
    if text != editor.saved.text && !(editor.saved.text.is_empty() && editor.drawing.is_blank()) {
        let saved = SavedDrawing { text, ..editor.saved.clone() };
        store(state, saved);
    }
}

/// Stores a change to the drawing that is open.
pub fn store(state: &mut AppState, mut saved: SavedDrawing) {
    let id = saved.id;
    state.store.save_drawing(&mut saved, Owner::Player, state.host.random(), state.host.unix_ms());
    if saved.id != id {
        state.notices.tell(text::DRAWING_WAS_COPIED);
    }
    note_open(state, saved.id);
    if let Some(editor) = guest::find_mut::<Editor>(state) {
        editor.saved = saved;
    }
}

/// So that a reload comes back to it.
pub fn note_open(state: &mut AppState, id: u32) {
    let id = Some(id.to_string());
    if state.store.bookmark(Bookmark::Drawing) != id {
        state.store.set_bookmark(Bookmark::Drawing, id);
    }
}
