//! The coach at the controls of a game of its own.

use super::hands::inputs_for;
use super::protocol::{Answer, Position, Speed};
use super::{Choice, Search};
use crate::engine::{Button, Input, Ms, Setup};
use crate::replay::{Marks, Recording};

/// The game time in one answer.
const STRETCH: Ms = 5000;

pub struct Player {
    recording: Recording,
    /// The time that it means to take over each piece.
    period: Ms,
    /// When the last piece was meant to drop.
    due: Ms,
}

impl Player {
    /// The setup must be [valid](Setup::is_valid).
    pub fn new(setup: Setup, speed: Speed) -> Self {
        let period = match speed {
            Speed::Gentle => 1667,
            Speed::Steady => 833,
            Speed::Swift => 400,
        };
        let mut player = Self { recording: Recording::new(0, setup, Marks::COACH), period, due: 0 };
        player.await_piece();
        player.due = player.recording.game().now();
        player
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// `None` once the game is over.
    pub fn position(&self) -> Option<Position> {
        Position::of(self.recording.game()).filter(|_| !self.recording.is_over())
    }

    /// Plays whole pieces for a few seconds, and returns what that added to the run.
    pub fn play_on(&mut self) -> Answer {
        let search = Search::for_game(self.recording.game().setup());
        let (mut cursor, until) = (self.recording.run().log.end(), self.recording.game().now() + STRETCH);
        while self.recording.game().now() < until && self.play_piece(&search) {}

        let run = self.recording.run();
        let mut inputs = Vec::new();
        while let Some((input, after)) = run.log.read(cursor) {
            inputs.push((after.time, input));
            cursor = after;
        }
        Answer::Played { inputs, stop: run.stop, digest: run.digest }
    }

    /// Makes the best move that gravity allows. Returns false if the game was already over.
    pub fn play_piece(&mut self, search: &Search) -> bool {
        let Some(position) = self.position() else { return false };
        let mut choices = position.sound_choices();
        while let Some(best) = search.best(&position, &choices) {
            if self.play(best.choice) {
                return true;
            }
            choices.retain(|&choice| choice != best.choice);
        }
        self.give_up();
        true
    }

    /// Makes a move and waits for the next piece. Returns false, having done nothing, if it cannot.
    pub fn play(&mut self, choice: Choice) -> bool {
        let game = self.recording.game();
        let (now, locked) = (game.now(), game.tally().pieces);
        // It keeps a steady beat, but neither rushes nor idles much to get back on it.
        let due = (self.due + self.period).clamp(now + self.period * 2 / 3, now + self.period);
        let Some(inputs) = inputs_for(game, choice, due) else { return false };
        self.due = due;
        for (time, input) in inputs {
            self.recording.advance_to(time);
            self.recording.apply(input);
        }
        self.await_lock(locked);
        true
    }

    fn give_up(&mut self) {
        let locked = self.recording.game().tally().pieces;
        self.recording.apply(Input::Press(Button::Drop));
        self.await_lock(locked);
    }

    fn await_lock(&mut self, locked: u32) {
        while self.recording.game().tally().pieces == locked && self.await_deadline() {}
        self.await_piece();
    }

    fn await_piece(&mut self) {
        while self.recording.game().piece().is_none() && self.await_deadline() {}
    }

    fn await_deadline(&mut self) -> bool {
        if self.recording.is_over() {
            return false;
        }
        self.recording.advance_to(self.recording.game().next_deadline().unwrap_or(Ms::MAX));
        true
    }
}
