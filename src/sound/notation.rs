//! How music is written here: a word for each step, with spaces between.
//!
//! `F#4` is a note, with middle C as `C4`. `-` holds the word before it for another step, and `.` is a rest.

/// D major, in semitones above C.
const SCALE: [u8; 7] = [1, 2, 4, 6, 7, 9, 11];

/// Each word that starts something, with its step and the number of steps that it lasts.
pub fn words(line: &str) -> impl Iterator<Item = (usize, &str, usize)> {
    let all = move || line.split_ascii_whitespace();
    let held = move |step: usize| all().skip(step + 1).take_while(|&word| word == "-").count();
    let starts = all().enumerate().filter(|(_, word)| !matches!(*word, "-" | "."));
    starts.map(move |(step, word)| (step, word, 1 + held(step)))
}

/// As MIDI numbers it.
pub fn pitch(name: &str) -> u8 {
    let name = name.as_bytes();
    let natural = [9, 11, 0, 2, 4, 5, 7][usize::from(name[0] - b'A')];
    12 * (name[name.len() - 1] - b'0' + 1) + natural + u8::from(name[1] == b'#')
}

pub fn hertz(pitch: u8) -> f64 {
    (0..pitch).fold(8.175_798_915_643_707, |hertz, _| hertz * 1.059_463_094_359_295_3)
}

fn is_in_key(pitch: u8) -> bool {
    SCALE.contains(&(pitch % 12))
}

/// Counts up the scale, from 1 for `root` itself to 8 for its octave.
pub fn degree_above(root: u8, degree: u8) -> u8 {
    (root..u8::MAX).filter(|&pitch| is_in_key(pitch)).nth(usize::from(degree - 1)).unwrap_or(root)
}
