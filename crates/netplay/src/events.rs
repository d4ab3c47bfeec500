//! What the page tells a room.

use engine::{Button, Handling, Input};
use round::PageTime;

use super::{HostOrder, Presence, Request, Room, clean_nickname};

/// One that makes no sense now does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomEvent<'a> {
    /// Only time has passed.
    Tick,
    Press(Button),
    Release(Button),
    /// As it came from the relay.
    Frame(&'a [u8]),
    /// Whether the socket is open. At first it is not.
    Connected(bool),
    Hidden(bool),
    Pause(bool),
    Ready(bool),
    /// Takes a seat, or gives it up to watch.
    Sit(bool),
    Request(Request),
    Host(HostOrder),
    /// Leaves the room. The next frame says so.
    Leave,
    Nickname(&'a str),
    Handling(Handling),
}

impl Room {
    /// Plays all that is due by `now`, and then deals with the event.
    pub fn handle(&mut self, now: PageTime, event: RoomEvent) {
        self.now = self.now.max(now);
        if self.is_gone() {
            return;
        }
        self.notice_absence();
        self.run_clock();
        match event {
            RoomEvent::Tick => {}
            RoomEvent::Frame(frame) => self.hear(frame),
            RoomEvent::Connected(is_open) => self.line.set_open(is_open),
            RoomEvent::Hidden(is_hidden) => self.is_hidden = is_hidden,
            RoomEvent::Handling(handling) => self.handling = handling,
            _ if self.knock.is_some() => {}
            RoomEvent::Press(button) => self.play(Input::Press(button)),
            RoomEvent::Release(button) => self.play(Input::Release(button)),
            RoomEvent::Pause(is_paused) => self.is_paused = is_paused,
            RoomEvent::Ready(is_ready) => {
                let may_be_ready = is_ready && self.is_seated() && !self.is_under_way();
                self.wishes.ready_for = self.state.as_ref().filter(|_| may_be_ready).map(|state| state.terms);
            }
            RoomEvent::Sit(sits) => {
                self.wishes.seat = self.own_member().map(|it| (it.seat_wishes.wrapping_add(1), sits))
            }
            RoomEvent::Request(request) if request == Request::GiveUp || self.may_claim() => {
                self.request(request)
            }
            RoomEvent::Request(_) => {}
            RoomEvent::Host(order) => self.carry_out(order),
            RoomEvent::Leave => {
                self.request(if self.may_leave_freely() { Request::Void } else { Request::GiveUp });
                self.wishes.presence = Presence::Left;
            }
            RoomEvent::Nickname(typed) => _ = self.nicknames.insert(self.stamp, clean_nickname(typed)),
        }
        if self.knock.is_none() && !self.is_open_elsewhere {
            self.follow_presence();
            self.watch_players();
            self.follow_leader();
            self.host();
        }
        self.keep_pace();
    }

    fn request(&mut self, request: Request) {
        if let Some(round) = self.round_state().filter(|_| self.is_in_play()) {
            self.wishes.request = Some((round.seed, request));
        }
    }

    fn follow_presence(&mut self) {
        self.is_paused &= self.is_in_play();
        self.wishes.presence = match self.wishes.presence {
            Presence::Left => return,
            _ if self.is_hidden => Presence::Hidden,
            _ if self.is_paused => Presence::Paused,
            _ => Presence::Here,
        };
        // The other player has come back first.
        let may_claim = self.may_claim();
        self.wishes.request.take_if(|(_, request)| *request != Request::GiveUp && !may_claim);
    }
}
