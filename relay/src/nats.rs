//! Shares rooms with other relays: each room is a NATS subject.

use std::time::Duration;

use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use axum::body::Bytes;
use futures_util::StreamExt;
use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};
use tokio::task::AbortHandle;
use tokio::time::timeout;

use crate::greeting::RoomId;

/// A node that hangs is left after three of these.
const PING_INTERVAL: Duration = Duration::from_secs(2);
const PUBLISH_TIMEOUT: Duration = Duration::from_secs(1);
/// Frames that may wait for one room.
const ROOM_BACKLOG: usize = 2048;

pub struct Cluster(Client);

/// One room's subject, which is listened to until this is dropped.
pub struct Subject {
    client: Client,
    name: async_nats::Subject,
    listener: AbortHandle,
}

impl Cluster {
    /// The client learns of the other nodes, moves to one when its own fails, and subscribes again.
    pub async fn connect(urls: &[String]) -> Result<Self, String> {
        let nodes: Result<Vec<ServerAddr>, _> = urls.iter().map(|url| url.trim().parse()).collect();
        let nodes = nodes.map_err(|error| error.to_string())?;
        let options = credentials(&nodes)
            .name("brickfall-relay")
            // Members on this relay already have the frame.
            .no_echo()
            .ping_interval(PING_INTERVAL)
            .subscription_capacity(ROOM_BACKLOG)
            .event_callback(|event| async move {
                match event {
                    Event::Connected | Event::Closed => tracing::info!("NATS: {event}"),
                    _ => tracing::warn!("NATS: {event}"),
                }
            });
        options.connect(nodes).await.map(Self).map_err(|error| error.to_string())
    }

    pub fn is_connected(&self) -> bool {
        self.0.connection_state() == State::Connected
    }

    pub fn subscribe(&self, id: RoomId, deliver: impl Fn(&[u8]) + Send + 'static) -> Subject {
        let name = subject_name(id);
        let (client, subject) = (self.0.clone(), name.clone());
        let listener = tokio::spawn(async move {
            match client.subscribe(subject).await {
                Ok(mut messages) => {
                    while let Some(message) = messages.next().await {
                        deliver(&message.payload);
                    }
                }
                Err(error) => tracing::warn!("NATS: cannot subscribe: {error}"),
            }
        });
        Subject { client: self.0.clone(), name, listener: listener.abort_handle() }
    }
}

impl Subject {
    /// With no node to take it the frame is dropped, and not kept: pages send again.
    pub async fn publish(&self, frame: Bytes) {
        if self.client.connection_state() != State::Connected {
            return;
        }
        // Boxed, or every connection would carry room for it, with NATS or without.
        match Box::pin(timeout(PUBLISH_TIMEOUT, self.client.publish(self.name.clone(), frame))).await {
            Ok(Ok(())) => {}
            Ok(Err(error)) => tracing::debug!("NATS: dropped a frame: {error}"),
            Err(_) => tracing::debug!("NATS: dropped a frame that waited too long"),
        }
    }
}

impl Drop for Subject {
    fn drop(&mut self) {
        self.listener.abort();
    }
}

/// A digest, since subjects appear in the cluster's own logs and monitoring. Its first word keeps out the
/// frames of earlier relays on the same cluster, whose stamps a sender could have written.
fn subject_name(id: RoomId) -> async_nats::Subject {
    let digest = Sha256::new_with_prefix("stamped").chain_update(id.0.to_be_bytes()).finalize();
    let hex: String = digest[..16].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("brickfall.room.{hex}").into()
}

/// The client does not itself use the `user:password@` or `token@` of a URL.
fn credentials(nodes: &[ServerAddr]) -> ConnectOptions {
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    match nodes.iter().find_map(|node| Some((node.username()?, node.password()))) {
        Some((user, Some(password))) => {
            ConnectOptions::with_user_and_password(decode(user), decode(password))
        }
        Some((token, None)) => ConnectOptions::with_token(decode(token)),
        None => ConnectOptions::new(),
    }
}
