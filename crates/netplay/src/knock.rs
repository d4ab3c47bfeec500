//! Before a tab takes up a seat that its browser has stored, it asks whether another tab is in that seat.

use super::{Frame, Room};

/// The other tab has had time to answer once the relay has answered so many times.
const ECHOES: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Knock {
    pub nonce: u32,
    pub takes_over: bool,
}

impl Room {
    /// Until [the seat is vacant](Room::is_vacant), the room only knocks. If another tab has the seat, it
    /// answers, unless `takes_over` tells it to give way.
    #[must_use]
    pub fn knocking(mut self, takes_over: bool) -> Self {
        self.knock = Some(Knock { nonce: self.draw(), takes_over });
        self
    }

    /// If so, [restore](Room::restore) the room again, since the other tab may have saved it meanwhile, and
    /// [enter](Room::enter) with that.
    pub fn is_vacant(&self) -> bool {
        self.knock.is_some() && self.line.echoes >= ECHOES && !self.is_gone()
    }

    /// Goes on as `restored`, on the same socket.
    pub fn enter(&mut self, restored: Self) {
        *self = Self { line: self.line, is_hidden: self.is_hidden, ..restored };
    }

    /// A frame under this member's own stamp.
    pub(super) fn hear_other_tab(&mut self, frame: Frame) {
        match (frame, self.knock) {
            (Frame::Occupied { nonce }, Some(knock)) => self.is_open_elsewhere = nonce == knock.nonce,
            (Frame::Knock { takes_over: true, .. }, None) => self.is_open_elsewhere = true,
            (Frame::Knock { nonce, .. }, None) => self.outbox.knock_to_answer = Some(nonce),
            // Its own reports can come back too, late, from a socket that it has replaced.
            (Frame::Report(report), None) => {
                self.is_open_elsewhere = (report.life, report.serial) >= (self.life, self.outbox.serial)
            }
            _ => {}
        }
    }
}
