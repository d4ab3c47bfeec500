//! The frames that wait for one member. Adding one never waits, so a slow reader holds up nobody.

use std::collections::VecDeque;
use std::sync::Mutex;

use axum::body::Bytes;
use tokio::sync::Notify;

/// About what a frame costs to keep, so that empty ones fill a queue too.
const FRAME_OVERHEAD: usize = 64;

pub struct Inbox {
    most_bytes: usize,
    queue: Mutex<Queue>,
    arrival: Notify,
    overflow: Notify,
}

#[derive(Default)]
struct Queue {
    frames: VecDeque<Bytes>,
    bytes: usize,
    has_overflowed: bool,
}

impl Inbox {
    pub fn new(most_bytes: usize) -> Self {
        Self { most_bytes, queue: Mutex::default(), arrival: Notify::new(), overflow: Notify::new() }
    }

    /// After an overflow it takes nothing more, so that a member never reads past a gap.
    pub fn push(&self, frame: Bytes) {
        let mut queue = self.queue.lock().unwrap();
        let bytes = queue.bytes + frame.len() + FRAME_OVERHEAD;
        if queue.has_overflowed || (bytes > self.most_bytes && !queue.frames.is_empty()) {
            *queue = Queue { has_overflowed: true, ..Queue::default() };
            return self.overflow.notify_one();
        }
        queue.bytes = bytes;
        queue.frames.push_back(frame);
        drop(queue);
        self.arrival.notify_one();
    }

    pub fn pop(&self) -> Option<Bytes> {
        let mut queue = self.queue.lock().unwrap();
        let frame = queue.frames.pop_front()?;
        queue.bytes -= frame.len() + FRAME_OVERHEAD;
        Some(frame)
    }

    /// Waits until a frame has been added since the last wait.
    pub async fn arrival(&self) {
        self.arrival.notified().await;
    }

    pub async fn overflow(&self) {
        self.overflow.notified().await;
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn empty_frames_overflow_it_and_then_it_keeps_nothing() {
        let inbox = Inbox::new(3 * FRAME_OVERHEAD);
        (0..3).for_each(|_| inbox.push(Bytes::new()));
        assert!(inbox.pop().is_some());
        inbox.push(Bytes::new());
        assert!(inbox.overflow().now_or_never().is_none());
        (0..2).for_each(|_| inbox.push(Bytes::new()));
        assert!(inbox.overflow().now_or_never().is_some());
        assert!(inbox.pop().is_none());
    }
}
