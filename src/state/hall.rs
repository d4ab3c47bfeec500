//! Finds out what a link is for, when it is not simply a replay or a challenge.

use super::opening::Source;
use super::venue::{self, Arrival, Door};
use super::{AppState, Request, editor, guest, learn, online, opened};
use replay::linked_in_fragment;

/// The code that reads links has come.
pub struct SortLink;

impl Request for SortLink {
    fn route(self, state: &mut AppState) {
        let Some(arrival) = guest::find_mut::<Arrival>(state).filter(|it| it.door == Door::Hall) else {
            return;
        };
        if let Some(door) = door_for(&arrival.link) {
            arrival.door = door;
            return;
        }
        let linked = linked_in_fragment(&arrival.link);
        if linked.is_ok() {
            venue::leave(state)
        } else {
            guest::turn_back(state)
        }
        opened::open_linked(state, linked, Source::Link);
    }
}

type IsForDoor = fn(&str) -> bool;

/// `text` is a fragment, or what was pasted or dropped.
pub(super) fn door_for(text: &str) -> Option<Door> {
    let doors: [(Door, IsForDoor); _] = [
        (Door::Online, online::is_for_online),
        (Door::Learn, learn::is_for_learn),
        (Door::Editor, editor::is_for_editor),
    ];
    doors.into_iter().find(|(_, is_for)| is_for(text)).map(|(door, _)| door)
}
