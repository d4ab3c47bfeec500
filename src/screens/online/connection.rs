//! The socket to the relay: when to connect, when to reconnect, and when to give up.
//!
//! After a socket fails, Firefox holds back the next to the same host, for longer each time and up to a
//! minute. So the page asks over HTTP whether the relay is back before it dials again, and then lets that
//! attempt take its time.

use netplay::Room;
use round::PageTime;

use crate::app::{RelayReach, SocketEvent, SocketOrder};

/// A socket on which the relay answers nothing for this long is replaced. A phone that changes networks is
/// not told that its socket is dead.
const DEAD_MS: PageTime = 5000;
const PROBING_MS: PageTime = 5000;
const OPENING_MS: PageTime = 10_000;
const OPENING_AFTER_FAILURE_MS: PageTime = 70_000;
const FIRST_WAIT_MS: PageTime = 200;
const LONGEST_WAIT_MS: PageTime = 3200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ConnectionError {
    NoRelay,
    Unreachable,
    ForeignOrigin,
    OldRelay,
    BadFrames,
    TooFast,
    RoomFull,
    AddressFull,
    RelayFull,
    TooManyRooms,
}

impl ConnectionError {
    /// The codes are in `relay/src/refusal.rs`.
    fn of_close(code: u16) -> Self {
        match code {
            4000 => Self::ForeignOrigin,
            4001 => Self::OldRelay,
            4002 | 4003 => Self::BadFrames,
            4004 => Self::TooFast,
            4005 => Self::RoomFull,
            4006 => Self::AddressFull,
            4007 => Self::RelayFull,
            4013 => Self::TooManyRooms,
            _ => Self::Unreachable,
        }
    }

    fn may_pass(self) -> bool {
        matches!(
            self,
            Self::Unreachable | Self::RoomFull | Self::AddressFull | Self::RelayFull | Self::TooManyRooms
        )
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    /// These two wait for their time.
    Probe(PageTime),
    Dial(PageTime),
    /// Until then.
    Opening(PageTime),
    Open,
    GivenUp,
}

pub(super) struct Connection {
    step: Step,
    has_found_relay: bool,
    /// A socket has failed to open since the last one that worked.
    has_failed_to_open: bool,
    wait: PageTime,
    pub trouble: Option<ConnectionError>,
}

impl Connection {
    pub fn new(reach: Option<RelayReach>, now: PageTime) -> Self {
        let has_found_relay = reach == Some(RelayReach::Found);
        let step = if has_found_relay { Step::Dial(now) } else { Step::Probe(now) };
        Self { step, has_found_relay, has_failed_to_open: false, wait: FIRST_WAIT_MS, trouble: None }
    }

    pub fn has_given_up(&self) -> bool {
        self.step == Step::GivenUp
    }

    pub fn is_open(&self) -> bool {
        self.step == Step::Open
    }

    pub fn next_deadline(&self) -> Option<PageTime> {
        match self.step {
            Step::Probe(at) | Step::Dial(at) | Step::Opening(at) => Some(at),
            Step::Open | Step::GivenUp => None,
        }
    }

    pub fn give_up(&mut self) -> Option<SocketOrder> {
        (std::mem::replace(&mut self.step, Step::GivenUp) != Step::GivenUp).then_some(SocketOrder::Close)
    }

    /// `chance` spreads out the pages that one relay has dropped together.
    pub fn hear(&mut self, event: &SocketEvent, now: PageTime, chance: u32) {
        match (event, self.step) {
            (SocketEvent::Probed(RelayReach::Found), Step::Probe(_)) => {
                (self.step, self.has_found_relay) = (Step::Dial(now), true)
            }
            // Where there was a relay, some other page has answered for it, such as a proxy's or a hotel's.
            (SocketEvent::Probed(RelayReach::Absent), Step::Probe(_)) if !self.has_found_relay => {
                self.fail(ConnectionError::NoRelay, now, chance)
            }
            (SocketEvent::Probed(_), Step::Probe(_)) => self.fail(ConnectionError::Unreachable, now, chance),
            (SocketEvent::Closed(code), Step::Opening(_) | Step::Open) => {
                self.fail(ConnectionError::of_close(*code), now, chance)
            }
            (SocketEvent::Opened, Step::Opening(_)) => {
                (self.step, self.has_failed_to_open) = (Step::Open, false)
            }
            // A relay refuses by closing a socket that it has opened, so only a frame shows that all is well.
            (SocketEvent::Frame(_), Step::Open) => (self.trouble, self.wait) = (None, FIRST_WAIT_MS),
            (SocketEvent::Hidden(false), Step::Probe(_)) => self.step = Step::Probe(now),
            _ => {}
        }
    }

    /// What to do now, if anything.
    pub fn poll(&mut self, now: PageTime, room: &Room) -> Option<SocketOrder> {
        match self.step {
            Step::Probe(at) if at <= now => {
                self.step = Step::Probe(now + PROBING_MS);
                Some(SocketOrder::Probe)
            }
            Step::Dial(at) if at <= now => {
                self.step = Step::Opening(
                    now + if self.has_failed_to_open { OPENING_AFTER_FAILURE_MS } else { OPENING_MS },
                );
                Some(SocketOrder::Open(room.greeting()))
            }
            Step::Opening(until) if until <= now => self.hang_up(now),
            Step::Open if room.unanswered_ms() >= DEAD_MS => self.hang_up(now),
            _ => None,
        }
    }

    fn hang_up(&mut self, now: PageTime) -> Option<SocketOrder> {
        self.fail(ConnectionError::Unreachable, now, 0);
        Some(SocketOrder::Close)
    }

    fn fail(&mut self, trouble: ConnectionError, now: PageTime, chance: u32) {
        let at = now + self.wait / 2 + PageTime::from(chance) % self.wait;
        self.has_failed_to_open |= matches!(self.step, Step::Opening(_));
        self.step = match trouble {
            ConnectionError::Unreachable => Step::Probe(at),
            _ if trouble.may_pass() => Step::Dial(at),
            _ => Step::GivenUp,
        };
        (self.trouble, self.wait) = (Some(trouble), (self.wait * 2).min(LONGEST_WAIT_MS));
    }
}
