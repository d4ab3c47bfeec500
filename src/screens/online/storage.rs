//! The seats that this browser has in rooms. They hold secrets and change ten times a second, so they are no
//! part of the profile: they are never exported, and other tabs do not reread the profile for them.

use netplay::{PageLoad, Room, RoomCode};
use round::PageTime;

use crate::app::{Context, Effect, SocketOrder};

/// Followed by a room's code, a dot and a slot.
const SEAT: &str = "brickfall-room.";
/// The codes of the rooms that have seats here, the latest first.
const RECENT: &str = "brickfall-rooms";
/// The other players' logs in the last round that any tab was in.
const LOGS: &str = "brickfall-room-logs";
const MOST_ROOMS: usize = 30;
const LOGS_MS: PageTime = 5000;

pub(super) struct SeatStorage {
    code: RoomCode,
    /// Several people may play in one room from the tabs of one browser. Each has a slot, from 0.
    pub slot: u32,
    /// Everything is saved at the next chance.
    pub is_due: bool,
    pub has_failed: bool,
    logs_at: Option<PageTime>,
}

impl SeatStorage {
    /// That of the slot which this tab had before a reload, or else of the first.
    pub fn of_tab(code: RoomCode, context: &Context) -> Self {
        let slot =
            context.host.tab_seat().and_then(|seat| seat.strip_prefix(&format!("{code}."))?.parse().ok());
        Self::new(code, slot.unwrap_or(0))
    }

    pub fn new(code: RoomCode, slot: u32) -> Self {
        Self { code, slot, is_due: true, has_failed: false, logs_at: None }
    }

    /// `None` if the slot is empty, and an error if what it holds cannot be read.
    pub fn load(&self, page_load: PageLoad, context: &mut Context) -> Option<Result<Room, ()>> {
        let storage = context.store.storage();
        let room = Room::restore(&storage.get(&self.key())?, storage.get(LOGS).as_deref(), page_load);
        Some(room.ok().filter(|room| room.code() == self.code).ok_or(()))
    }

    /// In a round, the seat is saved only when the others are about to hear of it, so that a key costs nothing.
    pub fn save(&mut self, room: &mut Room, is_sending: bool, context: &mut Context) {
        let are_logs_due =
            self.is_due || room.is_under_way() && self.logs_at.is_none_or(|at| context.now >= at);
        let is_seat_due = is_sending || are_logs_due || !room.is_under_way();
        let Some(snapshot) = is_seat_due.then(|| room.take_snapshot()).flatten() else { return };
        if self.logs_at.is_none() {
            self.note_visit(context);
        }
        let storage = context.store.storage();
        // The others' logs can be asked for again, so they give way.
        self.has_failed = !storage.set(&self.key(), &snapshot) && {
            storage.remove(LOGS);
            !storage.set(&self.key(), &snapshot)
        };
        if are_logs_due {
            (self.is_due, self.logs_at) = (false, Some(context.now + LOGS_MS));
            room.saved_logs().into_iter().for_each(|logs| _ = storage.set(LOGS, &logs));
        }
    }

    fn name(&self) -> String {
        format!("{}.{}", self.code, self.slot)
    }

    fn key(&self) -> String {
        [SEAT, &self.name()].concat()
    }

    /// Notes the seat for a reload of this tab, and forgets the rooms that were visited longest ago.
    fn note_visit(&self, context: &mut Context) {
        context.effect(Effect::Socket(SocketOrder::NoteSeat(self.name())));
        let (storage, code) = (context.store.storage(), self.code.to_string());
        let earlier = storage.get(RECENT).unwrap_or_default();
        let others = earlier.split_whitespace().filter(|&other| other != code);
        let mut recent: Vec<_> = [code.as_str()].into_iter().chain(others).collect();
        for forgotten in recent.split_off(recent.len().min(MOST_ROOMS)) {
            let start = [SEAT, forgotten].concat();
            storage.keys().iter().filter(|key| key.starts_with(&start)).for_each(|key| storage.remove(key));
        }
        storage.set(RECENT, &recent.join(" "));
    }
}
