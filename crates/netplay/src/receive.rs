//! Frames that come in. Only a seated player's can touch the round.

use super::online_round::STRIDE_MS;
use super::{HOST, Heard, LEAD_MS, Presence, Room, RoomReport, Token, VoidCause, clean_nickname};

impl Room {
    pub(super) fn hear(&mut self, frame: &[u8]) {
        let Some((sender, report)) = RoomReport::of_frame(frame) else { return };
        match report {
            Ok(report) if sender == self.token => self.is_replaced = report.life > self.life,
            Ok(report) => self.hear_report(sender, report),
            Err(cause) if sender != self.token => self.hear_unreadable(sender, cause),
            Err(_) => {}
        }
    }

    fn hear_unreadable(&mut self, sender: Token, cause: VoidCause) {
        let is_seated = self.seat_of(sender).is_some();
        let is_awaited = self.seat() == Some(HOST) && self.room_settings.guest.is_none();
        if cause == VoidCause::OtherVersion && (is_seated || is_awaited) {
            self.other_version_at = Some(self.now);
        }
        self.round.iter_mut().filter(|_| is_seated).for_each(|round| round.make_void(cause));
    }

    fn hear_report(&mut self, sender: Token, report: RoomReport) {
        if self.seat() == Some(HOST) && self.seat_of(sender).is_none() {
            self.welcome(sender, &report);
        }
        match (self.seat_of(sender), self.seat()) {
            (Some(seat), _) => self.hear_player(seat, report),
            (None, Some(own))
                if report.gaps[own] && report.room_settings.round_setup == self.room_settings.round_setup =>
            {
                self.outbox.wanted = Some(report.held[own].bytes);
            }
            (None, _) => {}
        }
    }

    fn hear_player(&mut self, seat: usize, mut report: RoomReport) {
        let last = self.report_of(seat).map(|last| (last.life, last.serial));
        if last >= Some((report.life, report.serial)) {
            return;
        }
        // Half of what an earlier life held may not fit with what this one holds.
        if self.recovery.is_some() && last.is_some_and(|(life, _)| life != report.life) {
            self.set_up_round();
        }
        let is_remembered_for_us = self.seat() == Some(HOST)
            && self.recovery.is_some()
            && report.room_settings.guest == self.room_settings.guest;
        if report.room_settings.edition > self.room_settings.edition && (seat == HOST || is_remembered_for_us)
        {
            self.adopt(report.room_settings);
        }
        if let Some(nickname) = report.nickname.take() {
            self.nicknames[seat] = clean_nickname(&nickname);
        }
        // What was said to an earlier life of ours may since have been taken back.
        let is_for_us =
            if self.seat().is_some() { report.to_life == self.life } else { !report.is_recovering };
        if is_for_us && report.room_settings.round_setup == self.room_settings.round_setup {
            self.hear_of_round(seat, &report);
            self.finish_recovery(&report);
        }
        report.slices = Vec::new();
        self.heard[seat] = Some(Heard { at: self.now, report });
    }

    fn hear_of_round(&mut self, seat: usize, report: &RoomReport) {
        let takes_back = self.seat().is_some() && self.recovery.is_some();
        let Some(round) = &mut self.round else { return };
        for slice in report.slices.iter().filter(|slice| takes_back || usize::from(slice.is_guests) == seat) {
            round.take_slice(slice, STRIDE_MS);
        }
        if self.recovery.is_none() && round.game(seat).now() > round.game(1 - seat).now() + LEAD_MS {
            round.make_void(VoidCause::ImpossibleLog);
        }
        round.judge();
        // Leaving does not undo a game that has ended.
        let void = report.void.or((report.presence == Presence::Left).then_some(VoidCause::Left));
        if let Some(cause) = void.filter(|cause| cause.is_error() || !round.has_ended(seat)) {
            round.make_void(cause);
        }
    }

    fn finish_recovery(&mut self, report: &RoomReport) {
        let has_all = self.round.as_ref().is_none_or(|round| {
            round.void.is_some_and(VoidCause::is_error)
                || (0..2).all(|seat| round.held()[seat] >= report.held[seat])
        });
        if has_all
            && self.recovery.is_some()
            && self.seat().is_some()
            && report.room_settings == self.room_settings
        {
            self.recovery = None;
            self.release_keys();
            (0..2).for_each(|board| _ = self.take_events(board));
        }
    }
}
