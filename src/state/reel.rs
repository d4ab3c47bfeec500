//! A run being played back, for the viewer or as a rival.

use crate::coach::protocol::Speed;
use crate::engine::{Game, Input, Ms, Setup};
use crate::envelope::Fault;
use crate::replay::{Marks, Moment, Playhead, Recording, Run, Timeline};

/// The coach stays at least this far ahead of whoever is watching.
const COACH_LEAD_MS: Ms = 8000;

#[derive(Debug)]
pub struct Reel {
    pub timeline: Timeline,
    pub head: Playhead,
    /// The coach is still playing it.
    pub growing: bool,
    pub speed: Speed,
}

impl Reel {
    /// At the start of a run that has yet to be indexed.
    pub fn new(run: Run) -> Self {
        Self {
            head: Playhead::new(run.setup),
            timeline: Timeline::new(run),
            growing: false,
            speed: Speed::Steady,
        }
    }

    pub fn of_coach(id: u32, setup: Setup, speed: Speed) -> Self {
        Self { growing: true, speed, ..Self::new(Recording::new(id, setup, Marks::COACH).run().clone()) }
    }

    pub fn game(&self) -> &Game {
        &self.head.game
    }

    pub fn length(&self) -> Ms {
        self.timeline.run().stop
    }

    pub fn seek(&mut self, moment: Moment) {
        self.head = self.timeline.seek(moment);
    }

    /// Plays on if `time` is a little way ahead, and seeks if not.
    pub fn go_to(&mut self, time: Ms) {
        let target = self.timeline.moment_at(time);
        if (self.game().now()..self.game().now() + 5000).contains(&target.time) {
            self.head.play_to(&self.timeline.run().log, target);
        } else {
            self.seek(target);
        }
    }

    pub fn wants_more(&self) -> bool {
        self.growing && self.length() < self.game().now() + COACH_LEAD_MS
    }

    pub fn extend(&mut self, inputs: &[(Ms, Input)], stop: Ms, digest: u32) -> Result<(), Fault> {
        self.timeline.extend(inputs, stop, digest);
        let indexed = self.timeline.index(u32::MAX);
        self.growing = indexed.is_ok() && self.timeline.last().end().is_none();
        indexed.map(drop)
    }
}
