//! A member as text, for the browser to keep: `bf3.o.CONTENT.CHECKSUM`.
//!
//! The snapshot is saved before each frame is sent, so nobody ever holds more of a player's log than the
//! player does. The others' logs are larger and can be asked for again, so they are saved apart, and less often.

use std::collections::BTreeMap;

use encoding::envelope::{self, Checksum, MAX_BYTES, ReadError};
use engine::Ms;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::succession::ABSENT_MS;
use super::{
    Duty, Edition, PageLoad, Request, Room, RoomCode, RoomState, Secret, Slice, Stamp, clean_nickname,
};

const VERSION: u32 = 3;
const KIND: &str = "o.";
/// How exactly a snapshot knows when its page last heard from the relay.
const DATE_STEP_MS: u64 = 2000;

#[derive(Serialize, Deserialize)]
struct Snapshot {
    code: RoomCode,
    secret: Secret,
    life: u32,
    /// The date until which the state is known to have been the latest.
    current_at: Option<u64>,
    state: Option<RoomState>,
    nicknames: BTreeMap<Stamp, String>,
    log: Option<Slice>,
    is_paused: bool,
    has_given_up: bool,
}

/// A snapshot is due when any of this has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Milestone {
    edition: Option<Edition>,
    current_at: Option<u64>,
    held: Option<(u32, Ms)>,
    wishes: super::Wishes,
}

impl Room {
    /// A snapshot, if the last one is out of date. A tab that is not this member has none.
    pub fn take_snapshot(&mut self) -> Option<String> {
        let own = self.round.as_ref().and_then(|round| Some((round, round.own?)));
        let date = self.page_load.unix_ms + self.line.echo_at.saturating_sub(self.page_load.now);
        let current_at =
            (self.duty != Duty::Behind && !self.is_out_of_touch).then_some(date - date % DATE_STEP_MS);
        let held = own.map(|(round, own)| round.held(own));
        let milestone = Some(Milestone { edition: self.edition(), current_at, held, wishes: self.wishes });
        if self.knock.is_some()
            || self.is_open_elsewhere
            || std::mem::replace(&mut self.saved, milestone) == milestone
        {
            return None;
        }
        Some(seal(&Snapshot {
            code: self.code,
            secret: self.secret,
            life: self.life,
            // The others take over at once from a host who leaves.
            current_at: current_at.filter(|_| !self.is_gone()),
            state: self.state.clone(),
            nicknames: self.nicknames.clone(),
            log: own.map(|(round, own)| round.slice(own, 0, usize::MAX)),
            is_paused: self.is_paused,
            has_given_up: matches!(self.wishes.request, Some((_, Request::GiveUp))),
        }))
    }

    /// The other players' logs.
    pub fn saved_logs(&self) -> Option<String> {
        let (round, seed) = (self.round.as_ref().filter(|_| self.knock.is_none())?, self.round_state()?.seed);
        let logs: Vec<_> =
            (0..round.ledgers.len()).map(|player| round.slice(player, 0, usize::MAX)).collect();
        Some(seal(&(seed, logs)))
    }

    /// `logs` may be missing, or of another round.
    pub fn restore(snapshot: &str, logs: Option<&str>, page_load: PageLoad) -> Result<Self, ReadError> {
        let saved: Snapshot = open(snapshot)?;
        let mut room = Self::join(saved.code, saved.secret, page_load);
        // The date may have been set back.
        room.life = room.life.max(saved.life.saturating_add(1));
        room.nicknames =
            saved.nicknames.into_iter().map(|(stamp, name)| (stamp, clean_nickname(&name))).collect();
        let Some(state) = saved.state else { return Ok(room) };
        room.adopt(Some(state).filter(|state| state.is_sound(room.code)).ok_or(ReadError::Damaged)?);
        if saved.current_at.is_some_and(|at| (at..at + ABSENT_MS).contains(&page_load.unix_ms)) {
            (room.duty, room.is_out_of_touch) = (Duty::Member, false);
        }
        let (Some(seed), Some(round)) = (room.round_state().map(|it| it.seed), &mut room.round) else {
            return Ok(room);
        };
        let logs = logs.and_then(|logs| open::<(u32, Vec<Slice>)>(logs).ok()).filter(|logs| logs.0 == seed);
        for player in 0..round.ledgers.len() {
            let log = if round.own == Some(player) {
                saved.log.as_ref()
            } else {
                logs.as_ref().and_then(|it| it.1.get(player))
            };
            log.into_iter().for_each(|log| round.take_slice(player, log, Ms::MAX));
        }
        (room.is_paused, room.wishes.request) =
            (saved.is_paused, saved.has_given_up.then_some((seed, Request::GiveUp)));
        if room.is_in_play() {
            room.release_keys();
        }
        // What happened before a reload makes no sound.
        room.take_events();
        Ok(room)
    }
}

fn seal(value: &impl Serialize) -> String {
    let text = [&envelope::tag(VERSION), ".", KIND, &envelope::pack(value)].concat();
    [&text, ".", &Checksum::default().extended(&text).to_hex()].concat()
}

fn open<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let (_, rest) = envelope::read_tag(text, '.', VERSION)?;
    let (content, checksum) =
        rest.strip_prefix(KIND).ok_or(ReadError::Foreign)?.split_once('.').ok_or(ReadError::Cut)?;
    if checksum != Checksum::default().extended(&text[..text.len() - checksum.len() - 1]).to_hex() {
        return Err(if checksum.len() < Checksum::DIGITS { ReadError::Cut } else { ReadError::Damaged });
    }
    envelope::unpack(content).ok_or(ReadError::Damaged)
}
