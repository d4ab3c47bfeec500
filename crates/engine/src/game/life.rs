//! A piece's life: spawn, movement, lock, and the clear that follows.

use super::{DropPath, End, Falling, Game, GameStage, Lock};
use crate::{Locking, NextEntry, Piece, QueuedPiece, Spin, TopOut, Turn};

impl Game {
    pub(super) fn spawn_next(&mut self) {
        let early_turn = if let GameStage::Waiting { turn, .. } = self.stage { turn } else { None };
        self.remove_full_rows();
        self.feed_rows();
        // A puzzle's last piece may be the one that was held.
        let dealt = if self.randomizer.left > 0 {
            Some(self.randomizer.deal(self.rules))
        } else {
            self.held_piece.take()
        };
        let Some(dealt) = dealt else { return self.finish(End::Goal) };
        self.statistics.note_spawn(dealt.kind);
        self.start_frames();
        self.spawn(dealt, self.rules.hold && (self.randomizer.left > 0 || self.held_piece.is_some()));
        if let Some(turn) = early_turn {
            self.steering_keys += 1;
            self.turn(turn);
        }
    }

    pub(super) fn hold(&mut self) {
        let Some(&Falling { dealt, may_hold: true, .. }) = self.falling() else { return };
        let next = self.held_piece.replace(dealt).unwrap_or_else(|| self.randomizer.deal(self.rules));
        self.steering_keys = 0;
        self.events.turned = true;
        self.spawn(next, false);
    }

    pub(super) fn put_back(&mut self) {
        let Some(&Falling { dealt, may_hold, .. }) = self.falling().filter(|_| self.allows_put_back()) else {
            return;
        };
        (self.steering_keys, self.put_back) = (0, self.put_back + 1);
        self.spawn(dealt, may_hold);
    }

    fn spawn(&mut self, dealt: QueuedPiece, may_hold: bool) {
        let overlapping = (self.rules.top_out == TopOut::OverlapAtLock)
            .then(|| self.rules.at_spawn(dealt.kind, dealt.facing));
        let Some(piece) = self.rules.enter(&self.board, dealt.kind, dealt.facing).or(overlapping) else {
            return self.finish(End::TopOut);
        };
        self.stage = GameStage::Falling(Falling {
            piece,
            dealt,
            spin: Spin::None,
            may_hold,
            was_dropped: false,
            gravity_at: (self.locking() != Locking::OnDrop).then_some(self.now + self.gravity_interval()),
            lock_at: None,
            resets_used: 0,
            lowest_row: i8::MAX,
        });
        self.events.spawned = true;
        self.cut_das();
        self.move_to(piece, Spin::None);
    }

    pub(super) fn can_shift(&self, dx: i8, dy: i8) -> bool {
        self.shifted(dx, dy).is_some()
    }

    fn shifted(&self, dx: i8, dy: i8) -> Option<Piece> {
        let piece = self.piece()?.shifted(dx, dy);
        self.rules.fits(&self.board, piece).then_some(piece)
    }

    pub(super) fn step_sideways(&mut self, direction: i8, to_the_wall: bool) {
        if !self.can_shift(direction, 0) {
            return;
        }
        self.events.moved = true;
        self.restart_lock_delay();
        while let Some(piece) = self.shifted(direction, 0) {
            self.move_to(piece, Spin::None);
            if !to_the_wall {
                break;
            }
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        if let Some(turned) = self.piece().and_then(|piece| self.rules.turn(&self.board, piece, turn)) {
            self.events.turned = true;
            self.cut_das();
            self.restart_lock_delay();
            self.move_to(turned.piece, turned.spin);
        }
    }

    pub(super) fn step_down(&mut self) {
        let Some(piece) = self.shifted(0, -1) else {
            if self.down_locks() {
                self.lock();
            }
            return;
        };
        self.scorer.count_fall(self.rules.scoring, 1);
        // Soft drop stands in for gravity here, so that its speed is exactly the player's factor.
        if let (Locking::AfterRest { .. }, Some(falling)) = (self.locking(), self.falling_mut()) {
            falling.gravity_at = None;
        }
        self.move_to(piece, Spin::None);
    }

    pub(super) fn pull_down(&mut self) {
        let next = self.now + self.gravity_interval();
        let (Some(piece), Some(falling)) = (self.shifted(0, -1), self.falling_mut()) else {
            return self.lock();
        };
        falling.gravity_at = Some(next);
        self.move_to(piece, Spin::None);
    }

    pub(super) fn drop_piece(&mut self) {
        let Some(piece) = self.piece() else { return };
        let landed = self.rules.landing(&self.board, piece);
        if landed != piece {
            let rows = (piece.y - landed.y) as u8;
            self.last_hard_drop = Some(DropPath { at: self.now, landed, rows, paint: self.piece_paint() });
            self.scorer.count_fall(self.rules.scoring, 2 * rows);
            self.move_to(landed, Spin::None);
        }
        self.events.dropped = true;
        self.falling_mut().into_iter().for_each(|falling| falling.was_dropped = true);
        if self.locking() != Locking::OnBeat {
            self.lock();
        }
    }

    fn move_to(&mut self, piece: Piece, spin: Spin) {
        let GameStage::Falling(falling) = &mut self.stage else { return };
        (falling.piece, falling.spin) = (piece, spin);
        let Locking::AfterRest { delay, .. } = self.locking() else { return };

        let (now, gravity) = (self.now, self.gravity_interval());
        let resting = !self.can_shift(0, -1);
        if gravity == 0 && !resting {
            return self.move_to(self.rules.landing(&self.board, piece), Spin::None);
        }
        let bottom = self.rules.cells(piece).iter().fold(i8::MAX, |lowest, cell| lowest.min(cell.1));
        let Some(falling) = self.falling_mut() else { return };
        if bottom < falling.lowest_row {
            (falling.lowest_row, falling.resets_used, falling.lock_at) = (bottom, 0, None);
        }
        if resting {
            falling.gravity_at = None;
            // With its resets spent, a piece that was lifted past its deadline locks as it lands.
            falling.lock_at = Some(falling.lock_at.map_or(now + delay, |at| at.max(now)));
        } else {
            falling.gravity_at.get_or_insert(now + gravity);
        }
    }

    fn restart_lock_delay(&mut self) {
        if let (Locking::AfterRest { resets, .. }, Some(falling)) = (self.locking(), self.falling_mut())
            && falling.lock_at.is_some()
            && falling.resets_used < resets
        {
            falling.resets_used += 1;
            falling.lock_at = None;
        }
    }

    pub(super) fn lock(&mut self) {
        let Some(&Falling { piece, dealt, spin, was_dropped: dropped, .. }) = self.falling() else { return };
        let cells = self.rules.cells(piece);
        let rows = self.board.place(cells);
        for cell in cells {
            self.paints.set(cell, dealt.paint);
        }
        let mut cleared = self.board;
        cleared.remove_rows(rows);
        self.start_rows -= (rows & ((1 << self.start_rows) - 1)).count_ones() as u8;

        let before = *self.tally();
        let clear =
            self.scorer.count_lock(&self.setup, rows.count_ones() as u8, spin, cleared.stack_height() == 0);
        let steering_keys = std::mem::take(&mut self.steering_keys);
        let (points, raised_level) = (self.tally().score - before.score, self.tally().level > before.level);
        self.statistics.note_lock(clear.rows, raised_level, self.tally().score);
        self.attack(clear.attack());
        let (risen, is_pushed_out) = if rows == 0 { self.let_garbage_rise() } else { (0, false) };
        self.last_lock = Some(Lock {
            at: self.now,
            piece,
            clear,
            rows,
            dropped,
            steering_keys,
            keys_so_far: self.tally().keys,
            points,
            raised_level,
            risen,
        });
        self.events.locked = true;
        let goal = self.mode_rules.goal;
        self.split_timer.note_lock(goal, self.elapsed(), self.lines_left(), self.tally().score);
        if self.down_ends_with_piece() {
            self.keys.down = None;
        }

        self.flashes.rows = rows;
        let spawn_at = match self.rules.entry {
            NextEntry::AfterFlash => self.flashes.start(
                self.now,
                self.setup.pace(),
                cells.map(|(x, y)| (x, y + risen as i8)),
                rows,
            ),
            NextEntry::AtOnce | NextEntry::AtOnceAndStep => self.now,
            NextEntry::ByHeight => self.flashes.end_rows_at(self.next_spawn_by_frames(piece, rows != 0)),
        };
        self.stage = GameStage::Waiting { spawn_at, turn: None };
        if self.lines_left() == Some(0) {
            self.finish(End::Goal);
        } else if is_pushed_out || self.rules.tops_out(piece, &cleared) {
            self.finish(End::TopOut);
        }
    }

    pub(super) fn finish(&mut self, end: End) {
        self.remove_full_rows();
        self.flashes = Default::default();
        self.stage = GameStage::Ended(end);
    }

    pub(super) fn remove_full_rows(&mut self) {
        let rows = std::mem::take(&mut self.flashes.rows);
        self.board.remove_rows(rows);
        self.paints.remove_rows(rows);
    }
}

/// Here, because only the engine can put a game one line from its goal with a stack this high.
#[test]
fn a_lock_that_both_reaches_the_goal_and_tops_out_reaches_the_goal() {
    use crate::{Button, Input, Mode, RuleSet, Setup, Tetromino};

    for (lines_before, end) in [(38, End::TopOut), (39, End::Goal)] {
        let setup = Setup::new(RuleSet::Modern, Mode::Sprint, 1);
        // The I spawns in the gap of the first hidden row, and so locks wholly above the field.
        let (mut board, under_the_piece) = (setup.rules().empty_board(), 0b111_1000);
        board.rows[..20].fill(under_the_piece);
        board.rows[20] = board.full_row() ^ under_the_piece;
        let mut game = Game::staged(setup, board, &[QueuedPiece { kind: Tetromino::I, facing: 0, paint: 1 }]);
        game.scorer.tally.lines = lines_before;
        game.apply(1000, Input::Press(Button::HardDrop));
        assert_eq!((game.tally().lines, game.end()), (lines_before + 1, Some(end)));
    }
}
