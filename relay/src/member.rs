//! One WebSocket, from its greeting to its close.

use std::error::Error;
use std::net::IpAddr;
use std::pin::pin;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, sleep_until, timeout};
use tungstenite::error::ProtocolError;

use crate::greeting::Greeting;
use crate::inbox::Inbox;
use crate::options::Limits;
use crate::rate::Allowance;
use crate::refusal::Refusal;
use crate::rooms::{Membership, Rooms};

/// How long the other side has to take a close frame and answer it.
const FAREWELL: Duration = Duration::from_secs(1);
const LINGER: Duration = Duration::from_millis(250);
const SILENT_PINGS: u32 = 3;

/// Why a connection is over.
pub enum Ending {
    Left,
    Refused(Refusal),
}

impl From<Refusal> for Ending {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<axum::Error> for Ending {
    fn from(error: axum::Error) -> Self {
        use tungstenite::Error::{Capacity, Protocol, Utf8};
        match error.source().and_then(|source| source.downcast_ref()) {
            Some(Capacity(_)) => Refusal::FrameTooLarge.into(),
            Some(Protocol(ProtocolError::ResetWithoutClosingHandshake | ProtocolError::SendAfterClosing)) => {
                Self::Left
            }
            Some(Protocol(_) | Utf8(_)) => Refusal::BadFrame.into(),
            _ => Self::Left,
        }
    }
}

pub struct Member {
    reader: Reader,
    writer: SplitSink<WebSocket, Message>,
}

struct Reader {
    messages: SplitStream<WebSocket>,
    allowance: Allowance,
}

impl Member {
    pub fn new(socket: WebSocket, limits: &Limits) -> Self {
        let (writer, messages) = socket.split();
        let allowance = Allowance::new(limits.max_rate, limits.max_burst, Instant::now());
        Self { reader: Reader { messages, allowance }, writer }
    }

    /// Joins the room that the first frame names, and passes frames both ways for as long as it may.
    pub async fn take_part(&mut self, address: IpAddr, rooms: &Rooms, limits: &Limits) -> Ending {
        let membership = match timeout(limits.handshake_timeout, self.reader.join(address, rooms)).await {
            Ok(Ok(membership)) => membership,
            Ok(Err(ending)) => return ending,
            Err(_) => return Refusal::NoGreeting.into(),
        };
        tracing::debug!("a member joined a room");
        tokio::select! {
            Err(ending) = self.reader.pass_on(&membership, limits) => ending,
            Err(ending) = write(&mut self.writer, &membership.inbox, limits) => ending,
            () = membership.inbox.overflow() => Refusal::SlowReader.into(),
        }
    }

    pub async fn close(&mut self, ending: Ending) {
        let farewell = async {
            let Ending::Refused(refusal) = ending else { return self.writer.close().await };
            let frame = CloseFrame { code: refusal.code(), reason: refusal.reason().into() };
            self.writer.send(Message::Close(Some(frame))).await?;
            // Hanging up on unread data resets the line, which can lose the reason on its way.
            while let Some(message) = self.reader.messages.next().await {
                if let Ok(Message::Close(_)) = message {
                    return Ok(());
                }
            }
            // After a bad frame nothing more can be read.
            sleep(LINGER).await;
            Ok(())
        };
        let _ = timeout(FAREWELL, farewell).await;
    }
}

impl Reader {
    /// Pings and pongs count against the rate too.
    async fn next(&mut self) -> Result<Message, Ending> {
        match self.messages.next().await.transpose()? {
            None | Some(Message::Close(_)) => Err(Ending::Left),
            Some(message) if self.allowance.take(Instant::now()) => Ok(message),
            Some(_) => Err(Refusal::TooFast.into()),
        }
    }

    async fn join<'a>(&mut self, address: IpAddr, rooms: &'a Rooms) -> Result<Membership<'a>, Ending> {
        loop {
            match self.next().await? {
                Message::Text(text) => {
                    return Ok(rooms.join(address, Greeting::parse(&text).ok_or(Refusal::BadGreeting)?)?);
                }
                Message::Binary(_) => return Err(Refusal::BadGreeting.into()),
                _ => {}
            }
        }
    }

    async fn pass_on(&mut self, membership: &Membership<'_>, limits: &Limits) -> Result<(), Ending> {
        let mut idle_at = Instant::now() + limits.idle_timeout;
        let mut alarm = pin!(sleep_until(idle_at));
        loop {
            let silent_at = Instant::now() + limits.ping_interval * SILENT_PINGS;
            alarm.as_mut().reset(idle_at.min(silent_at));
            let message = tokio::select! {
                message = self.next() => message?,
                () = &mut alarm => {
                    return Err(if idle_at <= silent_at { Refusal::Idle } else { Refusal::NoAnswer }.into());
                }
            };
            match message {
                Message::Binary(frame) => {
                    idle_at = Instant::now() + limits.idle_timeout;
                    membership.send(frame).await;
                }
                Message::Text(_) => return Err(Refusal::BadFrame.into()),
                _ => {}
            }
        }
    }
}

/// The pings also keep a proxy from closing a quiet line.
async fn write(
    writer: &mut SplitSink<WebSocket, Message>,
    inbox: &Inbox,
    limits: &Limits,
) -> Result<(), Ending> {
    let mut pings = interval_at(Instant::now() + limits.ping_interval, limits.ping_interval);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            () = inbox.arrival() => {}
            _ = pings.tick() => writer.feed(Message::Ping(Bytes::new())).await?,
        }
        while let Some(frame) = inbox.pop() {
            writer.feed(Message::Binary(frame)).await?;
        }
        writer.flush().await?;
    }
}
