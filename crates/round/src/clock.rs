//! Game time, measured against the page's clock.

use engine::{Game, Ms};

/// Milliseconds on the page's monotonic clock.
pub type PageTime = u64;

/// A deadline missed by more than this means that the machine stalled.
pub const STALL_MS: Ms = 250;
/// In a game that waits for the player, no longer wait than this counts as play.
const LONGEST_WAIT_MS: Ms = 60_000;

/// Pins one game time to one time on the page's clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameClock {
    page: PageTime,
    game: Ms,
}

impl GameClock {
    pub fn start(page: PageTime, game: &Game) -> Self {
        Self { page, game: game.now() }
    }

    /// The time to which `game` should now advance. A stall is cut out, so it costs no rows.
    pub fn read(&mut self, page: PageTime, game: &Game) -> Ms {
        let measured = u64::from(self.game) + (page - self.page);
        let deadline = game.next_deadline().unwrap_or(game.now() + LONGEST_WAIT_MS);
        let stalled = measured > u64::from(deadline + STALL_MS);
        *self = Self { page, game: if stalled { deadline } else { measured as Ms } };
        self.game
    }

    pub fn page_time_of(&self, time: Ms) -> PageTime {
        self.page + PageTime::from(time.saturating_sub(self.game))
    }
}
