//! What the player does in a room.

use super::{Dialler, LineOrder, OnlineVenue, RoomStage, entering, following, words};
use crate::input::{Action, is_leading_in};
use crate::state::finished::QUIET_MS;
use crate::state::{AppState, Dialog, Effect, Request, guest};
use crate::text;
use netplay::{Room, RoomEvent, RoomStatus, Stall, Terms};
use profile::store::GameToSave;
use replay::fragment_of;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnlineCommand {
    /// Drop says the opposite.
    NotReady,
    /// As it was typed.
    Nickname(String),
    SetTerms(Terms),
    ShowQrCode,
    /// From a result.
    ShowRoom,
    /// After a refusal, or in a tab whose copy has taken its place.
    TryAgain,
    /// The two answers to the question that Back asks.
    Stay,
    Leave,
}

impl Request for OnlineCommand {
    fn route(self, state: &mut AppState) {
        let Some(venue) = guest::find_mut::<OnlineVenue>(state) else { return };
        match self {
            OnlineCommand::NotReady => venue.wants_to_play = false,
            OnlineCommand::Nickname(typed) => {
                following::tell(state, RoomEvent::Nickname(&typed));
                words::store_nickname(state, &typed);
            }
            OnlineCommand::SetTerms(terms) => following::tell(state, RoomEvent::Terms(terms)),
            OnlineCommand::ShowQrCode => state.open_dialog(Dialog::Venue(text::online::QR_CODE)),
            OnlineCommand::ShowRoom => venue.has_left_result |= venue.seen.stage == RoomStage::Result,
            OnlineCommand::TryAgain => try_again(state),
            OnlineCommand::Stay => {
                state.close_dialog();
                following::tell(state, RoomEvent::Pause(false));
            }
            OnlineCommand::Leave => guest::leave(state),
        }
    }
}

pub(super) fn act(state: &mut AppState, action: Action) {
    let now = state.now;
    let Some(venue) = guest::find_mut::<OnlineVenue>(state) else { return };
    match (venue.seen.stage, action) {
        _ if action.button().is_some() && venue.is_guarded(now) => {
            venue.quiet_at = venue.quiet_at.max(now + QUIET_MS)
        }
        (RoomStage::Result, Action::Share) => share(state),
        (RoomStage::Curtain, _) => {}
        (RoomStage::UnderWay, _) if venue.is_watching() => {}
        (RoomStage::UnderWay, _) => act_in_round(state, action),
        // Also before the host has been heard.
        (_, Action::Drop | Action::Pause | Action::Restart | Action::Continue) => {
            venue.wants_to_play = !venue.is_watching() || !venue.room.has_guest();
        }
        _ => {}
    }
}

/// It asks before it leaves a match that is under way.
pub(super) fn go_back(state: &mut AppState) {
    let Some(venue) = guest::find_mut::<OnlineVenue>(state) else { return };
    let has_company = !venue.is_watching() && venue.room.stall() != Some(Stall::Left(1));
    match (venue.seen.stage, venue.seen.status) {
        _ if std::mem::take(&mut venue.has_left_result) => {}
        (RoomStage::UnderWay | RoomStage::Curtain, _) | (RoomStage::Result, RoomStatus::RoundOver { .. })
            if has_company =>
        {
            state.open_dialog(Dialog::Venue(text::online::LEAVE_THE_ROOM))
        }
        _ => guest::leave(state),
    }
}

fn act_in_round(state: &mut AppState, action: Action) {
    let Some(room) = guest::find_venue::<OnlineVenue>(state).map(|venue| &venue.room) else { return };
    match (action, room.round()) {
        (Action::Quit, _) => following::tell(state, RoomEvent::Abandon),
        _ if room.is_paused() && (action == Action::Pause || action.button().is_some()) => {
            following::tell(state, RoomEvent::Pause(false))
        }
        (Action::Pause, _) => following::tell(state, RoomEvent::Pause(true)),
        (_, Some(round)) => {
            let inputs = guest::inputs_for(state, round.game(), action);
            let is_counting =
                matches!(room.status(), RoomStatus::Countdown { .. }) || is_leading_in(round.game());
            if !(is_counting && action.button().is_some_and(|button| state.controls.early[0].keep(button))) {
                following::apply(state, inputs);
            }
        }
        (_, None) => {}
    }
}

fn share(state: &mut AppState) {
    if let Some(round) = guest::find_venue::<OnlineVenue>(state).and_then(|it| it.room.finished_round()) {
        let link = state.visit.link_to(&fragment_of(round.run()));
        state.store.note_sent(&GameToSave::of(&round, state.host.unix_ms()).summary.entry);
        state.open_dialog(Dialog::Share { link });
    }
}

fn try_again(state: &mut AppState) {
    let page_load = entering::page_load(state);
    let Some(venue) = guest::find_mut::<OnlineVenue>(state).filter(|it| it.dialler.has_given_up()) else {
        return;
    };
    venue.dialler = Dialler::new(venue.dialler.has_relay(), page_load.now);
    if venue.room.status() == RoomStatus::Replaced
        && let Ok(room) = Room::restore(&venue.room.snapshot(), page_load)
    {
        venue.room = room;
    }
}

/// The snapshot stays, so that the link leads this tab back to its seat if that is still free.
pub(super) fn say_farewell(state: &mut AppState) {
    following::tell(state, RoomEvent::Leave);
    let Some(venue) = guest::find_mut::<OnlineVenue>(state) else { return };
    let (snapshot, farewell) = (venue.room.snapshot(), venue.room.take_frame());
    let orders = [Some(LineOrder::Keep(snapshot)), farewell.map(LineOrder::Send), Some(LineOrder::Close)];
    state.effects.extend(orders.into_iter().flatten().map(Effect::Line));
    state.notices.withdraw_those_of_dialog();
}
