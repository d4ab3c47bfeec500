//! A move as timed presses and releases, against real gravity.
//!
//! The hands try the move on a copy of the game, at leisure first and then faster, until it works.

use engine::{Button, End, Game, Input, Ms, Repeats};

use crate::movement::drop_only_lands;
use crate::protocol::LivePosition;
use crate::trial::Trial;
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
    key_times.find_map(|key_time| Hands { trial: Trial::of(game), key_time }.play(choice, due))
}

struct Hands {
    trial: Trial,
    /// From one press to the next.
    key_time: Ms,
}

impl Hands {
    fn play(mut self, choice: Choice, due: Ms) -> Option<Vec<(Ms, Input)>> {
        self.trial.wait(self.key_time);
        if choice.hold {
            self.tap((Button::Hold, 1));
        }
        self.steer(Choice { hold: false, ..choice })?;
        self.trial.wait_until(due.max(self.trial.game.now()));
        self.trial.send(Input::Press(Button::HardDrop));
        self.trial.wait_while(|_| true);

        let lock = self.trial.game.last_lock().filter(|_| self.trial.has_locked());
        let landed = lock.map(|lock| Placement { piece: lock.piece, spin: lock.clear.spin });
        let time_ran_out = self.trial.game.end() == Some(End::Goal);
        landed
            .map_or(time_ran_out, |at| at.achieves(self.trial.game.rules(), choice.placement))
            .then_some(self.trial.inputs)
    }

    /// Plans afresh before every key, since gravity has moved the piece meanwhile.
    fn steer(&mut self, choice: Choice) -> Option<()> {
        for _ in 0..MAX_KEYS {
            let Some(position) = LivePosition::of(&self.trial.game).filter(|_| self.trial.is_falling())
            else {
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
        let (handling, relaxed) = (self.trial.game.handling(), TAP.min(self.key_time / 2));
        let length = match Stride::of(&self.trial.game.setup().with_handling(handling)) {
            Stride::One if self.trial.game.rules().repeats == Repeats::Handling => {
                relaxed.min(Ms::from(handling.delay.get()) - 1)
            }
            Stride::One | Stride::ToTheWall => relaxed,
            Stride::TwoOrMore => Ms::from(steps.saturating_sub(2)) * Ms::from(handling.interval.get()),
        };
        self.trial.send(Input::Press(button));
        self.trial.wait(length);
        self.trial.send(Input::Release(button));
        self.trial.wait(self.key_time.saturating_sub(length));
    }

    /// Takes the piece down to rest, and lets go before soft drop can lock it.
    fn lower(&mut self) {
        if drop_only_lands(self.trial.game.setup()) {
            return self.tap((Button::HardDrop, 1));
        }
        self.trial.send(Input::Press(Button::SoftDrop));
        self.trial.wait_while(|game| {
            game.piece().is_some_and(|piece| game.rules().fits(game.board(), piece.shifted(0, -1)))
        });
        self.trial.send(Input::Release(Button::SoftDrop));
        self.trial.wait(self.key_time / 2);
    }
}
