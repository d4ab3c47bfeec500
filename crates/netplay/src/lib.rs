//! The protocol of an online room, as a state machine. `docs/reference/online-protocol.md` describes it.
//!
//! Start at [`Room`], which the page tells of each [`RoomEvent`]. After each event the page
//! [takes the frames](Room::take_frames) that are due, saves a [snapshot](Room::take_snapshot) before it
//! sends them, draws, and sets its timer for [`Room::next_deadline`].
//!
//! This crate must never know about sockets, storage or a real clock, so a test can play every side:
//!
//! ```
//! use netplay::{PageLoad, Room, RoomEvent, RoomSettings, RoomStatus, Secret};
//!
//! let page_load = PageLoad { now: 0, unix_ms: 1_800_000_000_000, random: 7 };
//! let secrets = [Secret::new(1), Secret::new(2)];
//! let host = Room::found(secrets[0], RoomSettings::default(), page_load);
//! let guest = Room::join(host.code(), secrets[1], page_load);
//! let mut rooms = [host, guest];
//!
//! // For two seconds, do as the relay would: send an empty frame back, and pass on any other with a stamp.
//! for now in (0..2000).step_by(100) {
//!     for (from, to) in [(0, 1), (1, 0)] {
//!         rooms[from].handle(now, RoomEvent::Connected(true));
//!         for frame in rooms[from].take_frames() {
//!             if frame.is_empty() {
//!                 rooms[from].handle(now, RoomEvent::Frame(&[]));
//!             } else {
//!                 rooms[to].handle(now, RoomEvent::Frame(&[&secrets[from].stamp().0[..], &frame].concat()));
//!             }
//!         }
//!     }
//! }
//! assert_eq!(rooms.map(|room| (room.status(), room.scoreboard().len())), [(RoomStatus::Lobby, 2); 2]);
//! ```

mod boards;
mod code;
mod events;
mod hosting;
mod identity;
mod knock;
mod ledger;
mod line;
mod nickname;
mod online_round;
mod pacing;
mod receive;
mod referee;
mod report;
mod round_state;
mod send;
mod settings;
mod snapshot;
mod standings;
mod state;
mod status;
mod stops;
mod succession;

use std::collections::BTreeMap;

pub use code::{CodeError, RoomCode};
use engine::{Events, Game, Handling, Ms, Random};
pub use events::RoomEvent;
pub use hosting::HostOrder;
pub use identity::{Secret, Stamp};
use knock::Knock;
use line::Line;
pub use nickname::{LONGEST_NICKNAME, clean_nickname};
use online_round::OnlineRound;
use pacing::RunState;
use receive::Peer;
pub use report::{
    Duty, Frame, Logs, MOST_FRAME_BYTES, PROTOCOL_VERSION, Presence, Report, Request, Slice, Wishes,
};
use round::{PageTime, Round};
pub use round_state::{Ending, Finish, Player, Progress, RoundState};
use send::Outbox;
pub use settings::{RaceMode, RoomSettings, RoundKind, TimeLimit};
pub use standings::{Attendance, Name, Score, Standing};
pub use state::{Edition, MOST_MEMBERS, Member, Role, RoomState};
pub use status::RoomStatus;
pub use stops::{CLAIM_MS, GRACE_MS, Stop};

/// In a battle of two, no game runs further ahead of what it has heard of the other.
pub const LEAD_MS: Ms = 3000;
/// It bounds the memory that a round can take.
pub const LONGEST_ROUND_MS: Ms = 3_600_000;

/// What the page knows as it enters a room.
#[derive(Clone, Copy, Debug)]
pub struct PageLoad {
    pub now: PageTime,
    /// Milliseconds since 1970.
    pub unix_ms: u64,
    pub random: u32,
}

/// One tab's part in a room. A *member* is named by its [`Stamp`], and a *player* by its index in the round.
#[derive(Debug)]
pub struct Room {
    code: RoomCode,
    secret: Secret,
    stamp: Stamp,
    page_load: PageLoad,
    /// Rises with each page load of this member.
    life: u32,
    now: PageTime,
    random: Random,
    handling: Handling,
    line: Line,
    /// While it asks whether another tab is this member.
    knock: Option<Knock>,
    is_hidden: bool,
    is_paused: bool,
    is_open_elsewhere: bool,
    wishes: Wishes,
    duty: Duty,
    /// It has been away and has heard from no member since, so much may have been decided without it.
    is_out_of_touch: bool,
    /// Since when, in [line time](Line::time), it has been listening for a later state than its own.
    listening_since: PageTime,
    /// The member from whom it wants that state.
    asks: Option<Stamp>,
    /// What the host has decided. A newcomer has none until it is told.
    state: Option<RoomState>,
    round: Option<OnlineRound>,
    run_state: RunState,
    peers: BTreeMap<Stamp, Peer>,
    nicknames: BTreeMap<Stamp, String>,
    other_version_at: Option<PageTime>,
    outbox: Outbox,
    saved: Option<snapshot::Milestone>,
}

impl Room {
    /// Opens a new room, whose code follows from the secret.
    pub fn found(secret: Secret, settings: RoomSettings, page_load: PageLoad) -> Self {
        let mut room = Self::join(RoomCode::of_founder(secret.stamp()), secret, page_load);
        room.state = Some(RoomState::new(room.stamp, settings));
        (room.duty, room.is_out_of_touch) = (Duty::Host, false);
        room
    }

    pub fn join(code: RoomCode, secret: Secret, page_load: PageLoad) -> Self {
        let (wishes, peers, nicknames, outbox) = Default::default();
        Self {
            code,
            secret,
            stamp: secret.stamp(),
            page_load,
            life: (page_load.unix_ms / 1000) as u32,
            now: page_load.now,
            random: Random::new(page_load.random, 0),
            handling: Handling::DEFAULT,
            line: Line::new(page_load.now),
            knock: None,
            is_hidden: false,
            is_paused: false,
            is_open_elsewhere: false,
            wishes,
            duty: Duty::Behind,
            is_out_of_touch: true,
            listening_since: 0,
            asks: None,
            state: None,
            round: None,
            run_state: RunState::Stopped,
            peers,
            nicknames,
            other_version_at: None,
            outbox,
            saved: None,
        }
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    pub fn stamp(&self) -> Stamp {
        self.stamp
    }

    /// The first frame on each socket.
    pub fn greeting(&self) -> String {
        self.secret.greeting(self.code)
    }

    pub fn state(&self) -> Option<&RoomState> {
        self.state.as_ref()
    }

    /// The round that is being played, or the last one.
    pub fn round_state(&self) -> Option<&RoundState> {
        self.state.as_ref()?.round.as_ref()
    }

    pub fn is_under_way(&self) -> bool {
        self.round_state().is_some_and(|round| !round.is_over())
    }

    pub fn is_host(&self) -> bool {
        self.duty == Duty::Host
    }

    pub fn is_seated(&self) -> bool {
        self.own_member().is_some_and(|member| member.role == Role::Seated)
    }

    /// This member's index among the round's players, if it is one.
    pub fn own_player(&self) -> Option<usize> {
        self.round.as_ref()?.own
    }

    pub fn nickname(&self) -> &str {
        self.nicknames.get(&self.stamp).map_or("", String::as_str)
    }

    /// What the console shows: the player's own game, and in a battle of two both games.
    pub fn round(&self) -> Option<&Round> {
        Some(&self.round.as_ref()?.boards.shown)
    }

    /// A player's game, as far as it is known here.
    pub fn game(&self, player: usize) -> Option<&Game> {
        Some(self.round.as_ref().filter(|round| player < round.ledgers.len())?.game(player))
    }

    /// What has happened on the console's main field since the last call.
    pub fn take_events(&mut self) -> Events {
        self.round.as_mut().map(|round| round.boards.shown.take_events(0)).unwrap_or_default()
    }

    /// For how long the relay has owed this page an answer.
    pub fn unanswered_ms(&self) -> PageTime {
        self.line.unanswered_ms(self.now)
    }

    /// Whether this page's own connection is not working.
    pub fn is_line_down(&self) -> bool {
        self.line.is_down(self.now)
    }

    /// When to send [`RoomEvent::Tick`], if nothing else happens first.
    pub fn next_deadline(&self) -> Option<PageTime> {
        let round = self.round().filter(|_| self.run_state != RunState::Stopped);
        let deadlines = [self.next_frame_at(), round.and_then(|round| round.next_deadline(self.now))];
        Some(deadlines.into_iter().flatten().min()?.max(self.now))
    }

    fn own_member(&self) -> Option<&Member> {
        self.state.as_ref()?.member(self.stamp)
    }

    fn stamp_of(&self, player: usize) -> Option<Stamp> {
        let number = self.round_state()?.players.get(player)?.number;
        Some(self.state.as_ref()?.numbered(number)?.stamp)
    }

    fn is_gone(&self) -> bool {
        self.wishes.presence == Presence::Left || self.is_open_elsewhere
    }

    fn adopt(&mut self, state: RoomState) {
        let own = state.player_of(self.stamp);
        let is_same_round = match (self.round_state(), &state.round) {
            (Some(old), Some(new)) => old.is_same_as(new) && self.own_player() == own,
            _ => false,
        };
        if !is_same_round {
            self.round = state.round.as_ref().map(|round| OnlineRound::new(round, own, self.line.time()));
            (self.run_state, self.is_paused, self.wishes.request) = (RunState::Stopped, false, None);
        }
        let answered = state.member(self.stamp).map(|member| member.seat_wishes);
        self.wishes.seat.take_if(|(count, _)| Some(*count) == answered);
        self.state = Some(state);
    }

    fn draw(&mut self) -> u32 {
        round_state::draw(&mut self.random)
    }
}
