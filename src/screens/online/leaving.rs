//! Leaving a room. Every way out of a live match asks first, and every way out tells the others.

use netplay::{RoomEvent, RoomStatus};

use super::{Online, RoomDialog};
use crate::app::{Context, Effect, ScreenKind, SocketOrder, Target};
use crate::text::{self, Text};

impl Online {
    /// What the player should know before they leave, if anything.
    pub fn cost_of_leaving(&self) -> Option<Text> {
        let (room, state) = (&self.room, self.room.state()?);
        let has_match =
            state.settings.is_battle() && state.shortest_match().get() > 1 && state.seats_taken() > 1;
        Some(match room.status() {
            _ if self.connection.has_given_up() => return None,
            RoomStatus::Lobby | RoomStatus::Watching if has_match && room.is_seated() => text::LEAVING_MATCH,
            RoomStatus::Watching if room.is_host() => text::LEAVING_AS_HOST,
            RoomStatus::Deciding => text::LEAVING_MATCH,
            RoomStatus::Stopped(_) if room.may_leave_freely() => text::LEAVING_IS_FREE,
            RoomStatus::Countdown { .. } | RoomStatus::Playing | RoomStatus::Stopped(_) => {
                text::LEAVING_FORFEITS
            }
            _ => return None,
        })
    }

    pub(super) fn go_back(&mut self, context: &mut Context) {
        self.next = None;
        if self.dialog.take().is_none() && !std::mem::take(&mut self.shows_room) {
            self.leave_or_ask(context);
        }
    }

    pub(super) fn leave_or_ask(&mut self, context: &mut Context) {
        match self.cost_of_leaving() {
            Some(_) => self.dialog = Some(RoomDialog::Leaving),
            None => context.close(),
        }
    }

    /// Returns whether it has taken `next`, to ask first. Between rounds, a replay is watched from the room.
    pub(super) fn hold_back(&mut self, next: &mut Target) -> bool {
        let is_replay = matches!(next, Target::Screen(screen) if screen.kind() == ScreenKind::Replay);
        let asks = self.cost_of_leaving().is_some() && (!is_replay || self.room.is_in_play());
        if asks {
            (self.dialog, self.next) =
                (Some(RoomDialog::Leaving), Some(std::mem::replace(next, Target::Nowhere)));
        }
        asks
    }

    pub(super) fn leave(&mut self, context: &mut Context) {
        context.close();
        self.next.take().into_iter().for_each(|next| context.open(next));
    }

    /// The seat stays stored, so that the link leads back to it.
    pub(super) fn say_farewell(&mut self, context: &mut Context) {
        self.record(context);
        self.room.handle(context.now, RoomEvent::Leave);
        self.storage.is_due = true;
        self.send(context);
        context.effect(Effect::Socket(SocketOrder::Close));
        context.notices.withdraw_those_of_dialog();
    }
}
