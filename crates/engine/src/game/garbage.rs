//! The rows that come in under the stack: from an attack, from a timer, or to be dug through.

use super::{End, Game};
use crate::{GARBAGE_PAINT, Garbage, Goal};

impl Game {
    pub(super) fn attack(&mut self, rows: u32) {
        // By the totals, so that the fractions of a row add up.
        let backfired =
            |game: &Self| i64::from(game.meter.traffic().sent) * i64::from(game.mode_rules.backfire) / 100;
        let before = backfired(self);
        self.meter.spend(rows);
        if let Some(rows) = Garbage::new(backfired(self) - before) {
            self.receive(rows);
        }
    }

    pub(super) fn receive(&mut self, rows: Garbage) {
        self.meter.receive(self.now, rows, self.rules.width);
        self.events.received = true;
    }

    pub(super) fn take_timed_row(&mut self) {
        self.garbage_timer = self.garbage_timer.map(|(at, timer)| (at + timer.next().interval, timer.next()));
        self.receive(Garbage::nearest(1));
        let mut cleared = self.board;
        cleared.remove_rows(self.flashes.rows);
        let height = u32::from(cleared.stack_height()) + self.meter.traffic().waiting();
        if self.mode_rules.goal == Goal::Survive && height > self.rules.visible_rows.into() {
            self.remove_full_rows();
            self.let_garbage_rise();
            self.finish(End::TopOut);
        }
    }

    /// They only take the place of rows that were cleared, so they never push the stack out.
    pub(super) fn feed_rows(&mut self) {
        while let Some(row) = self.feed.next_row(&self.board, self.start_rows) {
            self.board.push_under(row);
            self.paints.push_under(row, self.start_row_paint());
            (self.flashes, self.start_rows) = (Default::default(), self.start_rows + 1);
        }
    }

    /// Returns how many rows rose, and whether they pushed a cell out of the top.
    pub(super) fn let_garbage_rise(&mut self) -> (u8, bool) {
        let (mut risen, mut is_pushed_out) = (0, false);
        while let Some(row) = self.meter.next_row(self.now, risen, &self.board) {
            is_pushed_out |= !self.board.push_under(row);
            self.paints.push_under(row, GARBAGE_PAINT);
            // Those of earlier locks would be left behind.
            self.flashes = Default::default();
            risen += 1;
        }
        (risen, is_pushed_out)
    }
}
