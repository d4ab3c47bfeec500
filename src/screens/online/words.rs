//! Who is who in a room, and what holds it up, in words.

use netplay::{Stall, VoidCause};

use super::Online;
use super::connection::ConnectionError;
use crate::text::{self, Lang, Text};

pub(super) fn names(online: &Online, lang: Lang) -> [String; 2] {
    let nicknames = online.room.nicknames();
    [0_u8, 1].map(|board| match nicknames[usize::from(board)] {
        _ if board == 0 && !online.is_watching() => lang.say(text::YOU).into(),
        "" if !online.is_watching() => lang.say(text::YOUR_FRIEND).into(),
        "" => lang.count(text::PLAYER_NUMBER, board + 1),
        name if online.is_watching() && nicknames[0] == nicknames[1] => {
            [name, &(board + 1).to_string()].join(" ")
        }
        name => name.into(),
    })
}

/// What is wrong with this tab's own connection, if anything.
pub(super) fn of_connection(online: &Online) -> Option<Text> {
    Some(match online.connection.trouble {
        None if online.connection.is_up() => return None,
        None => text::CONNECTING,
        Some(ConnectionError::NoRelay) => text::NO_RELAY,
        Some(ConnectionError::Unreachable) => text::RECONNECTING,
        Some(ConnectionError::ForeignOrigin) => text::FOREIGN_ORIGIN,
        Some(ConnectionError::BadFrames) => text::BAD_FRAMES,
        Some(ConnectionError::TooFast) => text::SENT_TOO_FAST,
        Some(ConnectionError::RoomFull) => text::ROOM_FULL,
        Some(ConnectionError::AddressFull) => text::ADDRESS_FULL,
        Some(ConnectionError::RelayFull) => text::RELAY_FULL,
    })
}

/// What keeps the two from playing, if anything.
pub(super) fn of_stall(online: &Online, lang: Lang) -> Option<String> {
    if let Some(words) = of_connection(online) {
        return Some(lang.say(words).into());
    }
    let is_own = |board| board == 0 && !online.is_watching();
    let (words, board) = match online.room.stall()? {
        Stall::SocketDown => (text::CONNECTING, 0),
        Stall::Paused(board) | Stall::Hidden(board) if is_own(board) => (text::PAUSED, 0),
        Stall::Returning(board) if is_own(board) => (text::GETTING_IT_BACK, 0),
        Stall::Paused(board) => (text::HAS_PAUSED, board),
        Stall::Hidden(board) => (text::IS_AWAY, board),
        // Without its storage, a player's tab comes back from a reload as a watcher.
        Stall::Silent(board) if online.is_watching() => (text::IS_SILENT_TO_WATCHER, board),
        Stall::Silent(board) => (text::IS_SILENT, board),
        Stall::Returning(board) => (text::IS_RETURNING, board),
        Stall::Left(board) => (text::HAS_LEFT, board),
    };
    Some(lang.fill(words, &[&names(online, lang)[board]]))
}

pub(super) fn of_void(cause: VoidCause) -> Text {
    match cause {
        VoidCause::Abandoned => text::VOID_ABANDONED,
        VoidCause::Left => text::VOID_LEFT,
        VoidCause::TooLong => text::VOID_TOO_LONG,
        VoidCause::Junk => text::VOID_JUNK,
        VoidCause::OtherVersion => text::OTHER_VERSION,
        VoidCause::ImpossibleLog => text::VOID_IMPOSSIBLE,
        VoidCause::DigestDiffers => text::VOID_BOARDS_DIFFER,
    }
}
