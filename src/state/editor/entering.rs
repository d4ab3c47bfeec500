//! The ways into the editor, and out.

use std::any::Any;

use super::panel::{self, viewer_behind};
use super::switching::open;
use super::{Editor, keeping, list, refuse, study};
use crate::editor::Drawing;
use crate::state::venue;
use crate::state::{Activity, AppState, Dialog, Door, Request, guest};
use crate::text;
use encoding::typed::{folded, percent_decoded};
use profile::store::Owner;

pub const EDITOR_LINK: &str = "#editor";
pub const DRAWINGS_LINK: &str = "#drawings";
/// These two are for the viewer's buttons: the moment on the screen, and the dialog for a stretch.
pub const MOMENT_LINK: &str = "#editor=moment";
pub const STRETCH_LINK: &str = "#editor=stretch";
const LONGEST_NAME: usize = 200;

/// The editor's code has come.
pub struct EnterEditor;

pub fn is_for_editor(text: &str) -> bool {
    name_in(text).is_some() || fumen::is_in(text)
}

/// The editor's own fragment that ends `text`, however it is spelt.
fn name_in(text: &str) -> Option<&'static str> {
    let text =
        folded(&percent_decoded(&text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST_NAME))..]));
    let name = text[text.rfind('#')?..].trim_end_matches(['.', ',', '/', ')']);
    [EDITOR_LINK, DRAWINGS_LINK, MOMENT_LINK, STRETCH_LINK].into_iter().find(|&link| link == name)
}

impl Request for EnterEditor {
    fn route(self, state: &mut AppState) {
        let Some((link, _)) = guest::awaited(state, Door::Editor) else { return };
        let of_fumen = match fumen::is_in(&link).then(|| Drawing::of_fumen(&link)).transpose() {
            Ok(drawing) => drawing,
            Err(fault) => return turn_away(state, &link, text::why_unread(state.lang(), fault)),
        };
        let moment =
            viewer_behind(state).map(|it| (Drawing::of_game(it.round().game()), it.round().run().id));
        enter(state);
        match (of_fumen, name_in(&link), moment) {
            (Some(drawing), ..) => open(state, drawing, None, Owner::Other),
            (_, Some(DRAWINGS_LINK), _) => list::show(state),
            (_, Some(MOMENT_LINK), Some((drawing, id))) => open(state, drawing, Some(id), Owner::Player),
            (_, Some(STRETCH_LINK), Some(_)) => {
                panel::open_stretch(state);
                guest::find_mut::<Editor>(state).into_iter().for_each(|editor| editor.is_passing = true);
            }
            _ => {}
        }
    }
}

/// A tab has one drawing open, with one history, however many editors wait behind each other.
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
    let open = first_editor(&mut stay.behind).map(|earlier| (earlier.drawing.clone(), earlier.saved.clone()));
    let (drawing, saved) = open.unwrap_or_else(|| keeping::load_last(state));
    guest::enter(state, Box::new(Editor { link_before, ..Editor::new(drawing, saved) }));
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

pub fn step_back(state: &mut AppState) {
    if Editor::of(state).is_some_and(|editor| editor.study.is_some()) {
        study::close(state)
    } else {
        leave(state)
    }
}

pub fn leave(state: &mut AppState) {
    keeping::save(state);
    let Some(editor) = guest::find_mut::<Editor>(state) else { return };
    let (open, link_before) = ((editor.drawing.clone(), editor.saved.clone()), editor.link_before.take());
    state.notices.withdraw(text::EDITOR_REFUSES);
    guest::leave(state);
    if let Some(earlier) = first_editor(&mut state.activity) {
        (earlier.drawing, earlier.saved) = open;
    }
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
