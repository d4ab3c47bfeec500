//! What only the host does: giving out the second seat, and starting rounds.

use super::programme::draw;
use super::{Fixture, GUEST, HOST, Presence, Programme, Room, RoomReport, Token};
use round::PageTime;

/// Between matches, a guest who is silent for this long gives way to a visitor.
const GONE_MS: PageTime = 15_000;
/// After a reload the host listens for this long, in case the seat was taken since its snapshot.
const LISTENING_MS: PageTime = 3000;

impl Room {
    pub(super) fn publish(&mut self, programme: Programme) {
        let date = self.life.saturating_add(self.now - self.born);
        self.adopt(Programme { edition: date.max(self.programme.edition.saturating_add(1)), ..programme });
    }

    /// Gives a visitor the second seat, if that is free.
    pub(super) fn welcome(&mut self, visitor: Token, report: &RoomReport) {
        let is_seat_forgotten = self.recovery.is_some()
            && !self.is_under_way()
            && report.programme.guest == Some(visitor)
            && report.programme.edition > self.programme.edition;
        if is_seat_forgotten {
            self.adopt(report.programme);
        } else if report.presence != Presence::Left && self.is_seat_free() {
            self.recovery = None;
            self.publish(Programme { guest: Some(visitor), fixture: None, ..self.programme });
        }
    }

    /// A host who reloaded alone has nothing to take back.
    pub(super) fn stop_listening_if_alone(&mut self) {
        if self.seat() == Some(HOST)
            && self.programme.guest.is_none()
            && self.silence_of(GUEST) >= LISTENING_MS
        {
            self.recovery = None;
        }
    }

    fn is_seat_free(&self) -> bool {
        if self.programme.guest.is_none() {
            return self.recovery.is_none();
        }
        let is_mid_match =
            self.wins_so_far().is_some() && self.bout.as_ref().is_some_and(|it| it.void.is_none());
        let has_left = self.report_of(GUEST).is_some_and(|report| report.presence == Presence::Left);
        !self.is_under_way() && (has_left || !is_mid_match && self.silence_of(GUEST) >= GONE_MS)
    }

    /// `None` if the next round starts a new match.
    fn wins_so_far(&self) -> Option<[u8; 2]> {
        let bout = self.bout.as_ref().filter(|bout| bout.fixture.terms == self.programme.terms)?;
        Some(bout.standing()).filter(|standing| standing.winner().is_none()).map(|standing| standing.wins)
    }

    pub(super) fn start_round_if_ready(&mut self) {
        if self.seat() == Some(HOST) && self.is_ready && self.is_seat_ready(GUEST) {
            let (terms, wins) = (self.programme.terms, self.wins_so_far().unwrap_or_default());
            let fixture = Fixture { terms, seed: draw(&mut self.seeds), wins };
            self.publish(Programme { fixture: Some(fixture), ..self.programme });
        }
    }
}
