//! The way into a room: a new one, an invitation, or the one that this tab was in before a reload.

use std::any::Any;

use super::{Dialler, NEW_ROOM, OnlineVenue, words};
use crate::state::{Activity, AppState, Door, Request, guest, venue};
use crate::text;
use encoding::envelope::Fault;
use engine::Mode;
use netplay::{Invite, PageLoad, Room, RoomEvent, Terms};

/// `text` is a fragment, or what was pasted or dropped.
pub fn is_for_online(text: &str) -> bool {
    text.eq_ignore_ascii_case(NEW_ROOM) || matches!(Invite::find(text), Ok(_) | Err(Fault::Cut))
}

/// The code of online play has come.
pub struct EnterRoom {
    /// The tab's last snapshot, of any room.
    pub kept: Option<String>,
    pub is_hidden: bool,
}

impl Request for EnterRoom {
    fn route(self, state: &mut AppState) {
        let Some((link, is_eager)) = guest::awaited(state, Door::Online) else { return };
        let invite = match Invite::find(&link) {
            Err(Fault::Cut) => {
                guest::turn_back(state);
                state.effects.extend(state.address.leave_link());
                return state.notices.explain(text::BAD_LINK, Fault::Cut);
            }
            found => found.ok(),
        };
        if invite.is_some() && invite == invite_behind(state) {
            return venue::leave(state);
        }
        let page_load = page_load(state);
        let kept = self.kept.and_then(|snapshot| Room::restore(&snapshot, page_load).ok());
        let room = kept.filter(|room| Some(room.invite()) == invite).unwrap_or_else(|| {
            let mut room = invite.map_or_else(|| new_room(state, page_load), |it| Room::join(it, page_load));
            room.handle(state.now, RoomEvent::Nickname(&words::stored_nickname(state)));
            room
        });
        let dialler = Dialler::new(state.versus.has_relay == Some(true), state.now);
        let venue = OnlineVenue::new(room, dialler, state.settings().rule_set, state.now);
        guest::enter(
            state,
            Box::new(OnlineVenue { wants_to_play: is_eager, is_hidden: self.is_hidden, ..venue }),
        );
        // The address bar then holds the invitation alone.
        if state.address.is_for_versus() {
            let setup = state.settings().setup(Mode::Versus, 0);
            state.effects.extend(state.address.follow(&setup));
        }
    }
}

pub(super) fn page_load(state: &mut AppState) -> PageLoad {
    let random = u64::from(state.host.random()) << 32 | u64::from(state.host.random());
    PageLoad { now: state.now, unix_ms: state.host.unix_ms(), random }
}

fn new_room(state: &mut AppState, page_load: PageLoad) -> Room {
    let id = (0..4).fold(0, |id: u128, _| id << 32 | u128::from(state.host.random()));
    let terms = Terms { rule_set: state.settings().rule_set, first_to: state.settings().first_to };
    Room::host(Invite::new(id.to_be_bytes()), terms, page_load)
}

/// Of the room that the player was in when this link came.
fn invite_behind(state: &AppState) -> Option<Invite> {
    let Activity::Visiting(stay) = state.activity.under_viewer() else { return None };
    Some((stay.behind.under_viewer().venue()? as &dyn Any).downcast_ref::<OnlineVenue>()?.room.invite())
}
