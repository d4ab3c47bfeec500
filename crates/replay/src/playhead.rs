//! Playing a log, one timer or input at a time.

use engine::{Game, Input, Ms, Setup};

use super::{Cursor, Log};

/// A point in a run. Several inputs can share a millisecond, so the time alone is not enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub cursor: Cursor,
    pub time: Ms,
}

/// A game part of the way through a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playhead {
    pub game: Game,
    cursor: Cursor,
    /// The latest input, for showing the keys. Its time is the cursor's.
    last_input: Option<Input>,
}

impl Playhead {
    pub fn new(setup: Setup) -> Self {
        Self::at(Game::new(setup), Cursor::default())
    }

    /// For a game that has had every input before `cursor`.
    pub(super) fn at(game: Game, cursor: Cursor) -> Self {
        Self { game, cursor, last_input: None }
    }

    pub fn moment(&self) -> Moment {
        Moment { cursor: self.cursor, time: self.game.now() }
    }

    pub(super) fn is_past(&self, moment: Moment) -> bool {
        self.cursor.count > moment.cursor.count || self.game.now() > moment.time
    }

    pub fn last_input(&self) -> Option<Input> {
        self.last_input
    }

    /// Plays one timer or one input on the way to `target`. Returns false once it is there.
    pub fn step(&mut self, log: &Log, target: Moment) -> bool {
        let next = log
            .read(self.cursor)
            .filter(|(_, after)| after.count <= target.cursor.count && after.time <= target.time);
        if self.game.step_towards(next.map_or(target.time, |(_, after)| after.time)) {
            return true;
        }
        let Some((input, after)) = next.filter(|_| self.game.end().is_none()) else { return false };
        self.game.apply(after.time, input);
        (self.cursor, self.last_input) = (after, Some(input));
        true
    }

    pub fn play_to(&mut self, log: &Log, target: Moment) {
        while self.step(log, target) {}
    }
}
