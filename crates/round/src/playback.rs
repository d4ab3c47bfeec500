//! A run that is being played back.

use engine::{Game, Ms};
use replay::{Moment, Playhead, Timeline};

/// Up to this far ahead, playing on is quicker than seeking.
const NEAR_MS: Ms = 5000;

#[derive(Debug)]
pub struct Playback {
    pub timeline: Timeline,
    pub head: Playhead,
}

impl Playback {
    pub(super) fn new(timeline: Timeline) -> Self {
        Self { head: Playhead::new(timeline.run().setup), timeline }
    }

    pub fn length(&self) -> Ms {
        self.timeline.run().stop
    }

    pub(super) fn game(&self) -> &Game {
        &self.head.game
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.head.moment() == self.timeline.run().end()
    }

    pub(super) fn seek(&mut self, moment: Moment) {
        self.head = self.timeline.seek(moment);
    }

    pub(super) fn go_to(&mut self, time: Ms) {
        let (now, target) = (self.game().now(), self.timeline.moment_at(time));
        if (now..now + NEAR_MS).contains(&target.time) {
            self.head.play_to(&self.timeline.run().log, target);
        } else {
            self.seek(target);
        }
    }
}
