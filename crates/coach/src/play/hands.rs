//! A move as timed presses and releases, against real gravity.
//!
//! The hands try the move on a copy of the game, at leisure first and then faster, until it works.
//! A trial ends at the lock, so it shows nothing of the pieces to come.

use engine::{Button, End, Game, Input, Ms, Repeats};

use crate::movement::drop_only_lands;
use crate::protocol::LivePosition;
use crate::{Choice, Keystroke, Placement, Stride};

/// How long a tap lasts when there is time.
const TAP: Ms = 70;
/// Even slow hands steer briskly, and spend their spare time looking.
const LONGEST_KEY_TIME: Ms = 280;
/// A route that gravity keeps undoing is given up after this many keys.
const MAX_KEYS: usize = 32;

/// The inputs that make `choice`, with the last hard drop at `due` if gravity allows.
pub fn inputs_for(game: &Game, choice: Choice, due: Ms) -> Option<Vec<(Ms, Input)>> {
    let keys = LivePosition::of(game)?.route(choice)?.keys.len() + usize::from(choice.hold);
    let leisure = (due.saturating_sub(game.now()) / (keys as Ms + 1)).min(LONGEST_KEY_TIME);
    let mut key_times = std::iter::successors(Some(leisure), |&time| (time > 0).then_some(time * 2 / 3));
    key_times.find_map(|key_time| {
        let trial = Trial { game: game.clone(), locked: game.tally().pieces, key_time, inputs: Vec::new() };
        trial.play(choice, due)
    })
}

struct Trial {
    game: Game,
    /// The pieces locked before this one.
    locked: u32,
    /// From one press to the next.
    key_time: Ms,
    inputs: Vec<(Ms, Input)>,
}

impl Trial {
    fn play(mut self, choice: Choice, due: Ms) -> Option<Vec<(Ms, Input)>> {
        self.wait(self.key_time);
        if choice.hold {
            self.tap((Button::Hold, 1));
        }
        self.steer(Choice { hold: false, ..choice })?;
        self.wait(due.saturating_sub(self.game.now()));
        self.send(Input::Press(Button::HardDrop));
        self.wait_while(|_| true);

        let lock = self.game.last_lock().filter(|_| self.game.tally().pieces > self.locked);
        let landed = lock.map(|lock| Placement { piece: lock.piece, spin: lock.clear.spin });
        let time_ran_out = self.game.end() == Some(End::Goal);
        landed
            .map_or(time_ran_out, |at| at.achieves(self.game.rules(), choice.placement))
            .then_some(self.inputs)
    }

    /// Plans afresh before every key, since gravity has moved the piece meanwhile.
    fn steer(&mut self, choice: Choice) -> Option<()> {
        for _ in 0..MAX_KEYS {
            let Some(position) = LivePosition::of(&self.game).filter(|_| self.is_falling()) else {
                return Some(());
            };
            match position.route(choice)?.keys.first() {
                None => return Some(()),
                Some((Button::SoftDrop, _)) => self.lower(),
                Some(&key) => self.tap(key),
            }
        }
        None
    }

    fn tap(&mut self, (button, steps): Keystroke) {
        let (handling, relaxed) = (self.game.handling(), TAP.min(self.key_time / 2));
        let length = match Stride::of(&self.game.setup().with_handling(handling)) {
            Stride::One if self.game.rules().repeats == Repeats::Handling => {
                relaxed.min(Ms::from(handling.delay.get()) - 1)
            }
            Stride::One | Stride::ToTheWall => relaxed,
            Stride::TwoOrMore => Ms::from(steps.saturating_sub(2)) * Ms::from(handling.interval.get()),
        };
        self.send(Input::Press(button));
        self.wait(length);
        self.send(Input::Release(button));
        self.wait(self.key_time.saturating_sub(length));
    }

    /// Takes the piece down to rest, and lets go before soft drop can lock it.
    fn lower(&mut self) {
        if drop_only_lands(self.game.setup()) {
            return self.tap((Button::HardDrop, 1));
        }
        self.send(Input::Press(Button::SoftDrop));
        self.wait_while(|game| {
            game.piece().is_some_and(|piece| game.rules().fits(game.board(), piece.shifted(0, -1)))
        });
        self.send(Input::Release(Button::SoftDrop));
        self.wait(self.key_time / 2);
    }

    fn is_falling(&self) -> bool {
        self.game.tally().pieces == self.locked && self.game.end().is_none()
    }

    /// No press is made once the piece has locked: it would go to the next one.
    fn send(&mut self, input: Input) {
        if self.is_falling() || matches!(input, Input::Release(_)) {
            self.inputs.push((self.game.now(), input));
            self.game.apply(self.game.now(), input);
        }
    }

    /// Like every wait, it ends early at the lock.
    fn wait(&mut self, time: Ms) {
        let until = self.game.now() + time;
        while self.is_falling() && self.game.step_towards(until) {}
    }

    fn wait_while(&mut self, condition: fn(&Game) -> bool) {
        while self.is_falling() && condition(&self.game) && self.game.step_towards(Ms::MAX) {}
    }
}
