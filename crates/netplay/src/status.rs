//! What the screen should say. Every index here is a board: 0 is the player, or for a watcher the host.

use round::PageTime;

use super::{GUEST, HOST, LEAD_MS, OnlineRound, Presence, Room, RunState, VoidCause};

/// A player who has not been heard for this long is waited for.
const SILENT_MS: PageTime = 2000;
/// A visitor speaks once a second.
const OTHER_VERSION_MS: PageTime = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomStatus {
    /// The socket is not open yet, or the host has not been heard.
    Connecting,
    WaitingForFriend,
    /// The other side's page is of another release, so one of the two must reload.
    OtherVersion,
    /// Before the first round. [`Room::ready`] and [`Room::stall`] say more, here and after each round.
    Lobby,
    Countdown {
        seconds: u64,
    },
    Playing,
    /// A watcher is being shown, in leaps, what it has missed.
    CatchingUp,
    Stalled(Stall),
    /// The player's game has ended, and the other's has yet to be heard up to that moment.
    Deciding,
    /// `None` is a draw.
    RoundOver {
        winner: Option<usize>,
    },
    MatchOver {
        winner: usize,
    },
    Void(VoidCause),
    /// Before any round. After one, its result stays, with [`Stall::Left`].
    FriendLeft,
    Left,
    /// A copy of this tab has taken its place.
    Replaced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    /// This tab's own.
    SocketDown,
    Paused(usize),
    Hidden(usize),
    /// Nothing gets through from that player, or to them.
    Silent(usize),
    /// That player has reloaded, and is taking the round back.
    Returning(usize),
    Left(usize),
}

impl Room {
    pub fn status(&self) -> RoomStatus {
        let is_other_version = self.other_version_at.is_some_and(|at| self.now - at < OTHER_VERSION_MS);
        let Some(round) = &self.round else {
            return match self.stall() {
                _ if let Some(gone) = self.departure() => gone,
                _ if is_other_version => RoomStatus::OtherVersion,
                _ if self.connected_at.is_none() || self.match_settings().is_none() => RoomStatus::Connecting,
                _ if self.room_settings.guest.is_none() => RoomStatus::WaitingForFriend,
                Some(Stall::Left(_)) => RoomStatus::FriendLeft,
                _ => RoomStatus::Lobby,
            };
        };
        match (round.void, round.result.is_some()) {
            _ if let Some(gone) = self.departure() => gone,
            (Some(cause), _) => RoomStatus::Void(cause),
            (_, true) if let Some(winner) = round.standing().winner() => RoomStatus::MatchOver { winner },
            (_, true) => RoomStatus::RoundOver { winner: round.winner() },
            _ if let Some(stall) = self.stall() => RoomStatus::Stalled(stall),
            _ if let Some(ms) = self.countdown_ms() => RoomStatus::Countdown { seconds: ms.div_ceil(1000) },
            _ if self.seat().is_none() && self.is_far_behind(round) => RoomStatus::CatchingUp,
            _ if self.run_state == RunState::Running || self.seat().is_none() => RoomStatus::Playing,
            _ => RoomStatus::Deciding,
        }
    }

    /// Who is ready for the next round, by board.
    pub fn ready(&self) -> [bool; 2] {
        [0, 1].map(|board| self.is_seat_ready(self.board_of(board)))
    }

    /// What keeps the two from playing now, in a round or between two.
    pub fn stall(&self) -> Option<Stall> {
        if self.connected_at.is_none() {
            return Some(Stall::SocketDown);
        }
        self.room_settings.guest?;
        // A player whose game has ended holds nobody up.
        let is_out =
            |seat| self.round.as_ref().is_some_and(|round| round.is_under_way() && round.has_ended(seat));
        let [first, second] = [0, 1].map(|board| {
            let seat = self.board_of(board);
            let is_own = Some(seat) == self.seat();
            self.stall_of(seat).filter(|_| !is_out(seat) || is_own && self.recovery.is_some())
        });
        // One side's wait is often only the echo of the other's trouble.
        match first {
            Some(Stall::Returning(_) | Stall::Silent(_)) => second.or(first),
            _ => first.or(second),
        }
    }

    fn stall_of(&self, seat: usize) -> Option<Stall> {
        let board = self.board_of(seat);
        let (presence, is_recovering, is_silent) = match self.report_of(seat) {
            _ if Some(seat) == self.seat() => (self.own_presence(), self.recovery.is_some(), false),
            Some(report) => (report.presence, report.is_recovering, self.is_silent(seat)),
            None => (Presence::Here, false, true),
        };
        match presence {
            Presence::Left => Some(Stall::Left(board)),
            // A hidden tab's timers are slowed, so its silence is no news.
            Presence::Hidden => Some(Stall::Hidden(board)),
            _ if is_silent => Some(Stall::Silent(board)),
            Presence::Paused => Some(Stall::Paused(board)),
            _ if is_recovering => Some(Stall::Returning(board)),
            Presence::CutOff => Some(Stall::Silent(board)),
            Presence::Here => None,
        }
    }

    fn own_presence(&self) -> Presence {
        match () {
            () if self.has_left => Presence::Left,
            () if self.is_hidden => Presence::Hidden,
            () if self.is_paused() => Presence::Paused,
            () => Presence::Here,
        }
    }

    /// As the others are told it.
    pub(super) fn presence(&self) -> Presence {
        let other = if self.seat() == Some(HOST) { GUEST } else { HOST };
        let presence = self.own_presence();
        let is_cut_off = matches!(self.stall_of(other), Some(Stall::Silent(_))) && self.is_silent(other);
        if presence == Presence::Here && is_cut_off { Presence::CutOff } else { presence }
    }

    fn is_silent(&self, seat: usize) -> bool {
        self.heard[seat].as_ref().is_none_or(|heard| self.now - heard.at >= SILENT_MS)
    }

    pub(super) fn is_seat_ready(&self, seat: usize) -> bool {
        if Some(seat) == self.seat() {
            return self.is_ready;
        }
        let is_ready =
            self.report_of(seat).is_some_and(|it| it.is_ready && it.room_settings == self.room_settings);
        is_ready && self.stall_of(seat).is_none()
    }

    fn is_far_behind(&self, round: &OnlineRound) -> bool {
        let reached = |seat: usize| self.report_on_round(seat).map_or(0, |report| report.held[seat].time);
        [HOST, GUEST].into_iter().any(|seat| reached(seat) > round.game(seat).now() + LEAD_MS)
    }

    fn departure(&self) -> Option<RoomStatus> {
        self.has_left.then_some(RoomStatus::Left).or(self.is_replaced.then_some(RoomStatus::Replaced))
    }
}
