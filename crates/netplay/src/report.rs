//! The protocol's one message, and its frame: a token, two version bytes, and a [`RoomReport`] in postcard.
//!
//! A report holds all that its sender has to say, so a later one makes up for any that were lost.

use encoding::envelope;
use engine::{Ms, RuleSet};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::RoomSettings;

pub const PROTOCOL_VERSION: u8 = 1;
/// A longer frame is junk.
pub const MOST_FRAME_BYTES: usize = 4096;

/// Names a tab, across its reloads.
pub type Token = [u8; 8];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomReport {
    /// The date of the sender's page load. With `serial`, it puts reports in order.
    pub life: u64,
    pub serial: u32,
    /// The other player's latest life that the sender has heard of.
    pub to_life: u64,
    pub room_settings: RoomSettings,
    pub presence: Presence,
    /// For the round that follows this edition of the room settings.
    pub is_ready: bool,
    /// It has yet to take back what the other player holds of the round.
    pub is_recovering: bool,
    pub void: Option<VoidCause>,
    /// How much the sender has of each seat's log.
    pub held: [Extent; 2],
    /// From a watcher: the logs of which it has missed a stretch.
    pub gaps: [bool; 2],
    pub slices: Vec<Slice>,
    /// Once a second.
    pub nickname: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Here,
    Paused,
    Hidden,
    /// It hears nothing from the other player.
    CutOff,
    Left,
}

/// Why a round counts for nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum VoidCause {
    /// A player gave up waiting.
    Abandoned,
    /// A player left the room.
    Left,
    TooLong,
    Junk,
    OtherVersion,
    ImpossibleLog,
    DigestDiffers,
}

/// How far a log goes: its length in bytes, and the game time reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Extent {
    pub bytes: u32,
    pub time: Ms,
}

/// A stretch of the text of one seat's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slice {
    pub is_guests: bool,
    pub offset: u32,
    pub text: String,
    /// The game time reached and the digest there, if the text goes to the log's end.
    pub end: Option<(Ms, u32)>,
}

impl VoidCause {
    /// Whether the logs are not to be trusted. After any other cause they may still turn out to name a winner.
    pub(super) fn is_error(self) -> bool {
        !matches!(self, Self::Abandoned | Self::Left | Self::TooLong)
    }
}

impl RoomReport {
    pub fn to_frame(&self, sender: Token) -> Vec<u8> {
        [&sender[..], &versions(), &envelope::to_bytes(self)].concat()
    }

    /// `None` for a frame too short to name its sender.
    pub fn of_frame(frame: &[u8]) -> Option<(Token, Result<Self, VoidCause>)> {
        let (&sender, rest) = frame.split_first_chunk()?;
        let report = match rest.split_first_chunk() {
            Some((&theirs, _)) if theirs != versions() => Err(VoidCause::OtherVersion),
            Some((_, body)) if frame.len() <= MOST_FRAME_BYTES => Self::of_body(body).ok_or(VoidCause::Junk),
            _ => Err(VoidCause::Junk),
        };
        Some((sender, report))
    }

    fn of_body(body: &[u8]) -> Option<Self> {
        let (report, rest): (Self, _) = postcard::take_from_bytes(body).ok()?;
        // One for the other player, one given back to it, and one for a watcher.
        (rest.is_empty() && report.slices.len() <= 3).then_some(report)
    }
}

/// Revisions are only ever added, so their count tells two builds' rules apart.
fn versions() -> [u8; 2] {
    [PROTOCOL_VERSION, RuleSet::VARIANTS.iter().map(|rule_set| rule_set.revisions().len() as u8).sum()]
}
