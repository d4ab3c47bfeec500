//! The names under which things are stored.

/// Sites on one host share their storage, so every key starts with this.
pub const PREFIX: &str = "brickfall.";

// Version 1 neither reads nor removes anything under `v2.`.
pub const SETTINGS: &str = "v2.settings";
pub const RECORDS: &str = "v2.records";
pub const CURRENT: &str = "v2.current";
pub const DRAWING: &str = "v2.drawing";
pub const DRAWING_BEFORE: &str = "v2.drawing-before";
/// These three are followed by a number.
pub const GAME: &str = "v2.game.";
pub const RIVAL: &str = "v2.rival.";
pub const REPLAY: &str = "v2.replay.";
/// Followed by a name of version 1: what that held when it was last taken in.
pub const TAKEN: &str = "v2.taken.";
pub const ASIDE: &str = "aside.";

pub const OLD_SETTINGS: &str = "settings";
pub const OLD_RECORDS: &str = "records";
pub const OLD_GAME: &str = "game";
pub const OLD_DISPLACED: &str = "displaced";
pub const OLD_RIVAL: &str = "rival";
/// These are read where they lie, so that moving to version 2 needs little room.
pub const OLD_REPLAY: &str = "replay.";

pub fn numbered(stem: &str, number: u32) -> String {
    [stem, &number.to_string()].concat()
}
