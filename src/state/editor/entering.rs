//! The ways into the editor, and out.

use std::any::Any;

use super::panel::{self, viewer_behind};
use super::{Editor, keeping, refuse, study};
use crate::editor::Drawing;
use crate::fumen;
use crate::state::venue;
use crate::state::{Activity, AppState, Dialog, Door, Request, guest};
use crate::text;
use crate::typed::folded;

pub const EDITOR_LINK: &str = "#editor";
/// These two are for the viewer's buttons: the moment on the screen, and the dialog for a stretch.
pub const MOMENT_LINK: &str = "#editor=moment";
pub const STRETCH_LINK: &str = "#editor=stretch";

/// The editor's code has come.
pub struct EnterEditor;

pub fn is_for_editor(text: &str) -> bool {
    let names_it = |name: &str| {
        let mut names = [EDITOR_LINK, MOMENT_LINK, STRETCH_LINK].into_iter().map(|link| &link[1..]);
        name.len() < 64 && names.any(|own| own == folded(name).trim_end_matches(['.', ',', '/', ')']))
    };
    text.trim().rsplit_once('#').is_some_and(|(_, name)| names_it(name)) || fumen::find(text).is_some()
}

impl Request for EnterEditor {
    fn route(self, state: &mut AppState) {
        let Some((link, _)) = guest::awaited(state, Door::Editor) else { return };
        let opened = match fumen::find(&link).map(Drawing::of_fumen) {
            Some(Err(fault)) => return turn_away(state, &link, text::why_unread(state.lang(), fault)),
            Some(Ok(drawing)) => Some(drawing),
            None if link == MOMENT_LINK => viewer_behind(state).map(|it| Drawing::of_game(it.round().game())),
            None => None,
        };
        enter(state);
        if let Some(drawing) = opened {
            open(state, drawing);
        } else if link == STRETCH_LINK && viewer_behind(state).is_some() {
            panel::open_stretch(state);
            guest::find_mut::<Editor>(state).into_iter().for_each(|editor| editor.is_passing = true);
        }
    }
}

/// A tab has one drawing, with one history, however many editors wait behind each other.
fn enter(state: &mut AppState) {
    let Activity::Visiting(stay) = state.activity.under_viewer_mut() else { return };
    let mut link_before = None;
    match &mut stay.behind {
        Activity::Visiting(earlier) if earlier.venue.look().door == Door::Editor => {
            return venue::leave(state);
        }
        Activity::Watching(viewer, _) => {
            viewer.stop();
            link_before = state.address.link().filter(|link| !is_for_editor(link)).map(String::from);
        }
        _ => {}
    }
    let drawing = first_editor(&mut stay.behind).map(|earlier| earlier.drawing.clone());
    let editor = Editor::new(drawing.unwrap_or_else(|| keeping::load(state)));
    guest::enter(state, Box::new(Editor { link_before, ..editor }));
}

fn first_editor(activity: &mut Activity) -> Option<&mut Editor> {
    let Activity::Visiting(stay) = activity.under_viewer_mut() else { return None };
    (&mut *stay.venue as &mut dyn Any).downcast_mut().or_else(|| first_editor(&mut stay.behind))
}

/// A fumen that cannot be read changes nothing.
fn turn_away(state: &mut AppState, link: &str, why: String) {
    guest::turn_back(state);
    if state.address.link() == Some(link) {
        state.effects.extend(state.address.leave_link());
    }
    refuse(state, why);
}

/// As one step to undo.
pub fn open(state: &mut AppState, drawing: Drawing) {
    keeping::keep_as_earlier(state, &drawing);
    let now = state.now;
    let Some(editor) = guest::find_mut::<Editor>(state) else { return };
    editor.drawing.open(drawing);
    (editor.is_passing, editor.typing) = (false, None);
    keeping::note_change(editor, now);
    study::close(state);
    state.close_dialog();
    state.notices.withdraw(text::EDITOR_REFUSES);
}

pub fn step_back(state: &mut AppState) {
    if Editor::of(state).is_some_and(|editor| editor.study.is_some()) {
        study::close(state)
    } else {
        leave(state)
    }
}

pub fn leave(state: &mut AppState) {
    let Some(editor) = guest::find_mut::<Editor>(state) else { return };
    let (drawing, link_before) = (editor.drawing.clone(), editor.link_before.take());
    state.notices.withdraw(text::EDITOR_REFUSES);
    guest::leave(state);
    first_editor(&mut state.activity).into_iter().for_each(|earlier| earlier.drawing = drawing.clone());
    state.effects.extend(link_before.and_then(|link| state.address.show_link(&link)));
}

/// The dialog can be closed without a word to the editor.
pub fn follow_dialog(state: &mut AppState) {
    let is_open = matches!(state.dialog, Some(Dialog::Venue(_)));
    let is_on_screen = state.activity.venue().is_some();
    let Some(editor) = guest::find_mut::<Editor>(state).filter(|_| !is_open) else { return };
    (editor.panel, editor.typing) = (None, None);
    if editor.is_passing && is_on_screen {
        leave(state);
    }
}
