//! Stands in for `nats.rs` in a build without that feature. Neither type can have a value.

use axum::body::Bytes;

use crate::greeting::RoomId;

pub enum Cluster {}

pub enum Subject {}

impl Cluster {
    pub async fn connect(_urls: &[String]) -> Result<Self, String> {
        Err("this relay was built without it. Build or install it with --features nats".into())
    }

    pub fn is_connected(&self) -> bool {
        match *self {}
    }

    pub fn subscribe(&self, _id: RoomId, _deliver: impl Fn(&[u8])) -> Subject {
        match *self {}
    }
}

impl Subject {
    pub async fn publish(&self, _frame: Bytes) {
        match *self {}
    }
}
