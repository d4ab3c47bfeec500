//! The socket to the relay: when to connect, when to reconnect, and when to give up.

use round::PageTime;

use crate::app::{RelayReach, SocketEvent, SocketOrder};

/// A socket that does not open in this time, or brings nothing that was expected, is replaced. A
/// phone that changes networks is not told that its socket is dead.
const PATIENCE_MS: PageTime = 10_000;
/// A relay refuses by closing a socket that it has opened. One that lasts this long was not refused.
const ADMITTED_MS: PageTime = 2000;
const FIRST_WAIT_MS: PageTime = 200;
const LONGEST_WAIT_MS: PageTime = 3200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ConnectionError {
    NoRelay,
    Unreachable,
    ForeignOrigin,
    BadFrames,
    TooFast,
    RoomFull,
    AddressFull,
    RelayFull,
}

impl ConnectionError {
    /// The codes are in `relay/src/refusal.rs`.
    fn of_close(code: u16) -> Self {
        match code {
            4000 => Self::ForeignOrigin,
            4001..=4003 => Self::BadFrames,
            4004 => Self::TooFast,
            4005 => Self::RoomFull,
            4006 => Self::AddressFull,
            4007 => Self::RelayFull,
            _ => Self::Unreachable,
        }
    }

    fn may_pass(self) -> bool {
        matches!(self, Self::Unreachable | Self::RoomFull | Self::AddressFull | Self::RelayFull)
    }
}

pub(super) struct Connection {
    has_relay: bool,
    /// When to connect. `None` once it has given up.
    due: Option<PageTime>,
    is_connecting: bool,
    up_since: Option<PageTime>,
    wait: PageTime,
    pub trouble: Option<ConnectionError>,
}

impl Connection {
    pub fn new(has_relay: bool, now: PageTime) -> Self {
        Self {
            has_relay,
            due: Some(now),
            is_connecting: false,
            up_since: None,
            wait: FIRST_WAIT_MS,
            trouble: None,
        }
    }

    pub fn has_relay(&self) -> bool {
        self.has_relay
    }

    pub fn has_given_up(&self) -> bool {
        self.due.is_none()
    }

    pub fn is_up(&self) -> bool {
        self.up_since.is_some()
    }

    pub fn is_admitted(&self, now: PageTime) -> bool {
        self.up_since.is_some_and(|since| now - since >= ADMITTED_MS)
    }

    pub fn next_deadline(&self) -> Option<PageTime> {
        self.due
    }

    pub fn give_up(&mut self) {
        (self.due, self.up_since) = (None, None);
    }

    /// `chance` spreads out the pages that one relay has dropped together.
    pub fn hear(&mut self, event: &SocketEvent, now: PageTime, chance: u32) {
        match *event {
            _ if self.has_given_up() => {}
            SocketEvent::Probed(_) if self.has_relay => {}
            SocketEvent::Probed(RelayReach::Found) => *self = Self::new(true, now),
            SocketEvent::Probed(RelayReach::Absent) => self.fail(ConnectionError::NoRelay, now, 0),
            SocketEvent::Probed(RelayReach::Unreachable) => {
                self.fail(ConnectionError::Unreachable, now, chance)
            }
            SocketEvent::Closed(code) => self.fail(ConnectionError::of_close(code), now, chance),
            SocketEvent::Opened => {
                (self.is_connecting, self.due) = (false, Some(now + PATIENCE_MS));
                self.up_since.get_or_insert(now);
                self.trouble.take_if(|trouble| *trouble == ConnectionError::Unreachable);
            }
            SocketEvent::Frame(_) => (self.trouble, self.due) = (None, Some(now + PATIENCE_MS)),
            SocketEvent::Hidden(false) if !self.is_up() && !self.is_connecting => self.due = Some(now),
            SocketEvent::Hidden(_) => {}
        }
    }

    /// What to do now, if anything.
    pub fn poll(
        &mut self,
        now: PageTime,
        expects_frames: bool,
        room_id: impl Fn() -> String,
    ) -> Option<SocketOrder> {
        let is_due = self.due? <= now;
        if self.is_admitted(now) {
            (self.trouble, self.wait) = (None, FIRST_WAIT_MS);
        }
        if is_due && std::mem::replace(&mut self.is_connecting, true) {
            (self.up_since, self.trouble) = (None, Some(ConnectionError::Unreachable));
        }
        if is_due || self.is_up() && !self.is_connecting && !expects_frames {
            self.due = Some(now + PATIENCE_MS);
        }
        is_due.then(|| if self.has_relay { SocketOrder::Open(room_id()) } else { SocketOrder::Probe })
    }

    fn fail(&mut self, trouble: ConnectionError, now: PageTime, chance: u32) {
        (self.trouble, self.up_since, self.is_connecting) = (Some(trouble), None, false);
        self.due = trouble.may_pass().then_some(now + self.wait / 2 + PageTime::from(chance) % self.wait);
        self.wait = (self.wait * 2).min(LONGEST_WAIT_MS);
    }
}
