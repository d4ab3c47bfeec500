//! The protocol for playing a friend online, as a state machine. `docs/online.md` describes it.
//!
//! Start at [`Room`], which the page tells of each [`RoomEvent`]. After each event the page sends what
//! [`Room::take_frame`] gives, saves a [snapshot](Room::snapshot) if [one is due](Room::take_save_due),
//! draws, and sets its timer for [`Room::next_deadline`].
//!
//! This crate must never know about sockets, storage or a real clock, so a test can play both sides:
//!
//! ```
//! use engine::RuleSet;
//! use netplay::{Invite, PageLoad, Room, RoomEvent, RoomStatus, Terms};
//! use replay::FirstTo;
//!
//! let invite = Invite::new([7; 16]);
//! let terms = Terms { rule_set: RuleSet::Modern, first_to: FirstTo::nearest(1) };
//! let page_load = |random| PageLoad { now: 0, unix_ms: 1_800_000_000_000, random };
//! let mut rooms = [Room::host(invite, terms, page_load(1)), Room::join(invite, page_load(2))];
//! for room in &mut rooms {
//!     room.handle(0, RoomEvent::Line(true));
//! }
//!
//! // For one second, pass each side's frames to the other, as the relay would.
//! for now in (0..1000).step_by(100) {
//!     for (from, to) in [(0, 1), (1, 0)] {
//!         rooms[from].handle(now, RoomEvent::Tick);
//!         if let Some(frame) = rooms[from].take_frame() {
//!             rooms[to].handle(now, RoomEvent::Frame(&frame));
//!         }
//!     }
//! }
//! assert_eq!(rooms.map(|room| room.status()), [RoomStatus::Lobby; 2]);
//! ```

mod bout;
mod events;
mod hearing;
mod hosting;
mod invite;
mod ledger;
mod nickname;
mod pacing;
mod programme;
mod report;
mod snapshot;
mod status;
mod telling;

pub use events::RoomEvent;
pub use invite::Invite;
pub use nickname::{LONGEST_NICKNAME, clean_nickname};
pub use programme::{Fixture, Programme, Terms};
pub use report::{Extent, MOST_FRAME_BYTES, PROTOCOL_VERSION, Presence, RoomReport, Slice, Token, VoidCause};
pub use status::{RoomStatus, Stall};

use bout::{Bout, KeptBout};
use pacing::Gait;
use telling::Outbox;

use engine::{Events, Handling, Ms, Random};
use replay::Scorecard;
use round::{PageTime, Round};

/// No game runs further ahead of what it has heard of the other, and an attack arrives within this time.
pub const LEAD_MS: Ms = 3000;
/// It bounds the memory that a round can take.
pub const LONGEST_ROUND_MS: Ms = 3_600_000;

const HOST: usize = 0;
const GUEST: usize = 1;

/// What the page knows as it enters a room.
#[derive(Clone, Copy, Debug)]
pub struct PageLoad {
    pub now: PageTime,
    /// Milliseconds since 1970.
    pub unix_ms: u64,
    pub random: u64,
}

/// One tab's part in a room. A *seat* is the host's (0) or the guest's (1). A *board* is an index into the
/// round's seats, where the player's own comes first, and for a watcher the host's.
#[derive(Debug)]
pub struct Room {
    invite: Invite,
    token: Token,
    /// The date of this page load, and the page's time then.
    life: u64,
    born: PageTime,
    now: PageTime,
    seeds: Random,
    nickname: String,
    handling: Handling,
    /// Since when the line has been up.
    line: Option<PageTime>,
    is_hidden: bool,
    is_paused: bool,
    is_ready: bool,
    has_left: bool,
    /// A copy of this tab has taken its place.
    is_replaced: bool,
    programme: Programme,
    bout: Option<Bout>,
    gait: Gait,
    /// Until it has all that the other player holds: the round as this page load found it. A watcher never has.
    recovery: Option<KeptBout>,
    /// The last that each seat said.
    heard: [Option<Heard>; 2],
    nicknames: [String; 2],
    other_version_at: Option<PageTime>,
    outbox: Outbox,
    saved: Option<snapshot::Milestone>,
}

#[derive(Debug)]
struct Heard {
    at: PageTime,
    report: RoomReport,
}

impl Room {
    /// Opens a room, and takes its first seat.
    pub fn host(invite: Invite, terms: Terms, page_load: PageLoad) -> Self {
        let mut room = Self::new(invite, invite.host_token(), page_load);
        room.recovery = None;
        room.publish(Programme { terms, ..room.programme });
        room
    }

    /// Follows an invitation, to play if the second seat is free and otherwise to watch.
    pub fn join(invite: Invite, page_load: PageLoad) -> Self {
        Self::new(invite, page_load.random.to_le_bytes(), page_load)
    }

    fn new(invite: Invite, token: Token, PageLoad { now, unix_ms, random }: PageLoad) -> Self {
        Self {
            invite,
            token,
            life: unix_ms.max(1),
            born: now,
            now,
            seeds: Random::new(random as u32, (random >> 32) as u32),
            nickname: String::new(),
            handling: Handling::DEFAULT,
            line: None,
            is_hidden: false,
            is_paused: false,
            is_ready: false,
            has_left: false,
            is_replaced: false,
            programme: Programme::unknown(),
            bout: None,
            gait: Gait::Stopped,
            recovery: Some(KeptBout::default()),
            heard: [None, None],
            nicknames: Default::default(),
            other_version_at: None,
            outbox: Outbox::default(),
            saved: None,
        }
    }

    pub fn invite(&self) -> Invite {
        self.invite
    }

    /// 0 for the host, 1 for the guest, and `None` for a watcher.
    pub fn seat(&self) -> Option<usize> {
        self.seat_of(self.token)
    }

    /// Whether the second seat has been given out.
    pub fn has_guest(&self) -> bool {
        self.programme.guest.is_some()
    }

    pub fn is_under_way(&self) -> bool {
        self.bout.as_ref().is_some_and(Bout::is_under_way)
    }

    /// By this player.
    pub fn is_paused(&self) -> bool {
        self.is_paused && self.is_under_way()
    }

    /// Of the next round, once the host has been heard.
    pub fn terms(&self) -> Option<Terms> {
        (self.programme.edition > 0).then_some(self.programme.terms)
    }

    /// The round that is being played, or the last one. Only [`Room::status`] tells whether it is over.
    pub fn round(&self) -> Option<&Round> {
        self.bout.as_ref().map(|bout| bout.result.as_ref().unwrap_or(&bout.live))
    }

    /// A copy of the round once it is decided, to keep, watch or share.
    pub fn finished_round(&self) -> Option<Round> {
        let bout = self.bout.as_ref()?;
        bout.round_until(bout.result.as_ref()?.game().now())
    }

    /// By board, with the last round counted.
    pub fn standing(&self) -> Option<Scorecard> {
        self.bout.as_ref().map(Bout::standing)
    }

    /// By board. One that has not been given is empty.
    pub fn nicknames(&self) -> [&str; 2] {
        let of = |seat| if Some(seat) == self.seat() { &self.nickname } else { &self.nicknames[seat] };
        [0, 1].map(|board| of(self.board_of(board)).as_str())
    }

    /// What has happened on a board since the last call.
    pub fn take_events(&mut self, board: usize) -> Events {
        self.bout.as_mut().filter(|_| board < 2).map(|bout| bout.live.take_events(board)).unwrap_or_default()
    }

    /// When to send [`RoomEvent::Tick`], if nothing else happens first.
    pub fn next_deadline(&self) -> Option<PageTime> {
        let round = self.round().filter(|_| self.gait != Gait::Stopped);
        let deadlines = [self.next_report_at(), round.and_then(|round| round.next_deadline(self.now))];
        Some(deadlines.into_iter().flatten().min()?.max(self.now))
    }

    fn seat_of(&self, token: Token) -> Option<usize> {
        [Some(self.invite.host_token()), self.programme.guest].iter().position(|&it| it == Some(token))
    }

    /// It is its own inverse.
    fn board_of(&self, seat: usize) -> usize {
        seat ^ self.seat().unwrap_or(HOST)
    }

    fn report_of(&self, seat: usize) -> Option<&RoomReport> {
        self.heard[seat].as_ref().map(|heard| &heard.report)
    }

    /// The same, if it is about this round.
    fn report_on_round(&self, seat: usize) -> Option<&RoomReport> {
        self.report_of(seat).filter(|report| report.programme.fixture == self.programme.fixture)
    }

    /// For how long a seat has been silent while the line was up.
    fn silence_of(&self, seat: usize) -> PageTime {
        let heard_at = self.heard[seat].as_ref().map_or(0, |heard| heard.at);
        self.line.map_or(0, |since| self.now - since.max(heard_at))
    }

    fn adopt(&mut self, programme: Programme) {
        let last = std::mem::replace(&mut self.programme, programme);
        self.is_ready = false;
        if last.guest != programme.guest {
            (self.heard[GUEST], self.nicknames[GUEST]) = (None, String::new());
        }
        if (last.guest, last.fixture) != (programme.guest, programme.fixture) {
            self.recovery = (self.recovery.is_some() || self.seat().is_none()).then(KeptBout::default);
            self.is_paused = false;
            self.set_up_bout();
        }
    }

    /// From nothing, or from where this page load found it.
    fn set_up_bout(&mut self) {
        let nothing = KeptBout::default();
        let kept = self.recovery.as_ref().unwrap_or(&nothing);
        self.bout = self.programme.fixture.map(|fixture| Bout::new(fixture, self.seat(), kept));
        self.gait = Gait::Stopped;
    }
}
