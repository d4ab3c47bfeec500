//! Asks the browser to keep its storage, and tells the player once if it will not promise to.

use profile::store::Bookmark;

use super::{AppState, Effect, ScreenKind, Status};
use crate::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reminder {
    /// The player has nothing to lose yet.
    #[default]
    Unasked,
    Due,
    Done,
}

impl AppState {
    /// After every request. It waits until no game is on, since a browser may ask the player.
    pub(super) fn remind(&mut self) {
        if !matches!(self.status(), Status::Ready | Status::Edit) {
            return self.context.notices.withdraw(text::MAY_BE_CLEARED);
        }
        // A notice over a board would be in the way, and one in a dialog would be taken for part of it.
        let has_room = matches!(self.stack.top().kind(), ScreenKind::Start | ScreenKind::Result);
        let store = &mut self.context.store;
        match self.reminder {
            Reminder::Unasked if store.has_something_to_lose() => {
                self.reminder = Reminder::Done;
                self.context.effect(Effect::KeepStorage);
            }
            Reminder::Due if has_room => {
                self.reminder = Reminder::Done;
                if store.bookmark(Bookmark::Reminded).is_none() && store.is_all_stored() {
                    store.set_bookmark(Bookmark::Reminded, Some("1".into()));
                    self.context.notices.tell(text::MAY_BE_CLEARED);
                }
            }
            _ => {}
        }
    }
}
