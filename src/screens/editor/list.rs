//! The list of drawings.

use profile::SavedDrawing;
use profile::store::Owner;

use super::drawing::Drawing;
use super::{Editor, EditorPanel, storage};
use crate::app::Context;
use crate::widgets::Picture;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedDrawing {
    pub id: u32,
    pub name: String,
    /// Of its last change. `None` for one from a release that kept no date.
    pub when: Option<u64>,
    pub pages: usize,
    /// Of the page that was open.
    pub picture: Picture,
    pub is_open: bool,
}

impl Editor {
    pub(super) fn list_drawings(&mut self, context: &mut Context) {
        self.save(context);
        let listed = |(drawing, saved): (Drawing, SavedDrawing)| ListedDrawing {
            id: saved.id,
            name: saved.name,
            when: Some(saved.when).filter(|&when| when > SavedDrawing::UNDATED),
            pages: drawing.page_count(),
            picture: Picture::of_drawn(drawing.position(), drawing.page().piece_cells(), None),
            is_open: saved.id == self.saved.id,
        };
        let drawings = context
            .store
            .drawings()
            .into_iter()
            .filter_map(|it| storage::parse(it, context))
            .map(listed)
            .collect();
        self.open_panel(EditorPanel::Drawings(drawings));
    }

    pub(super) fn open_listed(&mut self, id: u32, context: &mut Context) {
        match context.store.drawing(id).and_then(|saved| storage::parse(saved, context)) {
            // It keeps its steps to undo.
            Some((_, saved)) if self.saved == saved => self.panel = None,
            Some((drawing, saved)) => self.switch_to(drawing, saved, context),
            // Another tab has deleted it.
            None => self.list_drawings(context),
        }
    }

    /// The list keeps its order meanwhile, so that the field stays under the player's fingers.
    pub(super) fn rename(&mut self, id: u32, name: String, context: &mut Context) {
        let Some(before) = context.store.drawing(id) else { return };
        let mut saved = SavedDrawing { name: name.clone(), ..before.clone() };
        context.store.save_drawing(&mut saved, Owner::Player, id, context.host.unix_ms());
        for own in
            self.earlier.iter_mut().map(|it| &mut it.1).chain([&mut self.saved]).filter(|it| **it == before)
        {
            own.clone_from(&saved);
        }
        if let Some(EditorPanel::Drawings(drawings)) = &mut self.panel {
            drawings.iter_mut().filter(|it| it.id == id).for_each(|it| it.name.clone_from(&name));
        }
    }

    pub(super) fn delete(&mut self, id: u32, context: &mut Context) {
        context.store.delete_drawing(id, context.host.unix_ms());
        self.earlier.retain(|(_, saved)| saved.id != id);
        if self.saved.id == id {
            (self.drawing, self.saved) = (Drawing::new(self.drawing.rule_set()), storage::new_entry(context));
        }
        if let Some(EditorPanel::Drawings(drawings)) = &mut self.panel {
            drawings.retain(|drawing| drawing.id != id);
        }
    }
}
