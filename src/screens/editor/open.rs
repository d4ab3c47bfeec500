//! The ways into the editor.

use encoding::typed::{folded, percent_decoded};
use engine::Position;
use profile::store::Owner;

use super::drawing::Drawing;
use super::stretch::{Stretch, WatchedReplay};
use super::{Editor, refuse, storage};
use crate::app::{Context, Screen, ScreenKind, Target};

pub const EDITOR_LINK: &str = "#editor";
pub const DRAWINGS_LINK: &str = "#drawings";
/// These two are for a replay's buttons: the moment on the screen, and the dialog for a stretch.
pub const MOMENT_LINK: &str = "#editor=moment";
pub const STRETCH_LINK: &str = "#editor=stretch";

const LONGEST_NAME: usize = 200;

/// `text` is a fragment, or what was pasted or dropped.
pub fn has_link(text: &str) -> bool {
    name_in(text).is_some() || fumen::is_in(text)
}

/// The editor's own fragment that ends `text`, however it is spelt.
fn name_in(text: &str) -> Option<&'static str> {
    let text =
        folded(&percent_decoded(&text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST_NAME))..]));
    let name = text[text.rfind('#')?..].trim_end_matches(['.', ',', '/', ')']);
    [EDITOR_LINK, DRAWINGS_LINK, MOMENT_LINK, STRETCH_LINK].into_iter().find(|&link| link == name)
}

pub fn open(link: &str, from: &dyn Screen, context: &mut Context) -> Target {
    let replay = WatchedReplay::of(from);
    if name_in(link) == Some(STRETCH_LINK)
        && let Some(replay) = replay
    {
        return Stretch::new(replay).into();
    }
    let is_imported = replay.is_none() && from.kind() == ScreenKind::Replay;
    let (drawing, saved) = storage::load_last(context);
    let mut editor = Editor::new(drawing, saved, replay);
    // An imported game has no run, but only the position that is on the screen. Its game's bag did not deal it.
    if let Some(round) = from.round().filter(|_| name_in(link) == Some(MOMENT_LINK) && is_imported) {
        editor.open_drawing(Drawing::of_position(Position::of(round.game())), None, Owner::Player, context);
        return editor.into();
    }
    editor.follow_link(link, context).then_some(editor).into()
}

impl Editor {
    /// Returns false for a fumen that cannot be read, which changes nothing.
    pub(super) fn follow_link(&mut self, link: &str, context: &mut Context) -> bool {
        match (name_in(link), &self.replay) {
            _ if fumen::is_in(link) => return self.open_fumen(link, context),
            (Some(DRAWINGS_LINK), _) => self.list_drawings(context),
            (Some(MOMENT_LINK), Some(replay)) => {
                let (drawing, source) = replay.moment();
                self.open_drawing(drawing, Some(source), Owner::Player, context);
            }
            _ => self.follow_bookmark(context),
        }
        true
    }

    pub(super) fn open_fumen(&mut self, text: &str, context: &mut Context) -> bool {
        let drawing = Drawing::of_fumen(text)
            .map_err(|error| refuse(crate::text::boards::why_unread(context.lang(), error), context));
        drawing.map(|drawing| self.open_drawing(drawing, None, Owner::Other, context)).is_ok()
    }
}
