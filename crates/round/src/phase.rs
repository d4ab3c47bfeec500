//! Whether a round's clock runs, and if not, what will start it.

use super::PageTime;

const COUNTDOWN_MS: PageTime = 2000;
const SECOND: PageTime = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Running,
    Paused(Pause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    ByPlayer,
    /// The countdown will run once the player can see the game again.
    Interrupted,
    Countdown {
        until: PageTime,
    },
    /// Another tab has the game. Coming back to this one makes it an interruption.
    Elsewhere,
}

impl Phase {
    /// The whole seconds that a countdown still shows.
    pub fn seconds_left(self, now: PageTime) -> Option<u64> {
        let Phase::Paused(Pause::Countdown { until }) = self else { return None };
        Some(until.saturating_sub(now).div_ceil(SECOND))
    }

    pub(super) fn next_countdown_step(self, now: PageTime) -> Option<PageTime> {
        let Phase::Paused(Pause::Countdown { until }) = self else { return None };
        Some(until - self.seconds_left(now)?.saturating_sub(1) * SECOND)
    }

    /// Only the player ends the player's pause.
    pub(super) fn paused(self, pause: Pause) -> Self {
        if self == Phase::Paused(Pause::ByPlayer) { self } else { Phase::Paused(pause) }
    }

    pub(super) fn with_countdown(self, now: PageTime, is_allowed: bool) -> Self {
        match (self, is_allowed) {
            (Phase::Paused(Pause::Interrupted), true) => {
                Phase::Paused(Pause::Countdown { until: now + COUNTDOWN_MS })
            }
            (Phase::Paused(Pause::Countdown { .. }), false) => Phase::Paused(Pause::Interrupted),
            _ => self,
        }
    }
}
