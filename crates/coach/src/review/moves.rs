//! A game, read as the moves that the player made.

use std::rc::Rc;

use engine::{End, Game, Lock, QueuedPiece, Rules};
use replay::{Playhead, Run};

use crate::protocol::{LivePosition, Techniques};
use crate::{Choice, Placement};

/// One piece, from its spawn to its lock.
pub struct Move {
    /// The game at the spawn.
    pub game: Game,
    /// What the player saw of it.
    pub position: LivePosition,
    pub choice: Choice,
    pub lock: Lock,
    /// It met the mode's goal, so nothing could have been better.
    pub won: bool,
}

impl Move {
    /// The number of pieces locked before it.
    pub fn index(&self) -> u32 {
        self.game.tally().pieces
    }
}

#[derive(Clone)]
pub struct Moves {
    run: Rc<Run>,
    head: Playhead,
    /// The game at the end of the run.
    last: Game,
}

impl Moves {
    /// `None` if the text is not a run that replays to its recorded end.
    pub fn of(text: &str) -> Option<Self> {
        let run = Run::decode(text).ok()?;
        let last = run.play().ok()?;
        Some(Self { head: Playhead::new(run.setup), run: run.into(), last })
    }

    pub fn rules(&self) -> &'static Rules {
        self.head.game.rules()
    }

    pub fn total(&self) -> u32 {
        self.last.tally().pieces
    }

    /// What the player used in the moves still to be read.
    pub fn techniques(&self) -> Techniques {
        let mut techniques = Techniques { half_turn: self.last.has_half_turned(), ..Techniques::default() };
        for played in self.clone() {
            techniques.hold |= played.choice.hold;
            techniques.spin = techniques.spin || played.position.takes_a_spin(played.choice);
        }
        techniques
    }

    /// The pieces behind the previews of `played`. It stops at the last that the player got to see,
    /// since the game may yet go on.
    pub fn seen_after(&self, played: &Move) -> impl Iterator<Item = QueuedPiece> + use<> {
        let seen = self.last.pieces_dealt().saturating_sub(played.game.pieces_dealt());
        played.game.coming().skip(played.position.previews.len()).take(seen as usize)
    }

    /// One timer or one input.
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
        let (game, mut position) = (self.head.game.clone(), LivePosition::of(&self.head.game)?);
        let mut hold = false;
        while self.head.game.tally().pieces == game.tally().pieces {
            hold = position.may_hold && !self.head.game.may_hold();
            self.step()?;
        }
        // The first 180 rotation is part of this move.
        position.half_turns = self.head.game.has_half_turned();
        let lock = *self.head.game.last_lock()?;
        let choice = Choice { hold, placement: Placement { piece: lock.piece, spin: lock.clear.spin } };
        Some(Move { game, position, choice, lock, won: self.head.game.end() == Some(End::Goal) })
    }
}
