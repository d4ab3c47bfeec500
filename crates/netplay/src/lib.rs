//! The protocol for playing a friend online, as a state machine. `docs/reference/online-protocol.md` describes it.
//!
//! Start at [`Room`], which the page tells of each [`RoomEvent`]. After each event the page sends what
//! [`Room::take_frame`] gives, saves a [snapshot](Room::snapshot) if [one is due](Room::take_save_due),
//! draws, and sets its timer for [`Room::next_deadline`].
//!
//! This crate must never know about sockets, storage or a real clock, so a test can play both sides:
//!
//! ```
//! use engine::RuleSet;
//! use netplay::{Invite, PageLoad, Room, RoomEvent, RoomStatus, MatchSettings};
//! use replay::FirstTo;
//!
//! let invite = Invite::new([7; 16]);
//! let match_settings = MatchSettings { rule_set: RuleSet::Modern, first_to: FirstTo::nearest(1) };
//! let page_load = |random| PageLoad { now: 0, unix_ms: 1_800_000_000_000, random };
//! let mut rooms = [Room::host(invite, match_settings, page_load(1)), Room::join(invite, page_load(2))];
//! for room in &mut rooms {
//!     room.handle(0, RoomEvent::Connected(true));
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

mod events;
mod hosting;
mod invite;
mod ledger;
mod nickname;
mod online_round;
mod pacing;
mod receive;
mod report;
mod room_settings;
mod send;
mod snapshot;
mod status;

use engine::{Events, Handling, Ms, Random};
pub use events::RoomEvent;
pub use invite::Invite;
pub use nickname::{LONGEST_NICKNAME, clean_nickname};
use online_round::{KeptOnlineRound, OnlineRound};
use pacing::RunState;
use replay::Scorecard;
pub use report::{Extent, MOST_FRAME_BYTES, PROTOCOL_VERSION, Presence, RoomReport, Slice, Token, VoidCause};
pub use room_settings::{MatchSettings, RoomSettings, RoundSetup};
use round::{PageTime, Round};
use send::Outbox;
pub use status::{RoomStatus, Stall};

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
    /// Since when the socket has been open.
    connected_at: Option<PageTime>,
    is_hidden: bool,
    is_paused: bool,
    is_ready: bool,
    has_left: bool,
    /// A copy of this tab has taken its place.
    is_replaced: bool,
    room_settings: RoomSettings,
    round: Option<OnlineRound>,
    run_state: RunState,
    /// Until it has all that the other player holds: the round as this page load found it. A watcher never has.
    recovery: Option<KeptOnlineRound>,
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
    pub fn host(invite: Invite, match_settings: MatchSettings, page_load: PageLoad) -> Self {
        let mut room = Self::new(invite, invite.host_token(), page_load);
        room.recovery = None;
        room.publish(RoomSettings { match_settings, ..room.room_settings });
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
            connected_at: None,
            is_hidden: false,
            is_paused: false,
            is_ready: false,
            has_left: false,
            is_replaced: false,
            room_settings: RoomSettings::unknown(),
            round: None,
            run_state: RunState::Stopped,
            recovery: Some(KeptOnlineRound::default()),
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
        self.room_settings.guest.is_some()
    }

    pub fn is_under_way(&self) -> bool {
        self.round.as_ref().is_some_and(OnlineRound::is_under_way)
    }

    /// By this player.
    pub fn is_paused(&self) -> bool {
        self.is_paused && self.is_under_way()
    }

    /// Of the next round, once the host has been heard.
    pub fn match_settings(&self) -> Option<MatchSettings> {
        (self.room_settings.edition > 0).then_some(self.room_settings.match_settings)
    }

    /// The round that is being played, or the last one. Only [`Room::status`] tells whether it is over.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref().map(|round| round.result.as_ref().unwrap_or(&round.live))
    }

    /// A copy of the round once it is decided, to keep, watch or share.
    pub fn finished_round(&self) -> Option<Round> {
        let round = self.round.as_ref()?;
        round.round_until(round.result.as_ref()?.game().now())
    }

    /// By board, with the last round counted.
    pub fn standing(&self) -> Option<Scorecard> {
        self.round.as_ref().map(OnlineRound::standing)
    }

    /// By board. One that has not been given is empty.
    pub fn nicknames(&self) -> [&str; 2] {
        let of = |seat| if Some(seat) == self.seat() { &self.nickname } else { &self.nicknames[seat] };
        [0, 1].map(|board| of(self.board_of(board)).as_str())
    }

    /// What has happened on a board since the last call.
    pub fn take_events(&mut self, board: usize) -> Events {
        self.round
            .as_mut()
            .filter(|_| board < 2)
            .map(|round| round.live.take_events(board))
            .unwrap_or_default()
    }

    /// When to send [`RoomEvent::Tick`], if nothing else happens first.
    pub fn next_deadline(&self) -> Option<PageTime> {
        let round = self.round().filter(|_| self.run_state != RunState::Stopped);
        let deadlines = [self.next_report_at(), round.and_then(|round| round.next_deadline(self.now))];
        Some(deadlines.into_iter().flatten().min()?.max(self.now))
    }

    fn seat_of(&self, token: Token) -> Option<usize> {
        [Some(self.invite.host_token()), self.room_settings.guest].iter().position(|&it| it == Some(token))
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
        self.report_of(seat)
            .filter(|report| report.room_settings.round_setup == self.room_settings.round_setup)
    }

    /// For how long a seat has been silent while the socket was open.
    fn silence_of(&self, seat: usize) -> PageTime {
        let heard_at = self.heard[seat].as_ref().map_or(0, |heard| heard.at);
        self.connected_at.map_or(0, |since| self.now - since.max(heard_at))
    }

    fn adopt(&mut self, room_settings: RoomSettings) {
        let last = std::mem::replace(&mut self.room_settings, room_settings);
        self.is_ready = false;
        if last.guest != room_settings.guest {
            (self.heard[GUEST], self.nicknames[GUEST]) = (None, String::new());
        }
        if (last.guest, last.round_setup) != (room_settings.guest, room_settings.round_setup) {
            self.recovery = (self.recovery.is_some() || self.seat().is_none()).then(KeptOnlineRound::default);
            self.is_paused = false;
            self.set_up_round();
        }
    }

    /// From nothing, or from where this page load found it.
    fn set_up_round(&mut self) {
        let nothing = KeptOnlineRound::default();
        let kept = self.recovery.as_ref().unwrap_or(&nothing);
        self.round = self
            .room_settings
            .round_setup
            .map(|round_setup| OnlineRound::new(round_setup, self.seat(), kept));
        self.run_state = RunState::Stopped;
    }
}
