//! This page's own connection, which it tests by sending the relay an empty frame to send back.
//!
//! Another member's silence is measured in *line time*, which passes only while those echoes come. So a
//! page that is itself cut off or asleep blames nobody, and declares nobody out.

use round::PageTime;

const PING_MS: PageTime = 1000;
/// A longer wait for an echo, or between two, means that the line was not working.
const DOWN_MS: PageTime = 2500;

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    is_open: bool,
    pinged_at: Option<PageTime>,
    awaited_since: Option<PageTime>,
    /// The last echo, or else when the page entered the room.
    pub echo_at: PageTime,
    pub echoes: u32,
    time: PageTime,
}

impl Line {
    pub fn new(now: PageTime) -> Self {
        Self { is_open: false, pinged_at: None, awaited_since: None, echo_at: now, echoes: 0, time: 0 }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn set_open(&mut self, is_open: bool) {
        if std::mem::replace(&mut self.is_open, is_open) != is_open {
            (self.pinged_at, self.awaited_since) = (None, None);
        }
    }

    pub fn hear_echo(&mut self, now: PageTime) {
        self.time += Some(now - self.echo_at).filter(|&gap| gap <= DOWN_MS && self.echoes > 0).unwrap_or(0);
        (self.echo_at, self.awaited_since, self.echoes) = (now, None, self.echoes.saturating_add(1));
    }

    /// Line time, up to the last echo.
    pub fn time(&self) -> PageTime {
        self.time
    }

    /// The line time of something that happens now, if the next echo comes.
    pub fn time_at(&self, now: PageTime) -> PageTime {
        self.time + (now - self.echo_at).min(PING_MS)
    }

    pub fn since(&self, line_time: PageTime) -> PageTime {
        self.time.saturating_sub(line_time)
    }

    pub fn unanswered_ms(&self, now: PageTime) -> PageTime {
        self.awaited_since.map_or(0, |since| now - since)
    }

    pub fn is_down(&self, now: PageTime) -> bool {
        !self.is_open || self.unanswered_ms(now) >= DOWN_MS
    }

    pub fn next_ping_at(&self, is_hurried: bool) -> PageTime {
        self.pinged_at.map_or(0, |at| at + if is_hurried { PING_MS / 4 } else { PING_MS })
    }

    pub fn note_ping(&mut self, now: PageTime) {
        self.pinged_at = Some(now);
        self.awaited_since.get_or_insert(now);
    }
}
