//! What the coach must know of a game of Classic, besides its board and pieces.

use engine::{Bounded, Button, Counters, Game};
use serde::{Deserialize, Serialize};

/// Taps a second. Each needs a frame down and a frame up, so there are at most 30.
pub type TapRate = Bounded<4, 30>;

/// How a player moves a piece sideways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayStyle {
    /// They keep the key down, and let it repeat.
    #[default]
    Das,
    Taps(TapRate),
}

/// What decides, besides the stack, where a Classic piece can still go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassicState {
    pub style: PlayStyle,
    pub counters: Counters,
    /// Whether Left and Right are down. Before a spawn either can be, so a look ahead sets both.
    pub held: [bool; 2],
    /// The frames from the last press of a side key to the next frame, if that is few enough to matter.
    pub since_press: Option<u8>,
    /// The level after two more clears of four.
    pub coming_level: u32,
}

impl ClassicState {
    /// `None` under any other rules.
    pub fn of(game: &Game) -> Option<Self> {
        let right = game.is_held(Button::Right);
        Some(Self {
            style: PlayStyle::default(),
            counters: game.counters()?,
            held: [game.is_held(Button::Left) && !right, right],
            since_press: game.side_press_frame().and_then(|frame| (game.frame() + 1 - frame).try_into().ok()),
            coming_level: game.setup().classic_level(game.tally().lines + 8),
        })
    }

    /// As a player stands just before the spawn, who can still press either side key.
    pub(crate) fn before_spawn(self) -> Self {
        Self { held: [true; 2], since_press: None, ..self }
    }
}
