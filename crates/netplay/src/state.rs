//! Everything that the host decides. Each member keeps a copy, so that any of them can take over.

use replay::FirstTo;
use serde::{Deserialize, Serialize};

use super::{LONGEST_ROUND_MS, RoomCode, RoomSettings, RoundState, Stamp};

/// Thirty players and some watchers. It keeps the state to about a kilobyte.
pub const MOST_MEMBERS: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    pub edition: Edition,
    /// The founder first, and the others in the order in which they came.
    pub members: Vec<Member>,
    /// Of the next round.
    pub settings: RoomSettings,
    pub is_locked: bool,
    /// Counts the changes of the settings and the rounds. A member is ready only for the count that it names.
    pub terms: u16,
    /// The last battle decided a match, so the next one starts a new match.
    pub is_match_over: bool,
    pub round: Option<RoundState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition {
    pub number: u32,
    /// Random. It tells apart the editions of two hosts who did not hear each other.
    pub tag: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub stamp: Stamp,
    /// From 1. It stands for the member in a round, and for a missing nickname.
    pub number: u8,
    pub role: Role,
    pub has_left: bool,
    /// Counts its wishes to sit or to watch that the host has answered.
    pub seat_wishes: u8,
    /// The rounds that it has won in the current match of battles.
    pub wins: u8,
    /// One for each player that it has finished ahead of, in any round.
    pub points: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Seated,
    Watching,
    Removed,
}

impl Member {
    pub(super) fn new(stamp: Stamp, number: u8, role: Role) -> Self {
        Self { stamp, number, role, has_left: false, seat_wishes: 0, wins: 0, points: 0 }
    }

    pub fn holds_seat(&self) -> bool {
        self.role == Role::Seated && !self.has_left
    }
}

impl RoomState {
    pub(super) fn new(founder: Stamp, settings: RoomSettings) -> Self {
        Self {
            edition: Edition { number: 0, tag: 0 },
            members: vec![Member::new(founder, 1, Role::Seated)],
            settings,
            is_locked: false,
            terms: 0,
            is_match_over: false,
            round: None,
        }
    }

    pub fn member(&self, stamp: Stamp) -> Option<&Member> {
        self.members.iter().find(|member| member.stamp == stamp)
    }

    pub fn seats_taken(&self) -> usize {
        self.members.iter().filter(|member| member.holds_seat()).count()
    }

    pub fn has_free_seat(&self) -> bool {
        self.seats_taken() < self.settings.seats()
    }

    /// A match that has begun keeps its score, so it cannot be made so short that somebody has won it already.
    pub fn shortest_match(&self) -> FirstTo {
        let wins = self.members.iter().filter(|_| !self.is_match_over).map(|member| member.wins);
        FirstTo::nearest(i64::from(wins.max().unwrap_or(0)) + 1)
    }

    pub(super) fn numbered(&self, number: u8) -> Option<&Member> {
        self.members.iter().find(|member| member.number == number)
    }

    pub(super) fn player_of(&self, stamp: Stamp) -> Option<usize> {
        let number = self.member(stamp)?.number;
        self.round.as_ref()?.players.iter().position(|player| player.number == number)
    }

    /// Whether a state from outside keeps to what the rest of the crate relies on.
    pub(super) fn is_sound(&self, code: RoomCode) -> bool {
        let is_sound_round = |round: &RoundState| {
            (2..=round.settings.seats()).contains(&round.players.len())
                && are_distinct(round.players.iter().map(|player| player.number))
                && round.players.iter().all(|player| {
                    self.numbered(player.number).is_some()
                        && player.finish.is_none_or(|finish| finish.progress.time <= LONGEST_ROUND_MS)
                })
        };
        self.members.len() <= MOST_MEMBERS
            && self.members.first().is_some_and(|it| code.is_founder(it.stamp) && it.role != Role::Removed)
            && are_distinct(self.members.iter().map(|member| member.stamp))
            && are_distinct(self.members.iter().map(|member| member.number))
            && self.round.as_ref().is_none_or(is_sound_round)
    }
}

fn are_distinct<T: PartialEq>(items: impl Iterator<Item = T> + Clone) -> bool {
    items.clone().enumerate().all(|(index, item)| items.clone().take(index).all(|other| other != item))
}
