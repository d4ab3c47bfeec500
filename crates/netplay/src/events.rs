//! What the page tells a room.

use engine::{Button, Handling, Input, Repeats};
use round::PageTime;

use super::{HOST, MatchSettings, Room, RoomSettings, RoomStatus, RunState, VoidCause, clean_nickname};

/// One that makes no sense now does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomEvent<'a> {
    /// Only time has passed.
    Tick,
    Press(Button),
    Release(Button),
    Frame(&'a [u8]),
    /// Whether the socket is open. At first it is not.
    Connected(bool),
    Hidden(bool),
    /// Only the player who paused can go on.
    Pause(bool),
    /// For the first round, the next, or a rematch.
    Ready(bool),
    /// Gives up a stalled round, which then counts for nobody.
    Abandon,
    /// Leaves the room for good. The next frame says so.
    Leave,
    Nickname(&'a str),
    Handling(Handling),
    /// For the host, between rounds.
    MatchSettings(MatchSettings),
}

impl Room {
    /// Plays all that is due by `now`, and then deals with the event.
    pub fn handle(&mut self, now: PageTime, event: RoomEvent) {
        self.now = self.now.max(now);
        if self.has_left || self.is_replaced {
            return;
        }
        self.run_clock();
        match event {
            RoomEvent::Tick => {}
            RoomEvent::Press(button) => self.play(Input::Press(button)),
            RoomEvent::Release(button) => self.play(Input::Release(button)),
            RoomEvent::Frame(frame) => self.hear(frame),
            RoomEvent::Connected(is_up) => {
                self.connected_at = is_up.then(|| self.connected_at.unwrap_or(self.now))
            }
            RoomEvent::Hidden(is_hidden) => self.is_hidden = is_hidden,
            RoomEvent::Pause(is_paused) => self.is_paused = is_paused && self.is_under_way(),
            RoomEvent::Ready(is_ready) => self.is_ready = is_ready && self.may_be_ready(),
            RoomEvent::Abandon if matches!(self.status(), RoomStatus::Stalled(_)) => {
                self.void_own_round(VoidCause::Abandoned);
            }
            RoomEvent::Leave => {
                self.void_own_round(VoidCause::Left);
                self.has_left = true;
            }
            RoomEvent::Nickname(typed) => self.nickname = clean_nickname(typed),
            RoomEvent::Handling(handling) => self.handling = handling,
            RoomEvent::MatchSettings(match_settings)
                if self.may_set_match_settings() && match_settings != self.room_settings.match_settings =>
            {
                self.publish(RoomSettings { match_settings, ..self.room_settings });
            }
            RoomEvent::Abandon | RoomEvent::MatchSettings(_) => {}
        }
        self.start_round_if_ready();
        self.keep_pace();
    }

    fn play(&mut self, input: Input) {
        let Some(round) = self.round.as_mut().filter(|_| self.run_state == RunState::Running) else {
            return;
        };
        if round.live.game().rules().repeats == Repeats::Handling {
            round.apply(Input::SetHandling(self.handling));
        }
        round.apply(input);
    }

    fn may_be_ready(&self) -> bool {
        self.recovery.is_none() && self.room_settings.guest.is_some() && !self.is_under_way()
    }

    fn may_set_match_settings(&self) -> bool {
        self.seat() == Some(HOST) && self.recovery.is_none() && !self.is_under_way()
    }

    fn void_own_round(&mut self, cause: VoidCause) {
        if self.seat().is_some() {
            self.round.iter_mut().for_each(|round| round.make_void(cause));
        }
    }
}
