//! What the player does in a room.

use netplay::{HostOrder, Request, RoomEvent, RoomStatus, Stamp, clean_nickname};

use super::{Online, RoomDialog, RoomStage};
use crate::app::game::QUIET_MS;
use crate::app::{Context, Message, Route};
use crate::input::{Action, is_leading_in};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnlineMessage {
    /// Hard drop says the opposite.
    NotReady,
    /// As it was typed.
    Nickname(String),
    /// Takes a seat, or gives it up to watch.
    Sit(bool),
    Request(Request),
    Host(HostOrder),
    ShowMember(Stamp),
    AskToEndRound,
    ShowQrCode,
    /// From a result, or from a round that is watched.
    ShowRoom,
    /// The round that is under way, from the room or from an earlier result.
    ShowRound,
    /// After a refusal.
    ConnectAgain,
    /// These two are for a tab whose seat another tab has.
    PlayHere,
    JoinAsAnother,
    /// It asks first in a live match.
    AskToLeave,
    /// The two answers.
    Stay,
    Leave,
}

impl Message for OnlineMessage {
    type Screen = Online;

    fn apply(self, online: &mut Online, context: &mut Context) {
        let (now, is_elsewhere) = (context.now, online.room.status() == RoomStatus::OpenElsewhere);
        match self {
            OnlineMessage::NotReady => online.wants_to_play = false,
            OnlineMessage::Nickname(typed) => {
                online.room.handle(now, RoomEvent::Nickname(&typed));
                if online.storage.slot == 0 {
                    context.change_settings(|settings| settings.set_nickname(&clean_nickname(&typed)));
                }
            }
            OnlineMessage::Sit(sits) => {
                online.wants_to_play = false;
                online.room.handle(now, RoomEvent::Sit(sits));
            }
            OnlineMessage::Request(request) => online.room.handle(now, RoomEvent::Request(request)),
            OnlineMessage::Host(order) => {
                online.dialog = None;
                online.room.handle(now, RoomEvent::Host(order));
            }
            OnlineMessage::ShowMember(stamp) => online.dialog = Some(RoomDialog::Member(stamp)),
            OnlineMessage::AskToEndRound => online.dialog = Some(RoomDialog::EndingRound),
            OnlineMessage::ShowQrCode => online.dialog = Some(RoomDialog::QrCode),
            OnlineMessage::ShowRoom => {
                online.shows_room |= online.ended.is_some() || online.seen.status == RoomStatus::Watching
            }
            OnlineMessage::ShowRound if online.room.is_under_way() => {
                (online.shows_room, online.ended) = (false, None)
            }
            OnlineMessage::ConnectAgain if online.connection.has_given_up() => online.connect_again(context),
            OnlineMessage::PlayHere if is_elsewhere => online.play_here(context),
            OnlineMessage::JoinAsAnother if is_elsewhere => online.join_as_another(context),
            OnlineMessage::AskToLeave => online.leave_or_ask(context),
            OnlineMessage::Stay => {
                (online.dialog, online.next) = (None, None);
                online.room.handle(now, RoomEvent::Pause(false));
            }
            OnlineMessage::Leave => online.leave(context),
            OnlineMessage::ShowRound
            | OnlineMessage::ConnectAgain
            | OnlineMessage::PlayHere
            | OnlineMessage::JoinAsAnother => {}
        }
    }
}

impl Online {
    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        match (self.seen.stage, action) {
            _ if action.button().is_some() && self.ignores_presses(context.now) => {
                self.quiet_at = self.quiet_at.max(context.now + QUIET_MS)
            }
            (RoomStage::Result, Action::Share) => {
                let round = self
                    .ended
                    .as_ref()
                    .filter(|ended| ended.has_replay)
                    .and_then(|ended| ended.round.as_ref());
                round
                    .into_iter()
                    .for_each(|round| context.open(Route::Share(Some(Box::new(round.run().clone())))));
            }
            (RoomStage::Curtain | RoomStage::Stands, _) => {}
            (RoomStage::OnField, _) if self.is_watching() => {}
            (RoomStage::OnField, _) => self.act_in_round(action, context),
            (_, Action::HardDrop | Action::Pause | Action::Restart | Action::Continue) => {
                self.say_ready(context)
            }
            _ => {}
        }
    }

    /// A host who only watches starts the round instead. A newcomer may say it before it has a seat.
    fn say_ready(&mut self, context: &Context) {
        if self.room.is_host() && !self.room.is_seated() {
            self.room.handle(context.now, RoomEvent::Host(HostOrder::Start));
        } else {
            self.wants_to_play = self.may_be_ready() || self.seen.status == RoomStatus::Connecting;
        }
    }

    fn act_in_round(&mut self, action: Action, context: &Context) {
        let (room, now) = (&mut self.room, context.now);
        match (action, room.round()) {
            (Action::Quit, _) if room.is_paused() => room.handle(now, RoomEvent::Request(Request::GiveUp)),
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
}
