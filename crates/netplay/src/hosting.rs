//! What only the host does: giving out the second seat, and starting rounds.

use round::PageTime;

use super::room_settings::draw;
use super::{GUEST, HOST, Presence, Room, RoomReport, RoomSettings, RoundSetup, Token};

/// Between matches, a guest who is silent for this long gives way to a visitor.
const GONE_MS: PageTime = 15_000;
/// After a reload the host listens for this long, in case the seat was taken since its snapshot.
const LISTENING_MS: PageTime = 3000;

impl Room {
    pub(super) fn publish(&mut self, room_settings: RoomSettings) {
        let date = self.life.saturating_add(self.now - self.born);
        self.adopt(RoomSettings {
            edition: date.max(self.room_settings.edition.saturating_add(1)),
            ..room_settings
        });
    }

    /// Gives a visitor the second seat, if that is free.
    pub(super) fn welcome(&mut self, visitor: Token, report: &RoomReport) {
        let is_seat_forgotten = self.recovery.is_some()
            && !self.is_under_way()
            && report.room_settings.guest == Some(visitor)
            && report.room_settings.edition > self.room_settings.edition;
        if is_seat_forgotten {
            self.adopt(report.room_settings);
        } else if report.presence != Presence::Left && self.is_seat_free() {
            self.recovery = None;
            self.publish(RoomSettings { guest: Some(visitor), round_setup: None, ..self.room_settings });
        }
    }

    /// A host who reloaded alone has nothing to take back.
    pub(super) fn stop_listening_if_alone(&mut self) {
        if self.seat() == Some(HOST)
            && self.room_settings.guest.is_none()
            && self.silence_of(GUEST) >= LISTENING_MS
        {
            self.recovery = None;
        }
    }

    fn is_seat_free(&self) -> bool {
        if self.room_settings.guest.is_none() {
            return self.recovery.is_none();
        }
        let is_mid_match =
            self.wins_so_far().is_some() && self.round.as_ref().is_some_and(|it| it.void.is_none());
        let has_left = self.report_of(GUEST).is_some_and(|report| report.presence == Presence::Left);
        !self.is_under_way() && (has_left || !is_mid_match && self.silence_of(GUEST) >= GONE_MS)
    }

    /// `None` if the next round starts a new match.
    fn wins_so_far(&self) -> Option<[u8; 2]> {
        let round = self
            .round
            .as_ref()
            .filter(|round| round.round_setup.match_settings == self.room_settings.match_settings)?;
        Some(round.standing()).filter(|standing| standing.winner().is_none()).map(|standing| standing.wins)
    }

    pub(super) fn start_round_if_ready(&mut self) {
        if self.seat() == Some(HOST) && self.is_ready && self.is_seat_ready(GUEST) {
            let (match_settings, wins) =
                (self.room_settings.match_settings, self.wins_so_far().unwrap_or_default());
            let round_setup = RoundSetup { match_settings, seed: draw(&mut self.seeds), wins };
            self.publish(RoomSettings { round_setup: Some(round_setup), ..self.room_settings });
        }
    }
}
