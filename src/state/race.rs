//! Racing a replay, or the coach, on the same pieces.

use super::{AppState, Reel};
use crate::coach::protocol::Speed;
use crate::engine::{Game, Setup};
use crate::replay::{Marks, Run};
use crate::text;

#[derive(Debug)]
pub struct Rival {
    pub reel: Reel,
}

impl Rival {
    /// By how much `game` is ahead: in lines where they are the goal, else in points.
    pub fn lead_of(&self, game: &Game) -> i64 {
        let rival = self.reel.game();
        match (game.lines_left(), rival.lines_left()) {
            (Some(own), Some(other)) => i64::from(other) - i64::from(own),
            _ => game.tally().score as i64 - rival.tally().score as i64,
        }
    }

    pub fn is_racing(&self, run: &Run) -> bool {
        let own = self.reel.game().setup();
        Setup { handling: own.handling, ..run.setup } == *own
    }
}

impl AppState {
    pub(super) fn race(&mut self, run: Run) {
        let mut reel = Reel::new(run);
        match reel.timeline.index(u32::MAX) {
            Ok(_) => self.start_race(reel),
            Err(fault) => self.notices.blame(text::BAD_REPLAY, fault),
        }
    }

    pub(super) fn race_coach(&mut self, speed: Speed) {
        let reel = self.start_coach(speed);
        self.start_race(reel);
    }

    fn start_race(&mut self, reel: Reel) {
        self.start(Setup { handling: self.settings.handling(), ..*reel.game().setup() }, Marks::CHOSEN_SEED);
        self.rival = Some(Rival { reel });
    }

    /// The rival runs on the player's game clock, so it pauses and rewinds with the player.
    pub(super) fn keep_rival_level(&mut self) {
        if let (Some(rival), Some(play)) = (&mut self.rival, &self.play) {
            rival.reel.go_to(play.game().now());
        }
    }
}
