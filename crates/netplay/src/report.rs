//! What members send each other: two version bytes, and a [`Frame`] in postcard.
//!
//! A report holds all that its sender has to say, so a later one makes up for any that were lost.

use encoding::envelope;
use engine::{Ms, RuleSet};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Edition, RoomState, Stamp};

pub const PROTOCOL_VERSION: u8 = 2;
/// A longer frame is ignored.
pub const MOST_FRAME_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Frame {
    Report(Box<Report>),
    /// A tab asks whether another is this member already, or tells that tab to give way.
    Knock {
        nonce: u32,
        takes_over: bool,
    },
    /// The answer to a knock.
    Occupied {
        nonce: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// These two put a member's reports in order.
    pub life: u32,
    pub serial: u32,
    /// Of the state that the sender has.
    pub edition: Option<Edition>,
    pub duty: Duty,
    /// The member from whom the sender wants a later state.
    pub asks: Option<Stamp>,
    pub wishes: Wishes,
    /// The sender's own, now and then. A host also passes on those of members who are not here.
    pub nickname: Option<(Option<Stamp>, String)>,
    /// From the host while anybody lacks it, and from a member who is asked for it.
    pub state: Option<RoomState>,
    pub logs: Option<Logs>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    /// It has been away, so its state may be old, and it cannot be the host yet.
    Behind,
    Member,
    Host,
}

/// What a member wants the host to know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wishes {
    pub presence: Presence,
    /// The [terms](RoomState::terms) for which it is ready.
    pub ready_for: Option<u16>,
    /// The [count](super::Member::seat_wishes) of this wish, and whether it is to sit.
    pub seat: Option<(u8, bool)>,
    /// With the seed of the round that it is about.
    pub request: Option<(u32, Request)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    #[default]
    Here,
    Paused,
    Hidden,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    GiveUp,
    /// These two are for a player who has waited for the other in a battle of two.
    Claim,
    Void,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logs {
    pub seed: u32,
    /// From a player: the end of its own log.
    pub latest: Option<Slice>,
    /// From a player: an earlier stretch, which somebody wants.
    pub missed: Option<Slice>,
    /// The players whose logs the sender lacks part of, and how many bytes it has of each.
    pub wants: Vec<(u8, u32)>,
}

/// A stretch of the text of one player's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slice {
    pub offset: u32,
    pub text: String,
    /// The game time reached and the digest there, if the text goes to the log's end.
    pub end: Option<(Ms, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Junk,
    OtherVersion,
}

impl Logs {
    /// The bytes and the game time that the sender's own log has reached.
    pub(super) fn reached(&self) -> Option<(u32, Ms)> {
        let latest = self.latest.as_ref()?;
        Some((latest.offset.saturating_add(latest.text.len() as u32), latest.end?.0))
    }

    /// The offset from which the sender wants this player's log.
    pub(super) fn wanted_of(&self, player: Option<usize>) -> Option<u32> {
        self.wants.iter().find(|(wanted, _)| Some(usize::from(*wanted)) == player).map(|&(_, offset)| offset)
    }
}

impl Frame {
    pub fn to_bytes(&self) -> Vec<u8> {
        [&versions()[..], &envelope::to_bytes(self)].concat()
    }

    /// `bytes` come after the stamp.
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        match bytes.split_first_chunk() {
            Some((&theirs, _)) if theirs != versions() => Err(Unreadable::OtherVersion),
            Some((_, body)) if bytes.len() <= MOST_FRAME_BYTES => {
                envelope::from_bytes(body).ok_or(Unreadable::Junk)
            }
            _ => Err(Unreadable::Junk),
        }
    }
}

/// Revisions are only ever added, so their count tells two builds' rules apart.
fn versions() -> [u8; 2] {
    [PROTOCOL_VERSION, RuleSet::VARIANTS.iter().map(|rule_set| rule_set.revisions().len() as u8).sum()]
}
