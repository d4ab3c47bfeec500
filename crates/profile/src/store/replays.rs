//! The replays of the results, each under a key of its own.

use encoding::envelope::ReadError;
use replay::{Marks, Run};

use super::area::{Owner, StorageArea};
use super::names::{REPLAY, numbered};
use crate::Records;

impl Owner {
    pub fn of(marks: Marks) -> Self {
        if marks.contains(Marks::RECEIVED) { Owner::Other } else { Owner::Player }
    }
}

pub fn has(area: &StorageArea, id: u32) -> bool {
    area.has(&numbered(REPLAY, id))
}

pub fn load(area: &StorageArea, id: u32) -> Option<Result<Run, ReadError>> {
    area.get(&numbered(REPLAY, id)).map(|text| Run::decode(&text))
}

/// Only a replay that the records name is kept.
pub fn save(area: &mut StorageArea, id: u32, text: String) {
    if let Some(&(_, owner)) = area.replays.iter().find(|(other, _)| *other == id) {
        area.set(&numbered(REPLAY, id), text, owner);
    }
}

/// Lists the replays of `records`, and removes those that are no longer among them.
pub fn follow(area: &mut StorageArea, records: &Records) {
    let kept = records.with_replays();
    area.ordinary_replays = kept.iter().take_while(|entry| !records.is_in_top(entry)).count();
    let kept = kept.iter().map(|entry| (entry.id, Owner::of(entry.marks))).collect();
    for (id, _) in std::mem::replace(&mut area.replays, kept) {
        if area.replays.iter().all(|(other, _)| *other != id) {
            area.remove(&numbered(REPLAY, id));
        }
    }
}
