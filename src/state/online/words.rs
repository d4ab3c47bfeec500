//! Who is who in a room, and what holds it up, in words.

use super::OnlineVenue;
use super::dialler::LineTrouble;
use crate::state::{AppState, guest};
use crate::text::online::*;
use crate::text::{self, Lang, Text};
use netplay::{Stall, VoidCause, clean_nickname};

pub(super) fn stored_nickname(state: &AppState) -> String {
    state.settings().nickname()
}

pub(super) fn store_nickname(state: &mut AppState, typed: &str) {
    state.store.settings_mut().set_nickname(&clean_nickname(typed));
    state.store.save_settings();
}

pub fn own_nickname(state: &AppState) -> String {
    guest::find_venue::<OnlineVenue>(state).map(|it| it.room.nicknames()[0].into()).unwrap_or_default()
}

/// Whose the large board is, and whose the other. `None` unless a room is on the screen.
pub fn board_names(state: &AppState) -> Option<[String; 2]> {
    state.activity.venue().and(guest::find_venue(state)).map(|venue| names(venue, state.lang()))
}

pub(super) fn names(venue: &OnlineVenue, lang: Lang) -> [String; 2] {
    let nicknames = venue.room.nicknames();
    [0_u8, 1].map(|board| match nicknames[usize::from(board)] {
        _ if board == 0 && !venue.is_watching() => lang.say(text::YOU).into(),
        "" if !venue.is_watching() => lang.say(YOUR_FRIEND).into(),
        "" => lang.count(text::PLAYER_NUMBER, board + 1),
        name if venue.is_watching() && nicknames[0] == nicknames[1] => {
            [name, &(board + 1).to_string()].join(" ")
        }
        name => name.into(),
    })
}

/// What is wrong with this tab's own line, if anything.
pub(super) fn of_line(venue: &OnlineVenue) -> Option<Text> {
    Some(match venue.dialler.trouble {
        None if venue.dialler.is_up() => return None,
        None => CONNECTING,
        Some(LineTrouble::NoRelay) => NO_RELAY,
        Some(LineTrouble::Unreachable) => RECONNECTING,
        Some(LineTrouble::ForeignOrigin) => FOREIGN_ORIGIN,
        Some(LineTrouble::BadFrames) => BAD_FRAMES,
        Some(LineTrouble::TooFast) => SENT_TOO_FAST,
        Some(LineTrouble::RoomFull) => ROOM_FULL,
        Some(LineTrouble::AddressFull) => ADDRESS_FULL,
        Some(LineTrouble::RelayFull) => RELAY_FULL,
    })
}

/// What keeps the two from playing, if anything.
pub(super) fn of_stall(venue: &OnlineVenue, lang: Lang) -> Option<String> {
    if let Some(words) = of_line(venue) {
        return Some(lang.say(words).into());
    }
    let is_own = |board| board == 0 && !venue.is_watching();
    let (words, board) = match venue.room.stall()? {
        Stall::LineDown => (CONNECTING, 0),
        Stall::Paused(board) | Stall::Hidden(board) if is_own(board) => (text::PAUSED, 0),
        Stall::Returning(board) if is_own(board) => (GETTING_IT_BACK, 0),
        Stall::Paused(board) => (HAS_PAUSED, board),
        Stall::Hidden(board) => (IS_AWAY, board),
        // Without its storage, a player's tab comes back from a reload as a watcher.
        Stall::Silent(board) if venue.is_watching() => (IS_SILENT_TO_WATCHER, board),
        Stall::Silent(board) => (IS_SILENT, board),
        Stall::Returning(board) => (IS_RETURNING, board),
        Stall::Left(board) => (HAS_LEFT, board),
    };
    Some(lang.fill(words, &[&names(venue, lang)[board]]))
}

pub(super) fn of_void(cause: VoidCause) -> Text {
    match cause {
        VoidCause::Abandoned => VOID_ABANDONED,
        VoidCause::Left => VOID_LEFT,
        VoidCause::TooLong => VOID_TOO_LONG,
        VoidCause::Junk => VOID_JUNK,
        VoidCause::OtherVersion => OTHER_VERSION,
        VoidCause::ImpossibleLog => VOID_IMPOSSIBLE,
        VoidCause::DigestDiffers => VOID_BOARDS_DIFFER,
    }
}
