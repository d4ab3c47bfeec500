//! A stream's events, and the inputs that they stand for.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::stack::WIDTH;
use crate::{Refusal, json};

#[derive(Deserialize)]
pub struct Event<'a> {
    pub frame: f64,
    #[serde(rename = "type")]
    pub kind: EventType,
    #[serde(borrow)]
    pub data: Option<&'a RawValue>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EventType {
    KeyDown,
    KeyUp,
    /// An "in-game event", from the server.
    Ige,
    Full,
    End,
    #[serde(other)]
    Other,
}

pub enum Input {
    Press(KeyEvent),
    Release(KeyEvent),
    Attack(Attack),
    Confirm(Attack),
}

#[derive(Deserialize)]
pub struct KeyEvent {
    pub key: Key,
    #[serde(default)]
    pub subframe: f64,
    /// It was held before play began.
    #[serde(default)]
    pub hoisted: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Key {
    MoveLeft,
    MoveRight,
    SoftDrop,
    HardDrop,
    #[serde(rename = "rotateCW")]
    RotateClockwise,
    #[serde(rename = "rotateCCW")]
    RotateCounterClockwise,
    Rotate180,
    Hold,
    #[serde(other)]
    Other,
}

pub struct Attack {
    /// The sender's number, and its own.
    pub id: (u64, u64),
    pub rows: u32,
    /// The last of our packets that the sender had seen.
    pub acknowledged: Option<u32>,
    /// Only old files give the hole.
    pub column: Option<u8>,
}

/// One level of an `ige`. The attack is inside the interaction, which old files put a level down.
#[derive(Deserialize)]
struct Message<'a> {
    #[serde(rename = "type")]
    kind: Option<MessageType>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    cid: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum MessageType {
    Ige,
    Interaction,
    InteractionConfirm,
    Garbage,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Garbage {
    amt: f64,
    gameid: Option<f64>,
    iid: Option<f64>,
    ackiid: Option<f64>,
    column: Option<f64>,
}

/// Far above any real attack, and small enough that no sum of attacks overflows.
pub const MOST_ROWS: f64 = 10_000.0;

impl Event<'_> {
    pub fn input(&self) -> Result<Option<Input>, Refusal> {
        let key = || match json::part::<KeyEvent>(self.data)? {
            key if (0.0..=1.0).contains(&key.subframe) => Ok(key),
            _ => Err(Refusal::Damaged),
        };
        match self.kind {
            EventType::KeyDown => Ok(Some(Input::Press(key()?))),
            EventType::KeyUp => Ok(Some(Input::Release(key()?))),
            EventType::Ige => self.attack(),
            _ => Ok(None),
        }
    }

    fn attack(&self) -> Result<Option<Input>, Refusal> {
        let mut message: Message = json::part(self.data)?;
        if message.kind == Some(MessageType::Ige) {
            message = json::part(message.data)?;
        }
        let input = match message.kind {
            Some(MessageType::Interaction) => Input::Attack,
            Some(MessageType::InteractionConfirm) => Input::Confirm,
            _ => return Ok(None),
        };
        if json::part::<Message>(message.data)?.kind != Some(MessageType::Garbage) {
            return Ok(None);
        }
        let Garbage { amt, gameid, iid, ackiid, column } = json::part(message.data)?;
        let is_off_board = column.is_some_and(|x| !(0.0..f64::from(WIDTH)).contains(&x));
        if is_off_board || !(0.0..=MOST_ROWS).contains(&amt) {
            return Err(Refusal::Damaged);
        }
        Ok(Some(input(Attack {
            id: (gameid.unwrap_or(0.0) as u64, message.cid.or(iid).ok_or(Refusal::Damaged)? as u64),
            rows: amt as u32,
            acknowledged: ackiid.map(|id| id as u32),
            column: column.map(|x| x as u8),
        })))
    }
}
