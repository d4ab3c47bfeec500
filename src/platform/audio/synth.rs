//! Turns a note into nodes on the audio clock. The browser's audio thread does the rest.

use std::cell::OnceCell;

use super::web_audio::{AudioContext, Buffer, Node, Parameter};
use crate::sound::{Note, Tone, Wave};

/// After this many time constants a note is 60 dB down, and can be cut without a click.
const RING: f64 = 7.0;
/// In seconds, so that the audio thread has not passed a sound's attack before it hears of it.
const NOTICE: f64 = 0.004;
const NOISE_SAMPLES: usize = 16_384;
const VIBRATO_HERTZ: f64 = 5.5;
/// In seconds. A vibrato has its full depth by then, and a shorter note has none.
const LONG_NOTE: f64 = 0.4;

pub struct Synth {
    pub context: AudioContext,
    noise: OnceCell<Buffer>,
}

impl Synth {
    pub fn new(context: AudioContext) -> Self {
        Self { context, noise: OnceCell::new() }
    }

    pub fn now(&self) -> f64 {
        self.context.now()
    }

    /// At its volume and pitch. It is for `output` to pan it.
    pub fn play_tone(&self, tone: Tone, output: &Node) {
        let from = self.now() + NOTICE;
        let volume = self.context.gain(f64::from(tone.volume) / 100.0).feeding(output);
        for note in tone.notes() {
            self.play(note, from, 100.0 * f64::from(tone.semitones_up), &volume);
        }
    }

    pub fn play(&self, note: Note, from: f64, cents: f64, output: &Node) {
        let (timbre, start) = (note.voice.timbre(), from + note.at);
        let (peak, let_go) = (start + timbre.attack, start + note.length.max(timbre.attack));
        let end = from + end_of(note);
        let run = |source: Node| {
            source.start(start);
            source.stop(end);
            source
        };
        let oscillator = || self.context.oscillator();

        let envelope = self.context.gain(0.0).feeding(output);
        let gain = envelope.gain();
        gain.jump_to(0.0, start);
        gain.ramp_to(note.level, peak);
        gain.glide_to(0.0, peak, timbre.decay);
        gain.glide_to(0.0, let_go, timbre.release);

        let is_noise = timbre.wave == Wave::Noise;
        let pitched = if is_noise { self.context.filter() } else { oscillator() };
        let pitched = pitched.with(Node::detune, cents).feeding(&envelope);
        let frequency = pitched.frequency();
        frequency.jump_to(note.hertz * timbre.slide.map_or(1.0, |(times, _)| times), start);
        if let Some((_, fade)) = timbre.slide {
            frequency.glide_to(note.hertz, start, fade);
        }
        // Returns the depth, which starts at nothing.
        let wobble = |hertz: f64, parameter: &Parameter| {
            let depth = self.context.gain(0.0).feeding(parameter);
            run(oscillator().with(Node::frequency, hertz).feeding(&depth));
            depth.gain()
        };
        match timbre.wave {
            Wave::Sine => {}
            Wave::Square => pitched.set_type("square"),
            Wave::Modulated { ratio, depth, fade } => {
                let depth = depth * note.hertz;
                let modulation = wobble(ratio * note.hertz, &frequency);
                modulation.jump_to(depth, start);
                modulation.glide_to(depth / 5.0, start, fade);
            }
            Wave::Noise => pitched.set_type("bandpass"),
        }
        if timbre.vibrato > 0.0 && note.length > LONG_NOTE {
            let depth = wobble(VIBRATO_HERTZ, &pitched.detune());
            depth.jump_to(0.0, start);
            depth.ramp_to(timbre.vibrato, start + LONG_NOTE);
        }
        run(if is_noise { self.noise().feeding(&pitched) } else { pitched });
    }

    fn noise(&self) -> Node {
        let buffer = self.noise.get_or_init(|| {
            let (mut samples, mut bits) = (vec![0.0; NOISE_SAMPLES], 1_u32);
            for sample in &mut samples {
                bits = bits.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                *sample = bits as i32 as f32 / i32::MAX as f32;
            }
            self.context.buffer(&samples)
        });
        let source = self.context.buffer_source();
        source.set_buffer(buffer);
        source.set_loop(true);
        source
    }
}

/// From [`Synth::play_tone`] until its last note has bot level out.
pub fn seconds_of(tone: Tone) -> f64 {
    NOTICE + tone.notes().into_iter().map(end_of).fold(0.0, f64::max)
}

/// When the note has bot level out, from the start of its sound.
fn end_of(note: Note) -> f64 {
    let timbre = note.voice.timbre();
    note.at + note.length.max(timbre.attack) + RING * timbre.release
}
