//! Who is in each room. A room exists while it has a member.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;

use crate::inbox::Inbox;
use crate::nats::{Cluster, Subject};
use crate::options::Limits;
use crate::refusal::Refusal;
use crate::room_id::RoomId;

pub struct Rooms {
    limits: Limits,
    cluster: Option<Cluster>,
    open: Mutex<HashMap<RoomId, Arc<Room>>>,
}

struct Room {
    members: Arc<Members>,
    /// The way to its members on other relays.
    subject: Option<Subject>,
}

#[derive(Default)]
struct Members(Mutex<Vec<Arc<Inbox>>>);

/// A place in a room, given up when this is dropped.
pub struct Membership<'a> {
    rooms: &'a Rooms,
    id: RoomId,
    room: Arc<Room>,
    pub inbox: Arc<Inbox>,
}

impl Rooms {
    pub fn new(limits: Limits, cluster: Option<Cluster>) -> Self {
        Self { limits, cluster, open: Mutex::default() }
    }

    pub fn is_cut_off(&self) -> bool {
        self.cluster.as_ref().is_some_and(|cluster| !cluster.is_connected())
    }

    pub fn join(&self, id: RoomId) -> Result<Membership<'_>, Refusal> {
        let mut open = self.open.lock().unwrap();
        let room = open.entry(id).or_insert_with(|| Arc::new(self.new_room(id)));
        let mut members = room.members.0.lock().unwrap();
        if members.len() >= self.limits.max_members as usize {
            return Err(Refusal::RoomFull);
        }
        let inbox = Arc::new(Inbox::new(self.limits.max_queue as usize));
        members.push(inbox.clone());
        Ok(Membership { rooms: self, id, room: room.clone(), inbox })
    }

    fn new_room(&self, id: RoomId) -> Room {
        let members = Arc::<Members>::default();
        let subject = self.cluster.as_ref().map(|cluster| {
            let members = members.clone();
            cluster.subscribe(id, move |frame| members.deliver(frame, None))
        });
        Room { members, subject }
    }
}

impl Members {
    fn deliver(&self, frame: &[u8], sender: Option<&Arc<Inbox>>) {
        // A frame as it was read is part of a larger buffer, all of which a queue would keep alive.
        let frame = Bytes::copy_from_slice(frame);
        for inbox in self.0.lock().unwrap().iter() {
            if !sender.is_some_and(|sender| Arc::ptr_eq(sender, inbox)) {
                inbox.push(frame.clone());
            }
        }
    }
}

impl Membership<'_> {
    /// Sends a frame to every other member.
    pub async fn send(&self, frame: Bytes) {
        self.room.members.deliver(&frame, Some(&self.inbox));
        if let Some(subject) = &self.room.subject {
            subject.publish(frame).await;
        }
    }
}

impl Drop for Membership<'_> {
    fn drop(&mut self) {
        let mut open = self.rooms.open.lock().unwrap();
        let mut members = self.room.members.0.lock().unwrap();
        members.retain(|inbox| !Arc::ptr_eq(inbox, &self.inbox));
        if members.is_empty() {
            open.remove(&self.id);
        }
    }
}
