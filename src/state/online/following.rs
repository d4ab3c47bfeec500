//! Keeps a room in step with the page, and the page with the room.

use super::{LineEvent, LineOrder, OnlineVenue, RoomSoFar, RoomStage};
use crate::sound::Sound;
use crate::state::finished::QUIET_MS;
use crate::state::{AppState, Dialog, Effect, Request, guest};
use crate::text;
use engine::Input;
use netplay::{RoomEvent, RoomStatus, Stall};
use profile::store::GameToSave;
use round::{Curtain, PageTime};

/// A snapshot may be stale, but with two reloads at once it is all that there is.
const SAVE_MS: PageTime = 3000;
/// A thumb or a pad that is still playing must not hit the button that gives up a stalled round.
const SURPRISE_MS: PageTime = 1000;

impl Request for LineEvent {
    fn route(self, state: &mut AppState) {
        let now = state.now;
        let chance = if matches!(self, LineEvent::Frame(_)) { 0 } else { state.host.random() };
        let Some(venue) = guest::find_mut::<OnlineVenue>(state) else {
            // Another game or link has taken the room's place.
            let is_open = matches!(self, LineEvent::Opened | LineEvent::Frame(_));
            return state.effects.extend(is_open.then_some(Effect::Line(LineOrder::Close)));
        };
        venue.dialler.hear(&self, now, chance);
        match self {
            LineEvent::Frame(frame) => venue.room.handle(now, RoomEvent::Frame(&frame)),
            LineEvent::Hidden(is_hidden) => {
                venue.is_hidden = is_hidden;
                let snapshot = venue.room.snapshot();
                state.effects.push(Effect::Line(LineOrder::Keep(snapshot)));
            }
            _ => {}
        }
    }
}

pub(super) fn play_on(state: &mut AppState) {
    tell(state, RoomEvent::Tick);
    feel(state);
}

pub(super) fn tell(state: &mut AppState, event: RoomEvent) {
    let now = state.now;
    guest::find_mut::<OnlineVenue>(state).into_iter().for_each(|venue| venue.room.handle(now, event));
}

pub(super) fn apply(state: &mut AppState, inputs: Vec<Input>) {
    for input in inputs {
        match input {
            Input::Press(button) => tell(state, RoomEvent::Press(button)),
            Input::Release(button) => tell(state, RoomEvent::Release(button)),
            _ => {}
        }
    }
}

/// After every request.
pub(super) fn follow(state: &mut AppState) {
    let (now, handling) = (state.now, state.settings().handling());
    let is_in_viewer = state.activity.viewer().is_some();
    let is_covered = state.dialog.is_some() || is_in_viewer;
    let Some(venue) = guest::find_mut::<OnlineVenue>(state) else { return };
    let (before, mut orders) = (venue.seen, Vec::from_iter(venue.dial(now)));
    venue.room.handle(now, RoomEvent::Handling(handling));
    venue.follow_player(now, is_covered);
    follow_keys(state, before);
    feel(state);

    let Some(venue) = guest::find_mut::<OnlineVenue>(state) else { return };
    let has_ended = venue.follow_round(now);
    venue.was_result_left = !has_ended && (venue.was_result_left || venue.has_left_result || is_in_viewer);
    let is_save_due = venue.room.is_under_way() && now - venue.saved_at >= SAVE_MS;
    if venue.room.take_save_due() || is_save_due {
        venue.saved_at = now;
        orders.push(LineOrder::Keep(venue.room.snapshot()));
    }
    orders.extend(venue.room.take_frame().map(LineOrder::Send));
    venue.seen = venue.as_of(now);
    let (after, fragment) = (venue.seen, venue.room.invite().fragment());
    state.effects.extend(orders.into_iter().map(Effect::Line));
    // Also behind the viewer, so that a reload there keeps the seat.
    state.effects.extend(state.address.show_link(&fragment));

    let is_new_company = before.status == RoomStatus::WaitingForFriend && after.status == RoomStatus::Lobby;
    if is_new_company || before.round_id != after.round_id {
        state.notices.withdraw_those_of_dialog();
    }
    if is_new_company {
        close_own_dialog(state, text::online::QR_CODE);
        state.sound(Sound::Hold);
    }
    if has_ended {
        state.controls.early = Default::default();
        close_own_dialog(state, text::online::LEAVE_THE_ROOM);
        take_result(state);
    }
}

impl OnlineVenue {
    fn dial(&mut self, now: PageTime) -> Option<LineOrder> {
        let (room, dialler) = (&mut self.room, &mut self.dialler);
        if room.status() == RoomStatus::Replaced && !dialler.has_given_up() {
            dialler.give_up();
            return Some(LineOrder::Close);
        }
        let is_alone = room.seat().is_some() && !room.has_guest() || room.stall() == Some(Stall::Left(1));
        let order = dialler.poll(now, !is_alone, || room.invite().room_id());
        room.handle(now, RoomEvent::Line(dialler.is_up()));
        order
    }

    fn follow_player(&mut self, now: PageTime, is_covered: bool) {
        let has_new_terms = self.seen.terms.is_some_and(|terms| Some(terms) != self.room.terms());
        if has_new_terms || self.room.is_under_way() || self.has_new_round() {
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
}

/// Lets go of the keys that have come up. A side key that is really down acts whenever play begins.
fn follow_keys(state: &mut AppState, before: RoomSoFar) {
    let playing =
        guest::find_venue::<OnlineVenue>(state).filter(|it| it.room.status() == RoomStatus::Playing);
    let Some(round) = playing.filter(|it| !it.is_watching()).and_then(|it| it.room.round()) else { return };
    let mut inputs = guest::releases(state, round.game());
    let mut early = state.controls.early[0];
    inputs.extend(early.take_due(round.game()).map(Input::Press));
    if before.status != RoomStatus::Playing {
        let held = state.controls.held.side_buttons();
        inputs.extend(held.filter(|&button| !round.game().is_held(button)).map(Input::Press));
    }
    state.controls.early[0] = early;
    apply(state, inputs);
}

fn feel(state: &mut AppState) {
    let is_on_screen = state.activity.venue().is_some();
    let Some(venue) = guest::find_mut::<OnlineVenue>(state) else { return };
    let events = venue.room.take_events(0);
    if is_on_screen && venue.seen.stage == RoomStage::UnderWay && venue.room.status() == RoomStatus::Playing {
        guest::feel(state, events);
    }
}

fn close_own_dialog(state: &mut AppState, title: text::Text) {
    if matches!(state.dialog, Some(Dialog::Venue(open)) if open == title) {
        state.close_dialog();
    }
}

/// Sounds a round that has been decided, and enters a player's in the records.
fn take_result(state: &mut AppState) {
    let Some(venue) = guest::find_venue::<OnlineVenue>(state) else { return };
    let (is_watching, Some(round)) = (venue.is_watching(), venue.room.finished_round()) else { return };
    state.sound(if is_watching || round.outcome().is_success() { Sound::Won } else { Sound::Over });
    // The id follows from the host's seed, so it must never stand in for a game that is kept here.
    let (id, profile) = (round.run().id, state.profile());
    if !is_watching && profile.records.entry(id).is_none() && profile.games.get(id).is_none() {
        state.store.enter_whole(GameToSave::of(&round, state.host.unix_ms()));
    }
}
