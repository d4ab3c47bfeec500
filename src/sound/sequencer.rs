//! Reads a tune out a step at a time, and keeps its place. Times are in seconds on the audio clock.

use super::notation::{degree_above, hertz, pitch, words};
use super::tunes::{BARS_IN_VERSE, STEPS_IN_BAR};
use super::{Music, Note, Tune, Voice};

/// The start of a game has a sound of its own, which the music waits for.
const WAIT_AT_TOP: f64 = 0.45;
/// The least time that the synthesiser needs to schedule a step.
const NOTICE: f64 = 0.07;
const SAMPLE_STEPS: usize = 2 * STEPS_IN_BAR;
/// Chords are folded into the octave from this A, under the melody, so that they move by small steps.
const LOWEST_IN_CHORD: u8 = 57;

/// Where a game's music has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    game: u32,
    tune: Tune,
    step: usize,
}

#[derive(Debug)]
pub struct Sequencer {
    music: Music,
    is_sample: bool,
    next: Bookmark,
    next_at: f64,
    /// The steps given out that may not have sounded yet, and when they do.
    given: Vec<(Bookmark, f64)>,
}

impl Sequencer {
    /// Goes on from `bookmark` if that is of the same game and tune.
    pub fn new(music: Music, bookmark: Option<Bookmark>, now: f64) -> Self {
        let kept =
            bookmark.filter(|it| it.game == music.game && music.tune.is_none_or(|tune| tune == it.tune));
        let tune = music.tune.or(bookmark.map(|it| it.tune.next())).unwrap_or_default();
        let next = kept.unwrap_or(Bookmark { game: music.game, tune, step: 0 });
        let next_at = now + if kept.is_some() { 2.0 * NOTICE } else { WAIT_AT_TOP };
        Self { music, is_sample: false, next, next_at, given: Vec::new() }
    }

    pub fn sample(music: Music, now: f64) -> Self {
        Self { is_sample: true, next_at: now + 2.0 * NOTICE, ..Self::new(music, None, now) }
    }

    /// Takes on another speed or volume. Returns false if `music` is something else altogether.
    pub fn adjust(&mut self, music: Music, is_sample: bool) -> bool {
        let is_same =
            (self.music.tune, self.music.game, self.is_sample) == (music.tune, music.game, is_sample);
        if is_same {
            self.music = music;
        }
        is_same && !self.is_done()
    }

    pub fn next_at(&self) -> f64 {
        self.next_at
    }

    /// The time of the next step and its notes. After a stall the tune goes on late, and skips nothing.
    pub fn step(&mut self, now: f64) -> Option<(f64, Vec<Note>)> {
        if self.is_done() {
            return None;
        }
        let (Bookmark { game, tune, step }, at) = (self.next, self.next_at.max(now + NOTICE));
        let seconds = 30.0 / tune.arrangement().beats_a_minute * 100.0 / f64::from(self.music.speed);
        self.given.retain(|&(_, at)| at > now);
        self.given.push((self.next, at));
        self.next_at = at + seconds;
        self.next = if step + 1 < tune.steps() {
            Bookmark { game, tune, step: step + 1 }
        } else {
            Bookmark { game, tune: self.music.tune.unwrap_or(tune.next()), step: 0 }
        };
        Some((at, notes_of_step(tune, step, seconds)))
    }

    /// The first step that has not been heard. A sample has no place to keep.
    pub fn bookmark(&self, now: f64) -> Option<Bookmark> {
        let unheard = self.given.iter().find(|&&(_, at)| at > now);
        (!self.is_sample).then_some(unheard.map_or(self.next, |&(bookmark, _)| bookmark))
    }

    fn is_done(&self) -> bool {
        self.is_sample && self.next.step == SAMPLE_STEPS
    }
}

fn notes_of_step(tune: Tune, step: usize, seconds: f64) -> Vec<Note> {
    let (arrangement, bar, step) = (tune.arrangement(), step / STEPS_IN_BAR, step % STEPS_IN_BAR);
    let verse = &arrangement.verses[bar / BARS_IN_VERSE];
    let (root, melody) = verse.bars[bar % BARS_IN_VERSE];
    let beat = if (bar + 1) % BARS_IN_VERSE == 0 { verse.fill } else { verse.beat };
    let word_of =
        |line| words(line).find(|word| word.0 == step).map_or(("", 0), |(_, word, steps)| (word, steps));
    let above_root = |digit: u8| degree_above(pitch(root.trim_ascii_end()), digit - b'0');
    let accent = [1.0, 0.8, 0.9, 0.85][step % 4];

    let mut notes = Vec::new();
    let mut add = |voice, pitch, steps: usize, level: f64| {
        // A breath between notes, so that two of one pitch are heard as two.
        let length = (steps as f64 - 0.25) * seconds;
        notes.push(Note { voice, hertz: hertz(pitch), at: 0.0, length, level: level * accent });
    };
    if let (name, steps @ 1..) = word_of(melody) {
        add(arrangement.lead, pitch(name), steps, 0.13);
    }
    let (digits, steps) = word_of(verse.bass);
    for digit in digits.bytes() {
        add(Voice::Bass, above_root(digit), steps, 0.12);
    }
    let (digits, steps) = word_of(verse.chords);
    for digit in digits.bytes() {
        add(Voice::Keys, LOWEST_IN_CHORD + (above_root(digit) + 60 - LOWEST_IN_CHORD) % 12, steps, 0.055);
    }
    for drum in word_of(beat).0.bytes() {
        let (voice, name, level) = match drum {
            b'K' => (Voice::Thud, "A1", 0.18),
            b'S' => (Voice::Snare, "B6", 0.3),
            b'h' => (Voice::Tick, "B8", 0.17),
            _ => (Voice::Block, "A5", 0.1),
        };
        add(voice, pitch(name), 1, level * arrangement.drums);
    }
    notes
}
