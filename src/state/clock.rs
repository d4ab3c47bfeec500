//! Game time, measured against the page's clock.

use crate::engine::{Game, Ms};

/// Milliseconds on the page's monotonic clock.
pub type Wall = u64;

/// A deadline missed by more than this means that the machine stalled.
pub const STALL_MS: Ms = 250;
/// In a game that waits for the player, no longer wait than this counts as play.
const LONGEST_WAIT_MS: Ms = 60_000;

/// Pins one game time to one wall time.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameClock {
    wall: Wall,
    game: Ms,
}

impl GameClock {
    pub fn start(wall: Wall, game: &Game) -> Self {
        Self { wall, game: game.now() }
    }

    /// The time to which `game` should now advance. A stall is cut out, so it costs no rows.
    pub fn read(&mut self, wall: Wall, game: &Game) -> Ms {
        let measured = u64::from(self.game) + (wall - self.wall);
        let deadline = game.next_deadline().unwrap_or(game.now() + LONGEST_WAIT_MS);
        let stalled = measured > u64::from(deadline + STALL_MS);
        *self = Self { wall, game: if stalled { deadline } else { measured as Ms } };
        self.game
    }

    pub fn wall_time_of(&self, time: Ms) -> Wall {
        self.wall + Wall::from(time.saturating_sub(self.game))
    }
}
