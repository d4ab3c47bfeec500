//! A game, read as the moves that the player made.

use std::rc::Rc;

use super::choices::is_playable;
use super::protocol::{Means, Position, SketchGame};
use super::{Choice, Placement};
use crate::engine::{Dealt, End, Game, Input, Lock, MAX_GAME_MS, Ms, Rules};
use crate::replay::{Cursor, MAX_INPUTS, Run};

/// One piece, from its spawn to its lock.
pub struct Move {
    /// The game at the spawn.
    pub game: Game,
    /// What the player saw of it.
    pub position: Position,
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
    game: Game,
    inputs: Rc<[(Ms, Input)]>,
    applied: usize,
    stop: Ms,
    /// The game at `stop`.
    last: Game,
}

impl Moves {
    /// `None` if the text is not a run that replays to its recorded end.
    pub fn of(text: &str) -> Option<Self> {
        let run = Run::decode(text).ok()?;
        let last = run.play().ok()?;
        let reads = std::iter::successors(run.log.read(Cursor::default()), |&(_, after)| run.log.read(after));
        let inputs = reads.map(|(input, after)| (after.time, input)).collect();
        Some(Self { game: Game::new(run.setup), inputs, applied: 0, stop: run.stop, last })
    }

    /// `None` if no game could have gone so.
    pub fn of_sketch(played: SketchGame) -> Option<Self> {
        let SketchGame { setup, sketch, goes_on, waiting, inputs, stop } = played;
        let is_sound = setup.rule_set() == sketch.rule_set
            && is_playable(&sketch)
            && inputs.len() <= MAX_INPUTS as usize
            && inputs.iter().map(|input| input.0).chain([stop, MAX_GAME_MS]).is_sorted();
        let game = is_sound.then(|| Game::of_sketch(setup, &sketch, goes_on, waiting))?;
        let moves = Self { last: game.clone(), game, inputs: inputs.into(), applied: 0, stop };
        let mut ahead = moves.clone();
        while ahead.step().is_some() {}
        Some(Self { last: ahead.game, ..moves })
    }

    pub fn rules(&self) -> &'static Rules {
        self.game.rules()
    }

    pub fn total(&self) -> u32 {
        self.last.tally().pieces
    }

    /// What the player used in the moves still to be read.
    pub fn means(&self) -> Means {
        let mut means = Means { half_turn: self.last.has_half_turned(), ..Means::default() };
        for played in self.clone() {
            means.hold |= played.choice.hold;
            means.spin = means.spin || played.position.takes_a_spin(played.choice);
        }
        means
    }

    /// The pieces behind the previews of `played`. It stops at the last that the player got to see,
    /// since the game may yet go on.
    pub fn seen_after(&self, played: &Move) -> impl Iterator<Item = Dealt> + use<> {
        let seen = self.last.pieces_dealt().saturating_sub(played.game.pieces_dealt());
        played.game.coming().skip(played.position.previews.len()).take(seen as usize)
    }

    /// One timer or one input.
    fn step(&mut self) -> Option<()> {
        let next = self.inputs.get(self.applied).copied();
        let until = next.map_or(self.stop, |input| input.0).max(self.game.now());
        if !self.game.step_towards(until) {
            let (_, input) = next.filter(|_| self.game.end().is_none())?;
            self.game.apply(until, input);
            self.applied += 1;
        }
        Some(())
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        while self.game.piece().is_none() {
            self.step()?;
        }
        let (game, mut position) = (self.game.clone(), Position::of(&self.game)?);
        let mut hold = false;
        while self.game.tally().pieces == game.tally().pieces {
            hold = position.may_hold && !self.game.may_hold();
            self.step()?;
        }
        // The first half turn is part of this move.
        position.half_turns = self.game.has_half_turned();
        let lock = *self.game.last_lock()?;
        let choice = Choice { hold, placement: Placement { piece: lock.piece, spin: lock.clear.spin } };
        Some(Move { game, position, choice, lock, won: self.game.end() == Some(End::Goal) })
    }
}
