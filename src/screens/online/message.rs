//! What the player does in a room.

use netplay::{MatchSettings, Room, RoomEvent, RoomStatus, Stall, clean_nickname};

use super::{Connection, Online, RoomDialog, RoomStage, open};
use crate::app::game::QUIET_MS;
use crate::app::{Context, Effect, Message, Route, SocketOrder};
use crate::input::{Action, is_leading_in};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnlineMessage {
    /// Hard drop says the opposite.
    NotReady,
    /// As it was typed.
    Nickname(String),
    SetMatchSettings(MatchSettings),
    ShowQrCode,
    /// From a result.
    ShowRoom,
    /// After a refusal, or in a tab whose copy has taken its place.
    TryAgain,
    /// The two answers to the question that Back asks.
    Stay,
    Leave,
}

impl Message for OnlineMessage {
    type Screen = Online;

    fn apply(self, online: &mut Online, context: &mut Context) {
        match self {
            OnlineMessage::NotReady => online.wants_to_play = false,
            OnlineMessage::Nickname(typed) => {
                online.room.handle(context.now, RoomEvent::Nickname(&typed));
                context.change_settings(|settings| settings.set_nickname(&clean_nickname(&typed)));
            }
            OnlineMessage::SetMatchSettings(match_settings) => {
                online.room.handle(context.now, RoomEvent::MatchSettings(match_settings))
            }
            OnlineMessage::ShowQrCode => online.dialog = Some(RoomDialog::QrCode),
            OnlineMessage::ShowRoom => online.has_left_result |= online.seen.stage == RoomStage::Result,
            OnlineMessage::TryAgain => online.try_again(context),
            OnlineMessage::Stay => {
                online.dialog = None;
                online.room.handle(context.now, RoomEvent::Pause(false));
            }
            OnlineMessage::Leave => context.close(),
        }
    }
}

impl Online {
    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        match (self.seen.stage, action) {
            _ if action.button().is_some() && self.ignores_presses(context.now) => {
                self.quiet_at = self.quiet_at.max(context.now + QUIET_MS)
            }
            (RoomStage::Result, Action::Share) if let Some(round) = self.room.finished_round() => {
                context.open(Route::Share(Some(Box::new(round.run().clone()))));
            }
            (RoomStage::Curtain, _) => {}
            (RoomStage::UnderWay, _) if self.is_watching() => {}
            (RoomStage::UnderWay, _) => self.act_in_round(action, context),
            // Also before the host has been heard.
            (_, Action::HardDrop | Action::Pause | Action::Restart | Action::Continue) => {
                self.wants_to_play = !self.is_watching() || !self.room.has_guest();
            }
            _ => {}
        }
    }

    /// It asks before it leaves a match that is under way.
    pub(super) fn go_back(&mut self, context: &mut Context) {
        let has_company = !self.is_watching() && self.room.stall() != Some(Stall::Left(1));
        match (self.seen.stage, self.seen.status) {
            _ if self.dialog.take().is_some() || std::mem::take(&mut self.has_left_result) => {}
            (RoomStage::UnderWay | RoomStage::Curtain, _)
            | (RoomStage::Result, RoomStatus::RoundOver { .. })
                if has_company =>
            {
                self.dialog = Some(RoomDialog::Leaving)
            }
            _ => context.close(),
        }
    }

    /// The snapshot stays, so that the link leads this tab back to its seat if that is still free.
    pub(super) fn say_farewell(&mut self, context: &mut Context) {
        self.room.handle(context.now, RoomEvent::Leave);
        let (snapshot, farewell) = (self.room.snapshot(), self.room.take_frame());
        let orders =
            [Some(SocketOrder::Keep(snapshot)), farewell.map(SocketOrder::Send), Some(SocketOrder::Close)];
        orders.into_iter().flatten().for_each(|order| context.effect(Effect::Socket(order)));
        context.notices.withdraw_those_of_dialog();
    }

    fn act_in_round(&mut self, action: Action, context: &Context) {
        let (room, now) = (&mut self.room, context.now);
        match (action, room.round()) {
            (Action::Quit, _) => room.handle(now, RoomEvent::Abandon),
            _ if room.is_paused() && (action == Action::Pause || action.button().is_some()) => {
                room.handle(now, RoomEvent::Pause(false))
            }
            (Action::Pause, _) => room.handle(now, RoomEvent::Pause(true)),
            (_, Some(round)) => {
                let inputs = context.inputs_for(round.game(), action);
                let is_counting =
                    matches!(room.status(), RoomStatus::Countdown { .. }) || is_leading_in(round.game());
                if !(is_counting && action.button().is_some_and(|button| self.early.keep(button))) {
                    self.apply(inputs, now);
                }
            }
            (_, None) => {}
        }
    }

    fn try_again(&mut self, context: &mut Context) {
        if !self.connection.has_given_up() {
            return;
        }
        self.connection = Connection::new(self.connection.has_relay(), context.now);
        if self.room.status() == RoomStatus::Replaced
            && let Ok(room) = Room::restore(&self.room.snapshot(), open::page_load(context))
        {
            self.room = room;
        }
    }
}
