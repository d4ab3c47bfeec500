//! Asks the browser to keep its storage, and tells the player once if it will not promise to.

use super::{AppState, Effect, Status};
use crate::text;
use profile::store::Bookmark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reminder {
    /// The player has nothing to lose yet.
    #[default]
    Unasked,
    Due,
    Done,
}

/// After every request. It waits until no game is on, since a browser may ask the player.
pub fn follow(state: &mut AppState) {
    if !matches!(state.status(), Status::Ready | Status::Edit) {
        return state.notices.withdraw(text::MAY_BE_CLEARED);
    }
    match state.reminder {
        Reminder::Unasked if state.store.has_something_to_lose() => {
            state.reminder = Reminder::Done;
            state.effects.push(Effect::KeepStorage);
        }
        // A notice over a board would be in the way, and one in a dialog would be taken for part of it.
        Reminder::Due if state.dialog.is_none() && state.activity.venue().is_none() => {
            state.reminder = Reminder::Done;
            if state.store.bookmark(Bookmark::Reminded).is_none() && state.store.is_all_stored() {
                state.store.set_bookmark(Bookmark::Reminded, Some("1".into()));
                state.notices.tell(text::MAY_BE_CLEARED);
            }
        }
        _ => {}
    }
}
