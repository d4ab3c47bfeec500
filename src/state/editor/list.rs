//! The list of drawings.

use super::panel::{self, EditorPanel, ListedDrawing};
use super::{Editor, keeping, switching};
use crate::display::Picture;
use crate::editor::Drawing;
use crate::state::{AppState, guest};
use profile::SavedDrawing;
use profile::store::Owner;

pub fn show(state: &mut AppState) {
    keeping::save(state);
    let open = Editor::of(state).map(|editor| editor.saved.id);
    let listed = |(drawing, saved): (Drawing, SavedDrawing)| ListedDrawing {
        id: saved.id,
        name: saved.name,
        when: Some(saved.when).filter(|&when| when > SavedDrawing::UNDATED),
        pages: drawing.page_count(),
        picture: Picture::of_drawn(drawing.sketch(), drawing.page().piece_cells(), None),
        is_open: Some(saved.id) == open,
    };
    let drawings =
        state.store.drawings().into_iter().filter_map(|it| keeping::parse(state, it)).map(listed).collect();
    panel::open(state, EditorPanel::Drawings(drawings));
}

pub fn open(state: &mut AppState, id: u32) {
    match state.store.drawing(id).and_then(|saved| keeping::parse(state, saved)) {
        // It keeps its steps to undo.
        Some((_, saved)) if Editor::of(state).is_some_and(|editor| editor.saved == saved) => {
            state.close_dialog()
        }
        Some((drawing, saved)) => switching::switch_to(state, drawing, saved),
        // Another tab has deleted it.
        None => show(state),
    }
}

/// The list keeps its order meanwhile, so that the field stays under the player's fingers.
pub fn rename(state: &mut AppState, id: u32, name: String) {
    let Some(before) = state.store.drawing(id) else { return };
    let mut saved = SavedDrawing { name: name.clone(), ..before.clone() };
    state.store.save_drawing(&mut saved, Owner::Player, id, state.host.unix_ms());
    let Some(editor) = guest::find_mut::<Editor>(state) else { return };
    for own in
        editor.earlier.iter_mut().map(|it| &mut it.1).chain([&mut editor.saved]).filter(|it| **it == before)
    {
        own.clone_from(&saved);
    }
    if let Some(EditorPanel::Drawings(drawings)) = &mut editor.panel {
        drawings.iter_mut().filter(|it| it.id == id).for_each(|it| it.name.clone_from(&name));
    }
}

pub fn delete(state: &mut AppState, id: u32) {
    state.store.delete_drawing(id, state.host.unix_ms());
    let blank = keeping::new_entry(state);
    let Some(editor) = guest::find_mut::<Editor>(state) else { return };
    editor.earlier.retain(|(_, saved)| saved.id != id);
    if editor.saved.id == id {
        (editor.drawing, editor.saved) = (Drawing::new(editor.drawing.rule_set()), blank);
    }
    if let Some(EditorPanel::Drawings(drawings)) = &mut editor.panel {
        drawings.retain(|drawing| drawing.id != id);
    }
}
