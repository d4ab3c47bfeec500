//! Why there is no room to show.

use netplay::RoomStatus;

use crate::app::Context;
use crate::screens::online::connection::ConnectionError;
use crate::screens::online::{Online, OnlineMessage, RoomStage, words};
use crate::text::{self, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unavailable {
    pub words: Text,
    /// What the player can do, where nothing happens by itself. The first is the main button.
    pub choices: Vec<(Text, OnlineMessage)>,
}

impl Unavailable {
    pub fn of(online: &Online, _: &Context) -> Option<Self> {
        let online = online.at(RoomStage::Unavailable)?;
        let may_retry =
            online.connection.has_given_up() && online.connection.trouble != Some(ConnectionError::NoRelay);
        let (words, choices) = match (online.seen.status, words::of_connection(online)) {
            (RoomStatus::OpenElsewhere, _) => (
                text::IN_OTHER_TAB,
                vec![
                    (text::PLAY_HERE, OnlineMessage::PlayHere),
                    (text::JOIN_AS_ANOTHER, OnlineMessage::JoinAsAnother),
                ],
            ),
            (RoomStatus::Removed, _) => (text::YOU_WERE_REMOVED, Vec::new()),
            (_, Some(words)) if may_retry => {
                (words, vec![(text::CONNECT_AGAIN, OnlineMessage::ConnectAgain)])
            }
            (_, Some(words)) => (words, Vec::new()),
            (RoomStatus::OtherVersion, _) => (text::OTHER_VERSION, Vec::new()),
            (RoomStatus::Empty, _) => (text::ROOM_EMPTY, Vec::new()),
            (RoomStatus::Locked, _) => (text::ROOM_LOCKED, Vec::new()),
            (RoomStatus::Full, _) => (text::ROOM_FULL, Vec::new()),
            _ => (text::CONNECTING, Vec::new()),
        };
        Some(Self { words, choices })
    }
}
