//! The instruments.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Beep,
    Blip,
    Bell,
    Reed,
    Pluck,
    Keys,
    Bass,
    Thud,
    Block,
    Snare,
    Tick,
    Whoosh,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Square,
    Sine,
    /// A sine bent by another, whose frequency is `ratio` times the note's. The deeper, the brighter.
    Modulated {
        ratio: f64,
        depth: f64,
        fade: f64,
    },
    /// A band of it, around the note's frequency.
    Noise,
}

/// Times are in seconds. `decay`, `release` and every fade are time constants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timbre {
    pub wave: Wave,
    pub attack: f64,
    pub decay: f64,
    pub release: f64,
    /// It starts at this multiple of its frequency, and the difference fades in this time.
    pub slide: Option<(f64, f64)>,
    /// In cents, on long notes.
    pub vibrato: f64,
}

impl Voice {
    pub fn timbre(self) -> Timbre {
        let modulated = |ratio, depth, fade| Wave::Modulated { ratio, depth, fade };
        let plain =
            |wave, attack, decay, release| Timbre { wave, attack, decay, release, slide: None, vibrato: 0.0 };
        match self {
            Voice::Beep => plain(Wave::Square, 0.001, 0.12, 0.005),
            Voice::Blip => plain(modulated(2.0, 3.0, 0.03), 0.002, 0.09, 0.014),
            Voice::Bell => plain(modulated(4.0, 3.2, 0.09), 0.002, 0.3, 0.11),
            Voice::Reed => Timbre { vibrato: 13.0, ..plain(modulated(2.0, 2.3, 0.5), 0.012, 0.8, 0.035) },
            Voice::Pluck => Timbre { vibrato: 9.0, ..plain(modulated(3.0, 3.6, 0.11), 0.003, 0.5, 0.12) },
            Voice::Keys => plain(modulated(1.0, 1.5, 0.2), 0.005, 0.45, 0.09),
            // Bright enough for a phone, whose speaker has none of the fundamental.
            Voice::Bass => plain(modulated(1.0, 2.0, 0.28), 0.005, 0.6, 0.03),
            Voice::Thud => Timbre { slide: Some((3.5, 0.018)), ..plain(Wave::Sine, 0.002, 0.07, 0.03) },
            Voice::Block => plain(modulated(1.5, 1.5, 0.008), 0.001, 0.022, 0.022),
            Voice::Snare => plain(Wave::Noise, 0.001, 0.05, 0.03),
            Voice::Tick => plain(Wave::Noise, 0.001, 0.016, 0.016),
            Voice::Whoosh => Timbre { slide: Some((0.15, 0.09)), ..plain(Wave::Noise, 0.05, 0.2, 0.04) },
        }
    }
}
