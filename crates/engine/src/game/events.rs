//! What a game tells others has happened in it.

use crate::{Clear, Ms, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    TopOut,
    /// The mode's goal, [`MAX_GAME_MS`](super::MAX_GAME_MS), or the last of a puzzle's pieces.
    Goal,
}

/// What has happened since [`Game::take_events`](super::Game::take_events), for sound and effects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    pub spawned: bool,
    pub moved: bool,
    pub turned: bool,
    pub dropped: bool,
    pub locked: bool,
    pub received: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub at: Ms,
    pub piece: Piece,
    pub clear: Clear,
    /// The rows that it filled: bit y is row y.
    pub rows: u64,
    /// Whether hard drop was pressed for the piece. If not, it locked by itself.
    pub dropped: bool,
    /// Presses of Left, Right and the turns since the piece came into play.
    pub steering_keys: u32,
    /// Every press in the game, up to this lock.
    pub keys_so_far: u32,
    /// Without those for the fall.
    pub points: u64,
    pub raised_level: bool,
    /// The garbage rows that then rose under it.
    pub risen: u8,
}

/// The way that a hard drop took a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DropPath {
    pub at: Ms,
    pub landed: Piece,
    pub rows: u8,
    pub paint: u8,
}
