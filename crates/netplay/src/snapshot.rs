//! A room as text, for the tab to keep across a reload: `bf2.o.CONTENT.CHECKSUM`.

use encoding::envelope::{self, Checksum, MAX_BYTES, ReadError};
use serde::{Deserialize, Serialize};

use super::{Invite, KeptOnlineRound, OnlineRound, PageLoad, Room, RoomSettings, Token, clean_nickname};

const VERSION: u32 = 2;
const KIND: &str = "o.";

#[derive(Serialize, Deserialize)]
struct KeptRoom {
    invite: Invite,
    token: Token,
    life: u64,
    nickname: String,
    is_paused: bool,
    room_settings: RoomSettings,
    round: KeptOnlineRound,
}

/// What a reload must not undo, though the other player may not have heard of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Milestone {
    edition: u64,
    is_under_way: bool,
    is_decided: bool,
    is_paused: bool,
    is_replaced: bool,
}

impl Room {
    /// An old one will do, since the rest is taken back from the other player.
    pub fn snapshot(&self) -> String {
        let mut round = match (&self.recovery, &self.round) {
            // Its moves may not be those that the copy went on from.
            _ if self.is_replaced => KeptOnlineRound::default(),
            (Some(found), _) => found.clone(),
            (None, round) => round.as_ref().map(OnlineRound::keep).unwrap_or_default(),
        };
        if self.seat().is_some() {
            round.void = self.round.as_ref().and_then(|round| round.void);
        }
        let Self { invite, token, life, is_paused, room_settings, .. } = *self;
        let kept = KeptRoom {
            invite,
            token,
            life,
            nickname: self.nickname.clone(),
            is_paused,
            room_settings,
            round,
        };
        let text = [&envelope::tag(VERSION), ".", KIND, &envelope::pack(&kept)].concat();
        [&text, ".", &Checksum::default().extended(&text).to_hex()].concat()
    }

    /// Whether to save a snapshot now, before sending: the room is new, or a round has begun or ended.
    pub fn take_save_due(&mut self) -> bool {
        let milestone = Some(Milestone {
            edition: self.room_settings.edition,
            is_under_way: self.is_under_way(),
            is_decided: self.recovery.is_none()
                && self.round.as_ref().is_some_and(|round| round.result.is_some()),
            is_paused: self.is_paused,
            is_replaced: self.is_replaced,
        });
        std::mem::replace(&mut self.saved, milestone) != milestone
    }

    pub fn restore(snapshot: &str, page_load: PageLoad) -> Result<Self, ReadError> {
        if snapshot.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let (_, rest) = envelope::read_tag(snapshot, '.', VERSION)?;
        let (content, checksum) =
            rest.strip_prefix(KIND).ok_or(ReadError::Foreign)?.split_once('.').ok_or(ReadError::Cut)?;
        if checksum != Checksum::default().extended(&snapshot[..snapshot.len() - checksum.len() - 1]).to_hex()
        {
            return Err(if checksum.len() < Checksum::DIGITS { ReadError::Cut } else { ReadError::Damaged });
        }
        let kept: KeptRoom = envelope::unpack(content).ok_or(ReadError::Damaged)?;
        // The date may have been set back.
        let unix_ms = page_load.unix_ms.max(kept.life.saturating_add(1));
        let mut room = Self::new(kept.invite, kept.token, PageLoad { unix_ms, ..page_load });
        (room.nickname, room.is_paused) = (clean_nickname(&kept.nickname), kept.is_paused);
        (room.room_settings, room.recovery) = (kept.room_settings, Some(kept.round));
        room.set_up_round();
        Ok(room)
    }
}
