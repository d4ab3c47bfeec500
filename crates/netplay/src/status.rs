//! What the screen should say.

use round::PageTime;

use super::succession::LISTEN_MS;
use super::{MOST_MEMBERS, Presence, Role, Room, RunState, Stop};

/// Every member speaks once a second.
const OTHER_VERSION_MS: PageTime = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomStatus {
    /// The relay has not answered yet, or the host has not admitted this member.
    Connecting,
    /// The code is sound, and nobody is in its room.
    Empty,
    /// The room's pages are of another release than this one.
    OtherVersion,
    Locked,
    Full,
    Removed,
    /// Another tab is this member.
    OpenElsewhere,
    Left,
    /// Before a round, or after one.
    Lobby,
    Countdown {
        seconds: u64,
    },
    Playing,
    Stopped(Stop),
    /// The player has played to the end of a battle, and the host has yet to say how it came out.
    Deciding,
    /// Others are playing a round that this member is out of, or was never in.
    Watching,
}

impl Room {
    pub fn status(&self) -> RoomStatus {
        let is_other_version = self.other_version_at.is_some_and(|at| self.now - at < OTHER_VERSION_MS);
        match (&self.state, self.own_member()) {
            _ if self.is_open_elsewhere => RoomStatus::OpenElsewhere,
            _ if self.wishes.presence == Presence::Left => RoomStatus::Left,
            _ if self.knock.is_some() || self.line.echoes == 0 => RoomStatus::Connecting,
            _ if is_other_version
                && self.present_peers().all(|(_, it)| it.edition.is_none())
                && !self.code.is_founder(self.stamp) =>
            {
                RoomStatus::OtherVersion
            }
            (None, _) if self.line.time() >= LISTEN_MS && self.asks.is_none() => RoomStatus::Empty,
            (Some(state), None) if state.is_locked => RoomStatus::Locked,
            (Some(state), None) if state.members.len() >= MOST_MEMBERS => RoomStatus::Full,
            (_, None) => RoomStatus::Connecting,
            (_, Some(member)) if member.role == Role::Removed => RoomStatus::Removed,
            // What it decided as it left may have reached nobody.
            (_, Some(member)) if member.has_left => RoomStatus::Connecting,
            _ if !self.is_under_way() => RoomStatus::Lobby,
            _ => self.status_in_round(),
        }
    }

    fn status_in_round(&self) -> RoomStatus {
        let is_duel = self.round_state().is_some_and(|round| round.is_duel());
        match (self.stop(), self.countdown_ms()) {
            _ if self.own_player().is_none() || !is_duel && !self.is_in_play() => RoomStatus::Watching,
            (Some(stop), _) => RoomStatus::Stopped(stop),
            (_, Some(ms)) => RoomStatus::Countdown { seconds: ms.div_ceil(1000) },
            _ if self.run_state == RunState::Running => RoomStatus::Playing,
            _ => RoomStatus::Deciding,
        }
    }
}
