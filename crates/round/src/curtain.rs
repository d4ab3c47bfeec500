//! The curtain that ends a game: it fills the field from the bottom, rests, and lifts from the top.

use super::PageTime;

const ROW_MS: PageTime = 30;
const REST_MS: PageTime = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Curtain {
    since: PageTime,
    rows: u8,
}

impl Curtain {
    pub fn new(now: PageTime, rows: u8) -> Self {
        Self { since: now, rows }
    }

    pub fn is_gone(self, now: PageTime) -> bool {
        now >= self.lifts_at() + self.sweep_ms()
    }

    /// The rows that it has filled from the bottom, and those that it has emptied from the top.
    pub fn rows_at(self, now: PageTime) -> (u8, u8) {
        let rows_from =
            |start: PageTime| now.checked_sub(start).map_or(0, |ms| (ms / ROW_MS + 1).min(self.rows.into()));
        (rows_from(self.since) as u8, rows_from(self.lifts_at()) as u8)
    }

    pub fn next_deadline(self, now: PageTime) -> Option<PageTime> {
        let next_row = |start: PageTime| start + ((now - start) / ROW_MS + 1) * ROW_MS;
        let lift = self.lifts_at();
        (!self.is_gone(now)).then(|| if now < lift { next_row(self.since).min(lift) } else { next_row(lift) })
    }

    fn sweep_ms(self) -> PageTime {
        PageTime::from(self.rows) * ROW_MS
    }

    fn lifts_at(self) -> PageTime {
        self.since + self.sweep_ms() + REST_MS
    }
}
