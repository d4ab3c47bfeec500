//! The two tunes, in the notation of `notation.rs`. A step is a quaver, and a bar has eight.

use super::Voice;

pub const STEPS_IN_BAR: usize = 8;
pub const BARS_IN_VERSE: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tune {
    #[default]
    KilnLane,
    PaperLanterns,
}

pub struct Arrangement {
    pub beats_a_minute: f64,
    pub lead: Voice,
    /// How hard the drums are hit, up to 1.
    pub drums: f64,
    pub verses: [Verse; 4],
}

pub struct Verse {
    /// The root of each bar's chord, and its melody.
    pub bars: [(&'static str, &'static str); BARS_IN_VERSE],
    /// In every bar. A digit is a degree of the scale above the root.
    pub bass: &'static str,
    /// Likewise, and digits side by side sound together.
    pub chords: &'static str,
    /// `K` is the kick, `S` the snare, `h` the hi-hat and `w` the wood block.
    pub beat: &'static str,
    /// The beat of the last bar.
    pub fill: &'static str,
}

impl Tune {
    pub fn next(self) -> Self {
        match self {
            Tune::KilnLane => Tune::PaperLanterns,
            Tune::PaperLanterns => Tune::KilnLane,
        }
    }

    /// Before it repeats.
    pub fn steps(self) -> usize {
        self.arrangement().verses.len() * BARS_IN_VERSE * STEPS_IN_BAR
    }

    pub(super) fn arrangement(self) -> &'static Arrangement {
        match self {
            Tune::KilnLane => &KILN_LANE,
            Tune::PaperLanterns => &PAPER_LANTERNS,
        }
    }
}

/// A brisk walk in B minor: the theme, its answer, a broad middle, and a clipped bridge.
static KILN_LANE: Arrangement = Arrangement {
    beats_a_minute: 120.0,
    lead: Voice::Reed,
    drums: 1.0,
    verses: [
        Verse {
            bars: [
                ("B2 ", "B4  -   .   F#4 B4  C#5 D5  -  "),
                ("B2 ", "F#5 -   E5  D5  -   B4  -   .  "),
                ("G2 ", "G4  -   .   D5  -   B4  D5  E5 "),
                ("A2 ", "C#5 -   -   A4  -   -   .   .  "),
                ("B2 ", "B4  -   .   F#4 B4  C#5 D5  -  "),
                ("D3 ", "F#5 -   A5  F#5 -   D5  -   .  "),
                ("E2 ", "E5  -   .   G5  -   F#5 E5  D5 "),
                ("F#2", "C#5 -   -   F#4 -   -   .   .  "),
            ],
            bass: "1 - . 1 . 1 5 .",
            chords: ". . 35 . . . 35 .",
            beat: "K h h K . h S h",
            fill: "K h h K . S S S",
        },
        Verse {
            bars: [
                ("B2 ", "B4  -   .   F#4 B4  C#5 D5  -  "),
                ("B2 ", "F#5 -   E5  D5  -   B4  -   .  "),
                ("G2 ", "G4  -   .   D5  -   B4  D5  G5 "),
                ("A2 ", "E5  -   -   A4  -   -   .   .  "),
                ("G2 ", "B4  -   .   G4  B4  D5  G5  -  "),
                ("D3 ", "F#5 -   A5  F#5 -   D5  -   .  "),
                ("A2 ", "E5  -   .   C#5 -   A4  C#5 E5 "),
                ("B2 ", "D5  C#5 B4  -   -   -   .   .  "),
            ],
            bass: "1 - . 1 8 . 5 8",
            chords: ". 35 . . 35 . . 35",
            beat: "K h S K K h S h",
            fill: "K h S K . S KS S",
        },
        Verse {
            bars: [
                ("G2 ", "D5  -   -   G5  -   -   F#5 G5 "),
                ("A2 ", "A5  -   -   E5  -   -   .   E5 "),
                ("F#2", "C#5 -   -   F#5 -   -   E5  F#5"),
                ("B2 ", "D5  -   -   B4  -   -   .   A4 "),
                ("E2 ", "B4  -   -   E5  -   -   F#5 G5 "),
                ("A2 ", "A5  -   B5  A5  -   E5  -   .  "),
                ("D3 ", "F#5 -   -   A5  -   F#5 E5  D5 "),
                ("F#2", "C#5 -   E5  -   F#5 -   .   .  "),
            ],
            bass: "1 8 1 8 1 8 5 8",
            chords: "13 - - 35 - - 15 -",
            beat: "K h KS h K h KS h",
            fill: "K h KS h KS S S .",
        },
        Verse {
            bars: [
                ("E2 ", "E5  .   E5  .   B4  D5  E5  .  "),
                ("B2 ", ".   .   F#5 D5  .   B4  .   .  "),
                ("E2 ", "E5  .   E5  .   B4  D5  G5  .  "),
                ("B2 ", ".   .   F#5 D5  .   F#5 .   .  "),
                ("G2 ", "G5  .   G5  .   D5  E5  G5  .  "),
                ("A2 ", "A5  .   A5  .   E5  F#5 A5  .  "),
                ("F#2", "F#5 -   E5  C#5 -   A4  -   C#5"),
                ("A2 ", "E5  -   -   -   .   .   C#5 A4 "),
            ],
            bass: "1 - - 5 - - 8 5",
            chords: ". 3 . 5 . 1 . 5",
            beat: "K . w K . w S h",
            fill: "K . S K S S KS h",
        },
    ],
};

/// An evening stroll on five notes: the theme, its answer, a high middle, and a hushed return.
static PAPER_LANTERNS: Arrangement = Arrangement {
    beats_a_minute: 100.0,
    lead: Voice::Pluck,
    drums: 0.7,
    verses: [
        Verse {
            bars: [
                ("D3 ", "F#5 -   -   A5  E5  -   D5  -  "),
                ("B2 ", "B4  -   D5  F#5 -   -   .   .  "),
                ("G2 ", "B4  -   -   D5  B4  -   A4  B4 "),
                ("A2 ", "E5  -   -   -   -   -   .   A4 "),
                ("D3 ", "F#5 -   -   A5  B5  -   A5  -  "),
                ("B2 ", "F#5 -   E5  D5  -   -   .   B4 "),
                ("E2 ", "E5  -   -   F#5 E5  -   B4  D5 "),
                ("A2 ", "E5  -   A4  -   -   -   .   .  "),
            ],
            bass: "1 - - - - - 5 -",
            chords: ". 5 1 3 - 5 1 -",
            beat: "K . h . w . h h",
            fill: "K . h . w . w w",
        },
        Verse {
            bars: [
                ("D3 ", "F#5 -   -   A5  E5  -   D5  -  "),
                ("B2 ", "B4  -   D5  F#5 -   -   E5  D5 "),
                ("G2 ", "B4  -   -   D5  B5  -   A5  F#5"),
                ("A2 ", "E5  -   -   -   -   -   .   A4 "),
                ("B2 ", "F#5 -   -   A5  B5  -   F#5 -  "),
                ("G2 ", "D5  -   E5  B4  -   -   .   D5 "),
                ("A2 ", "E5  -   -   F#5 E5  -   A4  B4 "),
                ("D3 ", "D5  -   -   -   -   -   .   .  "),
            ],
            bass: "1 - - 5 1 - 5 -",
            chords: "3 5 1 3 - 5 1 5",
            beat: "K . h K w . h h",
            fill: "K . h K w w S S",
        },
        Verse {
            bars: [
                ("G2 ", "B5  -   -   -   A5  B5  D6  -  "),
                ("D3 ", "A5  -   -   F#5 -   -   .   .  "),
                ("E2 ", "E5  -   F#5 E5  B5  -   A5  -  "),
                ("B2 ", "F#5 -   -   -   -   -   .   .  "),
                ("G2 ", "B5  -   -   -   A5  B5  D6  B5 "),
                ("F#2", "A5  -   -   F#5 -   -   E5  F#5"),
                ("E2 ", "E5  -   B4  -   E5  F#5 B5  -  "),
                ("A2 ", "A5  -   -   -   -   -   .   .  "),
            ],
            bass: "1 - - 1 5 - 8 5",
            chords: "35 - 1 35 - 1 35 -",
            beat: "K h h K S h w h",
            fill: "K h h K S . w .",
        },
        Verse {
            bars: [
                ("B2 ", ".   B4  F#5 B4  D5  -   -   -  "),
                ("G2 ", ".   B4  E5  B4  D5  -   -   -  "),
                ("D3 ", ".   A4  F#5 A4  D5  -   E5  F#5"),
                ("A2 ", "E5  -   -   -   -   -   .   .  "),
                ("B2 ", ".   B4  F#5 B4  A5  -   F#5 -  "),
                ("G2 ", ".   B4  E5  B4  D5  -   B4  -  "),
                ("E2 ", "E5  -   -   B4  -   D5  E5  -  "),
                ("A2 ", "A4  -   -   B4  -   -   E5  -  "),
            ],
            bass: "1 - - - - - - 5",
            chords: "35 - - - - 1 3 5",
            beat: "K . . . w . . h",
            fill: "K . . w . w h h",
        },
    ],
};

#[test]
fn every_bar_is_full_and_starts_with_no_hold() {
    for verse in [&KILN_LANE, &PAPER_LANTERNS].into_iter().flat_map(|tune| &tune.verses) {
        let patterns = [verse.bass, verse.chords, verse.beat, verse.fill];
        for bar in verse.bars.map(|(_, melody)| melody).into_iter().chain(patterns) {
            assert_eq!(bar.split_whitespace().count(), STEPS_IN_BAR, "{bar}");
            assert!(!bar.starts_with('-'), "{bar}");
        }
    }
}
