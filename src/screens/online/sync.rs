//! Keeps a room in step with the page, and the page with the room.

use engine::Input;
use netplay::{RoomEvent, RoomStatus, Stall};
use profile::store::GameToSave;
use round::{Curtain, PageTime};

use super::{Online, RoomDialog, RoomStage};
use crate::app::game::QUIET_MS;
use crate::app::{Context, Cover, Effect, SocketEvent, SocketOrder};
use crate::sound::Sound;

/// A snapshot may be stale, but with two reloads at once it is all that there is.
const SAVE_MS: PageTime = 3000;
/// A thumb or a pad that is still playing must not hit the button that gives up a stalled round.
const SURPRISE_MS: PageTime = 1000;

impl Online {
    pub(super) fn hear_socket(&mut self, event: &SocketEvent, context: &mut Context) {
        let chance = if matches!(event, SocketEvent::Frame(_)) { 0 } else { context.host.random() };
        self.connection.hear(event, context.now, chance);
        match event {
            SocketEvent::Frame(frame) => self.room.handle(context.now, RoomEvent::Frame(frame)),
            SocketEvent::Hidden(is_hidden) => {
                self.is_hidden = *is_hidden;
                context.effect(Effect::Socket(SocketOrder::Keep(self.room.snapshot())));
            }
            _ => {}
        }
    }

    pub(super) fn apply(&mut self, inputs: Vec<Input>, now: PageTime) {
        for input in inputs {
            match input {
                Input::Press(button) => self.room.handle(now, RoomEvent::Press(button)),
                Input::Release(button) => self.room.handle(now, RoomEvent::Release(button)),
                _ => {}
            }
        }
    }

    /// After every request.
    pub(super) fn settle(&mut self, context: &mut Context) {
        let (now, before) = (context.now, self.seen);
        let mut orders = Vec::from_iter(self.connect(now));
        self.room.handle(now, RoomEvent::Handling(context.settings().handling()));
        self.follow_player(now, context.cover.is_some() || self.dialog.is_some());
        self.follow_keys(context);
        self.feel(context);
        let has_ended = self.follow_round(now);
        let is_away = self.has_left_result || context.cover == Some(Cover::Screen);
        self.was_result_left = !has_ended && (self.was_result_left || is_away);
        if self.room.take_save_due() || self.room.is_under_way() && now - self.saved_at >= SAVE_MS {
            self.saved_at = now;
            orders.push(SocketOrder::Keep(self.room.snapshot()));
        }
        orders.extend(self.room.take_frame().map(SocketOrder::Send));
        orders.into_iter().for_each(|order| context.effect(Effect::Socket(order)));
        self.seen = self.as_of(now);

        let is_new_company =
            before.status == RoomStatus::WaitingForFriend && self.seen.status == RoomStatus::Lobby;
        if is_new_company || before.round_id != self.seen.round_id {
            context.notices.withdraw_those_of_dialog();
        }
        if is_new_company {
            self.dialog.take_if(|dialog| *dialog == RoomDialog::QrCode);
            context.sound(Sound::Hold);
        }
        if has_ended {
            self.early = Default::default();
            self.dialog.take_if(|dialog| *dialog == RoomDialog::Leaving);
            self.take_result(context);
        }
    }

    pub(super) fn feel(&mut self, context: &mut Context) {
        let events = self.room.take_events(0);
        let is_playing = self.seen.stage == RoomStage::UnderWay && self.room.status() == RoomStatus::Playing;
        if let Some(round) = self.room.round().filter(|_| is_playing && context.cover != Some(Cover::Screen))
        {
            context.feel(events, round.game());
        }
    }

    fn connect(&mut self, now: PageTime) -> Option<SocketOrder> {
        let (room, connection) = (&mut self.room, &mut self.connection);
        if room.status() == RoomStatus::Replaced && !connection.has_given_up() {
            connection.give_up();
            return Some(SocketOrder::Close);
        }
        let is_alone = room.seat().is_some() && !room.has_guest() || room.stall() == Some(Stall::Left(1));
        let order = connection.poll(now, !is_alone, || room.invite().room_id());
        room.handle(now, RoomEvent::Connected(connection.is_up()));
        order
    }

    fn follow_player(&mut self, now: PageTime, is_covered: bool) {
        let has_new_match_settings = self
            .seen
            .match_settings
            .is_some_and(|match_settings| Some(match_settings) != self.room.match_settings());
        if has_new_match_settings || self.room.is_under_way() || self.has_new_round() {
            self.wants_to_play = false;
        }
        self.room.handle(now, RoomEvent::Hidden(self.is_hidden));
        self.room.handle(now, RoomEvent::Ready(self.wants_to_play && !is_covered && !self.is_hidden));
        if is_covered && !self.is_watching() {
            self.room.handle(now, RoomEvent::Pause(true));
        }
    }

    fn has_new_round(&self) -> bool {
        self.room.round().map(|round| round.run().id) != self.seen.round_id
    }

    /// Returns whether the round has just ended. One that was void may yet turn out to have a winner.
    fn follow_round(&mut self, now: PageTime) -> bool {
        let is_decided = |it| matches!(it, RoomStatus::RoundOver { .. } | RoomStatus::MatchOver { .. });
        let is_void = |it| matches!(it, RoomStatus::Void(_));
        let (status, before) = (self.room.status(), Some(self.seen.status).filter(|_| !self.has_new_round()));
        if before.is_none() {
            (self.curtain, self.has_left_result, self.wants_to_play) = (None, false, false);
        }
        let has_result = is_decided(status) && !before.is_some_and(is_decided);
        if has_result {
            self.curtain =
                self.room.round().map(|round| Curtain::new(now, round.game().rules().visible_rows));
        }
        let has_ended = has_result || is_void(status) && !before.is_some_and(is_void);
        match status {
            _ if has_ended => self.quiet_at = now + QUIET_MS,
            _ if self.room.is_paused() => self.quiet_at = now,
            RoomStatus::Stalled(_) if before == Some(RoomStatus::Playing) => {
                self.quiet_at = now + SURPRISE_MS
            }
            RoomStatus::Countdown { .. } | RoomStatus::Playing => self.quiet_at = now,
            _ => {}
        }
        has_ended
    }

    /// Lets go of the keys that have come up. A side key that is really down acts whenever play begins.
    fn follow_keys(&mut self, context: &Context) {
        let is_playing = self.room.status() == RoomStatus::Playing && !self.is_watching();
        let Some(game) = self.room.round().filter(|_| is_playing).map(|round| round.game()) else { return };
        let mut inputs = context.releases(game);
        inputs.extend(self.early.take_due(game).map(Input::Press));
        if self.seen.status != RoomStatus::Playing {
            let held = context.controls.held.side_buttons();
            inputs.extend(held.filter(|&button| !game.is_held(button)).map(Input::Press));
        }
        self.apply(inputs, context.now);
    }

    /// Sounds a round that has been decided, and enters a player's in the records.
    fn take_result(&self, context: &mut Context) {
        let Some(round) = self.room.finished_round() else { return };
        context.sound(if self.is_watching() || round.outcome().is_success() {
            Sound::Won
        } else {
            Sound::Over
        });
        // The id follows from the host's seed, so it must never stand in for a game that is kept here.
        let (id, profile) = (round.run().id, context.profile());
        if !self.is_watching() && profile.records.entry(id).is_none() && profile.games.get(id).is_none() {
            context.store.enter_whole(GameToSave::of(&round, context.host.unix_ms()));
        }
    }
}
