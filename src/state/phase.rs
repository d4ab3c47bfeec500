//! The phases of the player's own game, and how time moves them on.

use super::{AppState, Wall};

pub const CURTAIN_ROW_MS: Wall = 30;
const CURTAIN_REST_MS: Wall = 100;
const COUNTDOWN_MS: Wall = 2000;
/// How often a stopwatch or a rival is redrawn.
const STOPWATCH_MS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Fall,
    Paused(Pause),
    Over { since: Wall },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    ByPlayer,
    /// The countdown will run once the player can see the game again.
    Interrupted,
    Countdown {
        until: Wall,
    },
    /// Another tab has the game. Coming back to this one makes it an interruption.
    Elsewhere,
}

impl AppState {
    pub(super) fn advance_play(&mut self) {
        if let (Phase::Fall, Some(play)) = (self.phase, &mut self.play) {
            play.advance_to(self.clock.read(self.now, play.game()));
        }
        match self.phase {
            Phase::Fall => self.follow_game(),
            Phase::Paused(Pause::Countdown { until }) if self.now >= until => self.resume(),
            Phase::Over { since } if self.now >= since + self.curtain_length() => self.phase = Phase::Ready,
            _ => {}
        }
    }

    /// The countdown runs only while the player can see the game and has the keyboard.
    pub(super) fn update_countdown(&mut self) {
        let may_run = self.visit.focused && self.viewer.is_none() && self.dialog.is_none();
        self.phase = match self.phase {
            Phase::Paused(Pause::Interrupted) if may_run => {
                Phase::Paused(Pause::Countdown { until: self.now + COUNTDOWN_MS })
            }
            Phase::Paused(Pause::Countdown { .. }) if !may_run => Phase::Paused(Pause::Interrupted),
            phase => phase,
        };
    }

    pub(super) fn play_deadline(&self) -> Option<Wall> {
        match self.phase {
            Phase::Fall => {
                let game = self.play.as_ref()?.game();
                let is_watched = game.setup().mode().is_timed() || self.rival.is_some();
                let redraw = is_watched.then_some((game.now() / STOPWATCH_MS + 1) * STOPWATCH_MS);
                Some(self.clock.wall_time_of([game.next_deadline(), redraw].into_iter().flatten().min()?))
            }
            Phase::Paused(Pause::Countdown { until }) => Some(until - (until - self.now - 1) / 1000 * 1000),
            Phase::Over { since } => {
                let elapsed = self.now - since;
                let lift = self.curtain_lifts_at();
                let beat = if elapsed < lift { 0 } else { lift };
                let next = beat + ((elapsed - beat) / CURTAIN_ROW_MS + 1) * CURTAIN_ROW_MS;
                Some(since + if elapsed < lift { next.min(lift) } else { next })
            }
            Phase::Ready | Phase::Paused(_) => None,
        }
    }

    /// How long after it starts the curtain begins to lift.
    pub(crate) fn curtain_lifts_at(&self) -> Wall {
        (self.curtain_length() + CURTAIN_REST_MS) / 2
    }

    fn curtain_length(&self) -> Wall {
        let rows = self.play.as_ref().map_or(0, |play| play.game().rules().visible_rows);
        2 * Wall::from(rows) * CURTAIN_ROW_MS + CURTAIN_REST_MS
    }
}
