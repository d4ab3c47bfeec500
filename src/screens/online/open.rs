//! The way into a room: a new one, an invitation, or the one that this tab was in before a reload.

use encoding::envelope::ReadError;
use engine::Mode;
use netplay::{Invite, MatchSettings, PageLoad, Room, RoomEvent};

use super::{Connection, Online};
use crate::app::checking::Source;
use crate::app::{Context, Target};

/// The link that opens a new room.
const NEW_ROOM: &str = "#online";

/// `text` is a fragment, or what was pasted or dropped.
pub fn has_link(text: &str) -> bool {
    text.eq_ignore_ascii_case(NEW_ROOM) || matches!(Invite::find(text), Ok(_) | Err(ReadError::Cut))
}

pub fn open(link: &str, context: &mut Context) -> Target {
    let invite = match Invite::find(link) {
        Err(ReadError::Cut) => return Source::Link.refuse(ReadError::Cut, context),
        found => found.ok(),
    };
    let page_load = page_load(context);
    let kept = context.host.room_snapshot().and_then(|snapshot| Room::restore(&snapshot, page_load).ok());
    let room = kept.filter(|room| Some(room.invite()) == invite).unwrap_or_else(|| {
        let mut room = invite.map_or_else(|| new_room(page_load, context), |it| Room::join(it, page_load));
        room.handle(context.now, RoomEvent::Nickname(&context.settings().nickname()));
        room
    });
    // The address bar then holds the invitation alone.
    if context.address.is_for_versus() {
        let setup = context.settings().setup(Mode::Versus, 0);
        context.address.follow(&setup).into_iter().for_each(|effect| context.effect(effect));
    }
    let connection = Connection::new(context.has_relay == Some(true), context.now);
    Online::new(room, connection, context.settings().rule_set, context.now).into()
}

pub(super) fn page_load(context: &mut Context) -> PageLoad {
    let random = u64::from(context.host.random()) << 32 | u64::from(context.host.random());
    PageLoad { now: context.now, unix_ms: context.host.unix_ms(), random }
}

fn new_room(page_load: PageLoad, context: &mut Context) -> Room {
    let id = (0..4).fold(0, |id: u128, _| id << 32 | u128::from(context.host.random()));
    let match_settings =
        MatchSettings { rule_set: context.settings().rule_set, first_to: context.settings().first_to };
    Room::host(Invite::new(id.to_be_bytes()), match_settings, page_load)
}
