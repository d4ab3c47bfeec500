//! A copy of a game, on which the inputs for one piece are tried.
//!
//! A trial ends at the lock, so it shows nothing of the pieces to come.

use engine::{Game, Input, Ms};

pub struct Trial {
    pub game: Game,
    /// Those that have been sent.
    pub inputs: Vec<(Ms, Input)>,
    /// The pieces locked before this one.
    locked: u32,
}

impl Trial {
    pub fn of(game: &Game) -> Self {
        Self { game: game.clone(), inputs: Vec::new(), locked: game.tally().pieces }
    }

    pub fn has_locked(&self) -> bool {
        self.game.tally().pieces > self.locked
    }

    pub fn is_falling(&self) -> bool {
        !self.has_locked() && self.game.end().is_none()
    }

    /// No press is made once the piece has locked: it would go to the next one.
    pub fn send(&mut self, input: Input) {
        if self.is_falling() || matches!(input, Input::Release(_)) {
            self.inputs.push((self.game.now(), input));
            self.game.apply(self.game.now(), input);
        }
    }

    /// Like every wait, it ends early at the lock.
    pub fn wait_until(&mut self, time: Ms) {
        while self.is_falling() && self.game.step_towards(time) {}
    }

    pub fn wait(&mut self, length: Ms) {
        self.wait_until(self.game.now() + length);
    }

    pub fn wait_while(&mut self, condition: fn(&Game) -> bool) {
        while self.is_falling() && condition(&self.game) && self.game.step_towards(Ms::MAX) {}
    }
}
