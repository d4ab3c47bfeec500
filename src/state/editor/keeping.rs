//! The drawing in storage. It is written only after a change, so a second tab that just looks undoes nothing.

use super::Editor;
use crate::editor::Drawing;
use crate::engine::RuleSet;
use crate::envelope::Fault;
use crate::round::PageTime;
use crate::state::{AppState, guest};
use crate::text;

/// A drawing of more pages is saved once the changes have stopped for [`LULL_MS`].
const MOST_PAGES_AT_ONCE: usize = 50;
const LULL_MS: PageTime = 500;

pub fn load(state: &mut AppState) -> Drawing {
    match state.store.drawing_text().map(|text| Drawing::parse(&text)) {
        Some(Ok(drawing)) => return drawing,
        Some(Err(Fault::Newer)) => state.notices.tell(text::NEWER_DRAWING),
        Some(Err(fault)) => {
            state.store.set_drawing_aside();
            state.notices.explain(text::BAD_DRAWING, fault);
        }
        None => {}
    }
    Drawing::new(RuleSet::Modern)
}

/// Before another takes its place. A blank one is not worth the room of the last.
pub fn keep_as_earlier(state: &mut AppState, next: &Drawing) {
    let Some(drawing) = guest::find_venue::<Editor>(state).map(|editor| &editor.drawing) else { return };
    let text = drawing.text();
    if text != Drawing::new(drawing.rule_set()).text() && text != next.text() {
        state.store.save_earlier_drawing(text);
    }
}

pub fn load_earlier(state: &mut AppState) -> Option<Drawing> {
    let parsed = Drawing::parse(&state.store.earlier_drawing_text()?);
    parsed.map_err(|fault| state.notices.explain(text::BAD_DRAWING, fault)).ok()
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
    let Some(editor) = guest::find_mut::<Editor>(state) else { return };
    if editor.saves_at.take().is_some() {
        let text = editor.drawing.text();
        state.store.save_drawing(text);
    }
}
