//! From one drawing to another.

use super::{Editor, keeping, study};
use crate::editor::Drawing;
use crate::state::{AppState, guest};
use crate::text;
use profile::SavedDrawing;
use profile::store::Owner;

/// How far back Undo can go through the drawings.
const MOST_EARLIER: usize = 20;

/// As a new drawing on the list. `source` is the game that it was taken from.
pub fn open(state: &mut AppState, drawing: Drawing, source: Option<u32>, owner: Owner) {
    keeping::save(state);
    let saved = keeping::add(state, &drawing, source, owner);
    switch_to(state, drawing, saved);
}

/// The one that was open stays on the list, and Undo goes back to it.
pub fn switch_to(state: &mut AppState, drawing: Drawing, saved: SavedDrawing) {
    let Some(editor) = guest::find_mut::<Editor>(state) else { return };
    if editor.saved.id != saved.id && !editor.saved.text.is_empty() {
        editor.earlier.drain(..editor.earlier.len().saturating_sub(MOST_EARLIER - 1));
        editor.earlier.push((editor.drawing.clone(), editor.saved.clone()));
    }
    show(state, drawing, saved);
}

pub fn go_back_to_earlier(state: &mut AppState) {
    keeping::save(state);
    if let Some((drawing, saved)) = guest::find_mut::<Editor>(state).and_then(|editor| editor.earlier.pop()) {
        show(state, drawing, saved);
    }
}

fn show(state: &mut AppState, mut drawing: Drawing, saved: SavedDrawing) {
    keeping::note_open(state, saved.id);
    let Some(editor) = guest::find_mut::<Editor>(state) else { return };
    drawing.set_brush(editor.drawing.brush());
    (editor.drawing, editor.saved, editor.is_passing, editor.typing) = (drawing, saved, false, None);
    study::close(state);
    state.close_dialog();
    state.notices.withdraw(text::EDITOR_REFUSES);
}
