//! The sounds, as notes for a synthesiser.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Start,
    Move,
    Turn,
    Drop,
    Clear,
    BigClear,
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
}

impl Sound {
    /// Each note's pitch in hertz, and the length of every note in milliseconds.
    pub fn notes(self) -> (&'static [u16], u16) {
        match self {
            Sound::Start => (&[294, 440, 392, 587, 740], 70),
            Sound::Move => (&[330], 30),
            Sound::Turn => (&[494, 659], 25),
            Sound::Drop => (&[196, 131, 87], 28),
            Sound::Clear => (&[587, 740, 988], 60),
            Sound::BigClear => (&[587, 740, 988, 880, 1175, 1480], 60),
            Sound::Over => (&[415, 349, 370, 277, 233, 139], 120),
            Sound::Won => (&[440, 587, 554, 740, 880, 1175], 100),
        }
    }
}
