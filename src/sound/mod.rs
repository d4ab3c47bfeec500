//! The sounds and the music, as notes for a synthesiser. All of it keeps to the notes of D major, so that
//! any sound agrees with either tune.

mod effects;
mod notation;
mod sequencer;
mod tunes;
mod voices;

pub use sequencer::{Bookmark, Sequencer};
pub use tunes::Tune;
pub use voices::{Timbre, Voice, Wave};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Start,
    Move,
    Turn,
    Hold,
    /// A piece locks by itself.
    Lock,
    Drop,
    /// Of this many rows.
    Clear(u8),
    Spin,
    /// 1 for the second clear in a row.
    Combo(u8),
    Perfect,
    LevelUp,
    Danger,
    Attack,
    Garbage,
    /// A second of a countdown, or "Ready".
    Count,
    Go,
    Over,
    Won,
}

/// A sound as it is to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    pub sound: Sound,
    /// 1 to 100.
    pub volume: u8,
    /// −100 (left) to 100 (right).
    pub pan: i8,
    pub semitones_up: u8,
    /// Its melody is played as square beeps.
    pub is_beeped: bool,
}

/// Music as it is to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music {
    /// `None` for each in turn.
    pub tune: Option<Tune>,
    /// 1 to 100.
    pub volume: u8,
    /// In hundredths of the tune's own tempo.
    pub speed: u8,
    /// Counts the games of this visit. Another game starts from the top of a tune.
    pub game: u32,
}

impl Music {
    pub fn speed_at(level: u32, is_in_danger: bool) -> u8 {
        100 + 2 * (level.clamp(1, 15) as u8 - 1) + if is_in_danger { 16 } else { 0 }
    }
}

/// What the synthesiser is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AudioOrder {
    Play(Tone),
    /// Start, go on or change.
    Music(Music),
    /// The first bars only.
    Sample(Music),
    StopMusic,
    /// Stop the music, and any sound that still rings.
    Hush,
}

/// Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub voice: Voice,
    pub hertz: f64,
    /// From the start of its sound, or of its step of a tune.
    pub at: f64,
    /// Until it is let go. It may ring on.
    pub length: f64,
    /// Its peak at full volume, where 1 is all that a speaker takes.
    pub level: f64,
}
