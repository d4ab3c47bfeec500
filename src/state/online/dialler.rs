//! The line to the relay: when to dial, when to dial again, and when to give up.

use round::PageTime;

/// A line that does not open in this time, or brings nothing that was expected, is dialled again. A
/// phone that changes networks is not told that its socket is dead.
const PATIENCE_MS: PageTime = 10_000;
/// A relay refuses by closing a socket that it has opened. One that lasts this long was not refused.
const ADMITTED_MS: PageTime = 2000;
const FIRST_WAIT_MS: PageTime = 200;
const LONGEST_WAIT_MS: PageTime = 3200;

/// What the state asks of the browser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineOrder {
    /// Find out whether the site has a relay.
    Probe,
    /// A socket to the room with this id, in place of any other.
    Open(String),
    Send(Vec<u8>),
    Close,
    /// A snapshot, for as long as the tab lives.
    Keep(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineEvent {
    Probed(RelayReach),
    Opened,
    Frame(Vec<u8>),
    /// With the close frame's code.
    Closed(u16),
    /// The document's, and not a mere loss of the focus.
    Hidden(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayReach {
    Found,
    /// The site answers, and is no relay.
    Absent,
    Unreachable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineTrouble {
    NoRelay,
    Unreachable,
    ForeignOrigin,
    BadFrames,
    TooFast,
    RoomFull,
    AddressFull,
    RelayFull,
}

impl LineTrouble {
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

pub(super) struct Dialler {
    has_relay: bool,
    /// When to dial. `None` once it has given up.
    due: Option<PageTime>,
    is_dialling: bool,
    up_since: Option<PageTime>,
    wait: PageTime,
    pub trouble: Option<LineTrouble>,
}

impl Dialler {
    pub fn new(has_relay: bool, now: PageTime) -> Self {
        Self {
            has_relay,
            due: Some(now),
            is_dialling: false,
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
    pub fn hear(&mut self, event: &LineEvent, now: PageTime, chance: u32) {
        match *event {
            _ if self.has_given_up() => {}
            LineEvent::Probed(_) if self.has_relay => {}
            LineEvent::Probed(RelayReach::Found) => *self = Self::new(true, now),
            LineEvent::Probed(RelayReach::Absent) => self.fail(LineTrouble::NoRelay, now, 0),
            LineEvent::Probed(RelayReach::Unreachable) => self.fail(LineTrouble::Unreachable, now, chance),
            LineEvent::Closed(code) => self.fail(LineTrouble::of_close(code), now, chance),
            LineEvent::Opened => {
                (self.is_dialling, self.due) = (false, Some(now + PATIENCE_MS));
                self.up_since.get_or_insert(now);
                self.trouble.take_if(|trouble| *trouble == LineTrouble::Unreachable);
            }
            LineEvent::Frame(_) => (self.trouble, self.due) = (None, Some(now + PATIENCE_MS)),
            LineEvent::Hidden(false) if !self.is_up() && !self.is_dialling => self.due = Some(now),
            LineEvent::Hidden(_) => {}
        }
    }

    /// What to do now, if anything.
    pub fn poll(
        &mut self,
        now: PageTime,
        expects_frames: bool,
        room_id: impl Fn() -> String,
    ) -> Option<LineOrder> {
        let is_due = self.due? <= now;
        if self.is_admitted(now) {
            (self.trouble, self.wait) = (None, FIRST_WAIT_MS);
        }
        if is_due && std::mem::replace(&mut self.is_dialling, true) {
            (self.up_since, self.trouble) = (None, Some(LineTrouble::Unreachable));
        }
        if is_due || self.is_up() && !self.is_dialling && !expects_frames {
            self.due = Some(now + PATIENCE_MS);
        }
        is_due.then(|| if self.has_relay { LineOrder::Open(room_id()) } else { LineOrder::Probe })
    }

    fn fail(&mut self, trouble: LineTrouble, now: PageTime, chance: u32) {
        (self.trouble, self.up_since, self.is_dialling) = (Some(trouble), None, false);
        self.due = trouble.may_pass().then_some(now + self.wait / 2 + PageTime::from(chance) % self.wait);
        self.wait = (self.wait * 2).min(LONGEST_WAIT_MS);
    }
}
