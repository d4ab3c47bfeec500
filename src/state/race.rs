//! Racing a replay, or the coach, on the same pieces.

use super::coaching::DEMO_SPEED;
use super::{AppState, Reel};
use crate::coach::protocol::Speed;
use crate::engine::{Game, Handling, Setup};
use crate::replay::{Marks, Run};
use crate::text;

impl Reel {
    /// By how much `game` is ahead of this rival: in lines where they are the goal, else in points.
    pub fn lead_of(&self, game: &Game) -> i64 {
        match (game.lines_left(), self.game().lines_left()) {
            (Some(own), Some(other)) => i64::from(other) - i64::from(own),
            _ => game.tally().score as i64 - self.game().tally().score as i64,
        }
    }
}

/// A racer has the rival's setup, but the player's own handling.
fn racing(rival: Setup, handling: Handling) -> Setup {
    rival.with_handling(handling)
}

impl AppState {
    pub(super) fn race(&mut self, run: Run) {
        // The viewer has checked its run already, and a long one takes a while.
        let watched = self.viewer.take_if(|viewer| viewer.is_checked() && *viewer.run() == run);
        if let Some(reel) = watched.map(|viewer| viewer.reel).or_else(|| self.checked_reel(run)) {
            let coach = reel.growing.then_some(DEMO_SPEED);
            self.start_race(reel, coach);
        }
    }

    pub(super) fn race_coach(&mut self, speed: Speed) {
        let setup = self.chosen_setup(None);
        let reel = self.start_coach(setup, speed);
        self.start_race(reel, Some(speed));
    }

    fn start_race(&mut self, reel: Reel, coach: Option<Speed>) {
        self.start(racing(*reel.game().setup(), self.settings.handling()), Marks::CHOSEN_SEED);
        self.store.save_rival(reel.timeline.run(), coach);
        self.rival = Some(reel);
    }

    /// Brings back the rival, if any, of a game that was read from its save.
    pub(super) fn restore_rival(&mut self, own: Setup) {
        let saved = self.store.load_rival().filter(|(run, _)| racing(run.setup, own.handling()) == own);
        self.rival = saved.and_then(|(run, coach)| match coach {
            Some(speed) => Some(self.start_coach(run.setup, speed)),
            None => self.checked_reel(run),
        });
    }

    fn checked_reel(&mut self, run: Run) -> Option<Reel> {
        let mut reel = Reel::new(run);
        reel.timeline.index(u32::MAX).map_err(|fault| self.notices.blame(text::BAD_REPLAY, fault)).ok()?;
        Some(reel)
    }

    /// The rival runs on the player's game clock, so it pauses and rewinds with the player.
    pub(super) fn keep_rival_level(&mut self) {
        if let (Some(rival), Some(play)) = (&mut self.rival, &self.play) {
            rival.go_to(play.game().now());
        }
    }
}
