//! A run, read as the moves that the player made.

use super::protocol::Position;
use super::{Choice, Placement};
use crate::engine::{End, Lock, Rules};
use crate::replay::{Playhead, Run};

/// One piece, from its spawn to its lock.
pub struct Move {
    /// The number of pieces locked before it.
    pub index: u32,
    /// What the player saw when it spawned.
    pub position: Position,
    pub choice: Choice,
    pub lock: Lock,
    /// It met the mode's goal, so nothing could have been better.
    pub won: bool,
}

pub struct Moves {
    run: Run,
    head: Playhead,
    pub total: u32,
}

impl Moves {
    /// `None` if the text is not a run that replays to its recorded end.
    pub fn of(text: &str) -> Option<Self> {
        let run = Run::decode(text).ok()?;
        let total = run.play().ok()?.tally().pieces;
        Some(Self { head: Playhead::new(run.setup), run, total })
    }

    pub fn rules(&self) -> &'static Rules {
        self.run.setup.rules()
    }

    fn step(&mut self) -> Option<()> {
        self.head.step(&self.run.log, self.run.end()).then_some(())
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        while self.head.game.piece().is_none() {
            self.step()?;
        }
        let mut position = Position::of(&self.head.game)?;
        let index = self.head.game.tally().pieces;
        let mut hold = false;
        while self.head.game.tally().pieces == index {
            hold = position.may_hold && !self.head.game.may_hold();
            self.step()?;
        }
        // The first half turn is part of this move.
        position.half_turns = self.head.game.has_half_turned();
        let lock = *self.head.game.last_lock()?;
        let choice = Choice { hold, placement: Placement { piece: lock.piece, spin: lock.clear.spin } };
        Some(Move { index, position, choice, lock, won: self.head.game.end() == Some(End::Goal) })
    }
}
