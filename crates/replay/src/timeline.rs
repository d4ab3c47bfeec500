//! A run with an index, to jump about in.

use encoding::envelope::ReadError;
use engine::{Game, Input, Ms};

use super::checkpoints::Checkpoints;
use super::figures::{FEWEST_PIECES_JUDGED, LEAST_MS_A_PIECE};
use super::{Marks, Moment, Playhead, Recording, Run};

/// Speed is judged over this many pieces in a row.
const BURST_PIECES: usize = 20;

/// The first appearance of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    pub moment: Moment,
    pub stack_height: u8,
    /// The rows that the piece before it cleared.
    pub cleared: u8,
}

#[derive(Clone, Debug)]
pub struct Timeline {
    run: Run,
    /// Item n is the piece that follows n locks.
    spawns: Vec<Spawn>,
    checkpoints: Checkpoints,
    indexed: Playhead,
}

impl Timeline {
    /// Nothing is indexed until [`Timeline::index`] is called.
    pub fn new(run: Run) -> Self {
        let (checkpoints, indexed) = (Checkpoints::new(run.setup), Playhead::new(run.setup));
        Self { run, spawns: Vec::new(), checkpoints, indexed }
    }

    /// Indexes the whole run at once.
    pub fn open(run: Run) -> Result<Self, ReadError> {
        let mut timeline = Self::new(run);
        while !timeline.index(u32::MAX)? {}
        Ok(timeline)
    }

    /// Plays up to `steps` more of the run, so that a long one need not hold up the page. Returns
    /// true once the end is reached and found to be the recorded one.
    pub fn index(&mut self, steps: u32) -> Result<bool, ReadError> {
        for _ in 0..steps {
            let game = &self.indexed.game;
            if game.piece().is_some() && game.tally().pieces as usize == self.spawns.len() {
                self.spawns.push(Spawn {
                    moment: self.indexed.moment(),
                    stack_height: game.board().stack_height(),
                    cleared: game.last_lock().map_or(0, |lock| lock.clear.rows),
                });
            }
            if !self.checkpoints.step(&mut self.indexed, &self.run) {
                return self.run.check_end(&self.indexed).map(|()| true);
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
        self.run.forget_original();
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn spawns(&self) -> &[Spawn] {
        &self.spawns
    }

    /// Whether it has a stretch that no hands could have played.
    pub fn is_too_fast(&self) -> bool {
        let pieces = self.spawns.len().saturating_sub(1).min(BURST_PIECES);
        let is_burst = |stretch: &[Spawn]| {
            stretch[pieces].moment.time - stretch[0].moment.time < pieces as Ms * LEAST_MS_A_PIECE
        };
        pieces as u32 >= FEWEST_PIECES_JUDGED && self.spawns.windows(pieces + 1).any(is_burst)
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
        let mut head = self.checkpoints.last_before(&|head| head.is_past(target));
        head.play_to(&self.run.log, target);
        head.game.take_events();
        head
    }

    /// A new run that is this one up to the playhead, and goes its own way from there.
    pub fn branch(&self, head: Playhead, id: u32, mark: Marks) -> Recording {
        let checkpoints = self.checkpoints.before(&|checkpoint| checkpoint.is_past(head.moment()));
        Recording::branch(&self.run, head, checkpoints, id, mark)
    }

    /// Goes on from the end of the run, as [`Recording::resume`] does, but plays only what is not
    /// indexed yet. Only [`Timeline::index`] tells whether that end is the recorded one.
    pub fn into_recording(mut self) -> Recording {
        while self.checkpoints.step(&mut self.indexed, &self.run) {}
        Recording::at(self.run, self.indexed, self.checkpoints)
    }
}
