//! Finds out what a link is for, when it is not simply a replay or a challenge.

use super::opening::Source;
use super::venue::{self, Arrival, Door};
use super::{AppState, Request, guest, opened};
use crate::replay::linked_in_fragment;

/// The code that reads links has come.
pub struct SortLink;

impl Request for SortLink {
    fn route(self, state: &mut AppState) {
        let Some((link, _)) = guest::awaited(state, Door::Hall) else { return };
        match (door_for(&link), guest::find_mut::<Arrival>(state)) {
            (Some(door), Some(arrival)) => arrival.door = door,
            _ => {
                venue::leave(state);
                opened::open_linked(state, linked_in_fragment(&link), Source::Link);
            }
        }
    }
}

/// `text` is a fragment, or what was pasted or dropped.
pub(super) fn door_for(text: &str) -> Option<Door> {
    let doors: [(Door, fn(&str) -> bool); 0] = [];
    doors.into_iter().find(|(_, is_for)| is_for(text)).map(|(door, _)| door)
}
