//! The notes of each sound.
//!
//! A lock can bring several at once, so they take turns: the thud, the clear, the combo, and then the news.

use super::notation::{hertz, pitch, words};
use super::voices::Voice::{self, Bass, Beep, Bell, Blip, Keys, Reed, Snare, Thud, Tick, Whoosh};
use super::{Note, Sound, Tone};

/// A square wave is louder than the others at the same peak.
const BEEP_LEVEL: f64 = 0.7;

/// Each combo plays its own bot level and the next.
const COMBOS: [&str; 10] =
    ["A4 B4", "B4 D5", "D5 E5", "E5 F#5", "F#5 A5", "A5 B5", "B5 D6", "D6 E6", "E6 F#6", "F#6 A6"];

/// The voice, its level in hundredths, its start and its step in milliseconds, and its notes.
type Line = (Voice, u8, u16, u8, &'static str);

fn lines(sound: Sound) -> Vec<Line> {
    let lines: &[Line] = match sound {
        Sound::Start => &[(Bell, 20, 0, 70, "D4 A4 G4 D5 F#5 -")],
        Sound::Move => &[(Blip, 22, 0, 30, "E4")],
        Sound::Turn => &[(Blip, 20, 0, 25, "B4 E5")],
        Sound::Hold => &[(Blip, 20, 0, 40, "A5 D5 F#5"), (Whoosh, 14, 0, 90, "A7")],
        Sound::Lock => &[(Blip, 20, 0, 35, "A3"), (Thud, 16, 0, 40, "A2")],
        Sound::Drop => &[(Blip, 14, 0, 28, "G3 D3"), (Thud, 30, 0, 110, "D2"), (Tick, 30, 0, 40, "A6")],
        Sound::Clear(..=1) => &[(Bell, 21, 20, 60, "D5 A5 -")],
        Sound::Clear(2) => &[(Bell, 20, 20, 55, "D5 F#5 B5 -")],
        Sound::Clear(3) => &[(Bell, 19, 20, 50, "D5 F#5 A5 D6 -"), (Keys, 12, 20, 250, "D4")],
        Sound::Clear(_) => &[
            (Bell, 18, 20, 48, "D5 F#5 A5 B5 D6 F#6 - -"),
            (Bass, 18, 20, 130, "D3 - -"),
            (Whoosh, 20, 0, 130, "D8 - -"),
        ],
        Sound::Spin => &[(Reed, 15, 0, 32, "B4 F#5 C#5 A5 E5 B5"), (Whoosh, 20, 0, 180, "F#7")],
        Sound::Combo(count) => &[(Blip, 24, 220, 65, COMBOS[usize::from(count.clamp(1, 10) - 1)])],
        Sound::Perfect => {
            &[(Bell, 18, 400, 75, "A5 D6 E6 A6 . F#6 D7 - - -"), (Keys, 16, 400, 150, "A3 - D4 - - -")]
        }
        Sound::LevelUp => &[(Reed, 20, 380, 80, "A4 D5 E5 . D5 A5 - -")],
        Sound::Danger => &[(Reed, 22, 120, 85, "G4 F#4 . G4 F#4 -")],
        Sound::Attack => &[(Reed, 12, 120, 35, "D4 A4 D5 A5"), (Whoosh, 14, 120, 160, "A7")],
        Sound::Garbage => &[(Bass, 26, 0, 60, "F#2 G2 B2 -"), (Snare, 45, 0, 60, "D4 F#4 B4")],
        Sound::Count => &[(Blip, 26, 0, 110, "A4")],
        Sound::Go => &[(Bell, 22, 0, 250, "A5"), (Keys, 14, 0, 250, "D5")],
        Sound::Over => {
            &[(Reed, 19, 0, 150, "F#4 D4 E4 C#4 - B3 - - -"), (Bass, 16, 0, 150, "B2 - G2 F#2 - B1 - - -")]
        }
        Sound::Won => &[
            (Bell, 20, 0, 100, "A4 D5 F#5 A5 - G5 B5 - D6 - - - -"),
            (Bass, 17, 0, 100, "D3 - - - - G2 - - D3 - - - -"),
            (Keys, 12, 800, 250, "F#4 -"),
        ],
    };
    lines.to_vec()
}

impl Tone {
    /// Before its volume, pan and semitones are applied.
    pub fn notes(self) -> Vec<Note> {
        let mut notes = Vec::new();
        for (voice, level, start_ms, step_ms, line) in lines(self.sound) {
            let is_beeped = self.is_beeped && matches!(voice, Blip | Bell | Reed);
            let (voice, scale) = if is_beeped { (Beep, BEEP_LEVEL) } else { (voice, 1.0) };
            let seconds = |steps: usize| steps as f64 * f64::from(step_ms) / 1000.0;
            for (step, name, steps) in words(line) {
                notes.push(Note {
                    voice,
                    hertz: hertz(pitch(name)).round(),
                    at: f64::from(start_ms) / 1000.0 + seconds(step),
                    length: seconds(steps),
                    level: scale * f64::from(level) / 100.0,
                });
            }
        }
        notes
    }
}
