//! Frames that go out: what they hold, and when.

use round::PageTime;

use super::{OnlineRound, Presence, Room, RoomReport, RunState, Slice, VoidCause};

const RUNNING_MS: PageTime = 100;
const STOPPED_MS: PageTime = 250;
/// For a host alone, a watcher who lacks nothing, and the nickname.
const IDLE_MS: PageTime = 1000;
/// Watchers get what they have missed this often, so that they cannot crowd out the game.
const CATCH_UP_MS: PageTime = 500;
/// Each frame earns a wait at this rate. With the longest frame on top, a second stays under 2,000 bytes.
const BYTES_A_SECOND: PageTime = 1400;
const MOST_LOG_BYTES: usize = 320;

#[derive(Debug, Default)]
pub(super) struct Outbox {
    serial: u32,
    sent_at: PageTime,
    free_at: PageTime,
    nickname_at: PageTime,
    catch_up_at: PageTime,
    told: Option<UrgentState>,
    /// The offset from which a watcher lacks the player's log.
    pub wanted: Option<u32>,
}

/// A change in any of these is sent without waiting for the beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct UrgentState {
    edition: u64,
    to_life: u64,
    presence: Presence,
    is_ready: bool,
    is_recovering: bool,
    void: Option<VoidCause>,
    attacks: usize,
    has_ended: bool,
    is_under_way: bool,
}

impl Room {
    /// The frame to send now, if one is due.
    pub fn take_frame(&mut self) -> Option<Vec<u8>> {
        let now = self.next_report_at().filter(|&at| at <= self.now).map(|_| self.now)?;
        let told @ UrgentState { to_life, presence, is_ready, is_recovering, void, .. } = self.urgent_state();
        let is_nickname_due = self.seat().is_some() && now >= self.outbox.nickname_at;
        let wanted = self.outbox.wanted.take_if(|_| now >= self.outbox.catch_up_at);
        let report = RoomReport {
            life: self.life,
            serial: self.outbox.serial,
            to_life,
            room_settings: self.room_settings,
            presence,
            is_ready,
            is_recovering,
            void,
            held: self.round.as_ref().map(OnlineRound::held).unwrap_or_default(),
            gaps: self.gaps(),
            slices: self.slices(wanted),
            nickname: is_nickname_due.then(|| self.nickname.clone()),
        };
        let (frame, outbox) = (report.to_frame(self.token), &mut self.outbox);
        (outbox.serial, outbox.sent_at, outbox.told) = (outbox.serial.saturating_add(1), now, Some(told));
        outbox.free_at = now + (frame.len() as PageTime * 1000).div_ceil(BYTES_A_SECOND);
        if is_nickname_due {
            outbox.nickname_at = now + IDLE_MS;
        }
        if wanted.is_some() {
            outbox.catch_up_at = now + CATCH_UP_MS;
        }
        Some(frame)
    }

    pub(super) fn next_report_at(&self) -> Option<PageTime> {
        self.connected_at.filter(|_| !self.is_replaced)?;
        let has_news = self.outbox.told != Some(self.urgent_state());
        if self.has_left {
            return has_news.then_some(self.now);
        }
        let beat = match self.seat() {
            _ if has_news => 0,
            Some(_) if self.run_state == RunState::Running => RUNNING_MS,
            Some(_) if self.room_settings.guest.is_some() => STOPPED_MS,
            None if self.gaps().contains(&true) => STOPPED_MS,
            _ => IDLE_MS,
        };
        Some((self.outbox.sent_at + beat).max(self.outbox.free_at))
    }

    fn urgent_state(&self) -> UrgentState {
        let own_round = self.round.as_ref().filter(|_| self.seat().is_some());
        UrgentState {
            edition: self.room_settings.edition,
            to_life: self.seat().and_then(|seat| self.report_of(1 - seat)).map_or(0, |report| report.life),
            presence: self.presence(),
            is_ready: self.is_ready,
            is_recovering: self.recovery.is_some(),
            void: own_round.and_then(|round| round.void),
            attacks: own_round.map_or(0, OnlineRound::attacks_made),
            has_ended: own_round.is_some_and(|round| round.live.game().end().is_some()),
            is_under_way: own_round.is_some_and(OnlineRound::is_under_way),
        }
    }

    fn gaps(&self) -> [bool; 2] {
        let watched = self.round.as_ref().filter(|round| self.seat().is_none() && round.result.is_none());
        let Some(round) = watched.filter(|round| !round.void.is_some_and(VoidCause::is_error)) else {
            return [false; 2];
        };
        [0, 1].map(|seat| self.report_on_round(seat).is_some_and(|it| it.held[seat] > round.held()[seat]))
    }

    /// Always from where the other player last said that it stood, so nothing needs asking for.
    fn slices(&self, wanted: Option<u32>) -> Vec<Slice> {
        let (Some(own), Some(round)) = (self.seat(), &self.round) else { return Vec::new() };
        let other = self.report_on_round(1 - own);
        let stretches = [
            (own, Some(other.map_or(u32::MAX, |report| report.held[own].bytes))),
            (1 - own, other.filter(|report| report.is_recovering).map(|report| report.held[1 - own].bytes)),
            (own, wanted),
        ];
        let (mut slices, mut room) = (Vec::new(), MOST_LOG_BYTES);
        for (seat, offset) in stretches {
            if let Some(slice) = offset.map(|offset| round.slice(seat, offset, room)) {
                room -= slice.text.len();
                slices.push(slice);
            }
        }
        slices
    }
}
