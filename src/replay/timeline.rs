//! Playing a run back, and jumping about in it.

use super::{Cursor, Log, Run};
use crate::engine::{Game, Input, Ms, Setup};
use crate::envelope::Fault;

/// A seek replays at most this many inputs and timers.
const STEPS_BETWEEN_CHECKPOINTS: u32 = 4096;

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
        Self { game: Game::new(setup), cursor: Cursor::default(), last_input: None }
    }

    pub fn moment(&self) -> Moment {
        Moment { cursor: self.cursor, time: self.game.now() }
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

/// The first appearance of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    pub moment: Moment,
    pub stack_height: u8,
    /// The rows that the piece before it cleared.
    pub cleared: u8,
}

/// A run with an index: where each piece spawns, and checkpoints to seek from.
#[derive(Clone, Debug)]
pub struct Timeline {
    run: Run,
    /// Item n is the piece that follows n locks.
    spawns: Vec<Spawn>,
    checkpoints: Vec<Playhead>,
    indexed: Playhead,
    steps_indexed: u32,
}

impl Timeline {
    /// Nothing is indexed until [`Timeline::index`] is called.
    pub fn new(run: Run) -> Self {
        let start = Playhead::new(run.setup);
        Self { run, spawns: Vec::new(), checkpoints: vec![start.clone()], indexed: start, steps_indexed: 0 }
    }

    /// Indexes the whole run at once.
    pub fn open(run: Run) -> Result<Self, Fault> {
        let mut timeline = Self::new(run);
        while !timeline.index(u32::MAX)? {}
        Ok(timeline)
    }

    /// Plays up to `steps` more of the run, so that a long one need not hold up the page. Returns
    /// true once the end is reached and found to be the recorded one.
    pub fn index(&mut self, steps: u32) -> Result<bool, Fault> {
        for _ in 0..steps {
            let game = &self.indexed.game;
            if game.piece().is_some() && game.tally().pieces as usize == self.spawns.len() {
                self.spawns.push(Spawn {
                    moment: self.indexed.moment(),
                    stack_height: game.board().stack_height(),
                    cleared: game.last_lock().map_or(0, |lock| lock.clear.rows),
                });
            }
            if !self.indexed.step(&self.run.log, self.run.end()) {
                return self.run.check_end(&self.indexed).map(|()| true);
            }
            self.steps_indexed += 1;
            if self.steps_indexed.is_multiple_of(STEPS_BETWEEN_CHECKPOINTS) {
                self.checkpoints.push(self.indexed.clone());
            }
        }
        Ok(false)
    }

    /// Adds to a run that is still being played, as the coach's is. The rest needs indexing.
    pub fn extend(&mut self, inputs: &[(Ms, Input)], stop: Ms, digest: u32) {
        for &(time, input) in inputs {
            self.run.log.push(time, input);
        }
        (self.run.stop, self.run.digest) = (stop, digest);
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn spawns(&self) -> &[Spawn] {
        &self.spawns
    }

    /// The game as far as it is indexed.
    pub fn last(&self) -> &Game {
        &self.indexed.game
    }

    /// The moment after everything that happens at `time`.
    pub fn moment_at(&self, time: Ms) -> Moment {
        Moment { cursor: self.run.log.end(), time: time.min(self.run.stop) }
    }

    pub fn seek(&self, target: Moment) -> Playhead {
        let usable = self.checkpoints.partition_point(|head| {
            head.cursor.count <= target.cursor.count && head.game.now() <= target.time
        });
        let mut head = self.checkpoints[usable - 1].clone();
        head.play_to(&self.run.log, target);
        head.game.take_events();
        head
    }
}
