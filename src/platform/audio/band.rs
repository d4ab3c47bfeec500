//! Plays music, a step to a task and well ahead of time. It sets no timer: a silent node that ends on the
//! audio clock calls for each step, so a suspended context calls for none.

use wasm_bindgen::JsValue;

use super::node::AudioObject;
use super::synth::Synth;
use crate::sound::{Bookmark, Music, Sequencer, Voice};

/// In seconds. The page can be busy for this long before the music falters.
const AHEAD: f64 = 0.4;
/// The time constant of a stop or a change of volume: at once to the ear, but with no click.
pub const FADE: f64 = 0.006;
/// The melody comes back from each side, as in a room: the delay in seconds, the gain and the pan.
const ECHOES: [(f64, f64, f64); 2] = [(0.083, 0.24, 0.8), (0.149, 0.17, -0.8)];

pub struct Band {
    sequencer: Sequencer,
    fader: AudioObject,
    melody: AudioObject,
    left: AudioObject,
    right: AudioObject,
    alarm: Option<AudioObject>,
}

impl Band {
    pub fn new(sequencer: Sequencer, music: Music, synth: &Synth, output: &AudioObject) -> Self {
        let context = &synth.context;
        let fader = context.gain(gain_of(music)).feeding(output);
        let side = |pan| context.panner(pan).feeding(&fader);
        let melody =
            ECHOES.into_iter().fold(context.gain(1.0).feeding(&fader), |melody, (delay, gain, pan)| {
                let echo = context.gain(gain).feeding(&side(pan));
                melody.feeding(&context.call("createDelay", &[]).with("delayTime", delay).feeding(&echo))
            });
        let (left, right) = (side(-0.4), side(0.4));
        Self { sequencer, fader, melody, left, right, alarm: None }
    }

    /// Returns false if `music` needs another band.
    pub fn adjust(&mut self, music: Music, is_sample: bool, now: f64) -> bool {
        let is_same = self.sequencer.adjust(music, is_sample);
        if is_same {
            self.fader.get("gain").glide_to(gain_of(music), now, FADE);
        }
        is_same
    }

    pub fn play_step(&mut self, synth: &Synth, on_due: &JsValue) {
        let Some((at, notes)) = self.sequencer.step(synth.now()) else { return };
        for note in notes {
            let seat = match note.voice {
                Voice::Reed | Voice::Pluck => &self.melody,
                Voice::Keys => &self.left,
                Voice::Tick | Voice::Block => &self.right,
                _ => &self.fader,
            };
            synth.play(note, at, 0.0, seat);
        }
        self.await_step(synth, on_due);
    }

    pub fn await_step(&mut self, synth: &Synth, on_due: &JsValue) {
        let alarm = synth.context.call("createConstantSource", &[]).with("offset", 0.0).feeding(&self.fader);
        alarm.set("onended", on_due);
        alarm.call("start", &[]);
        alarm.call("stop", &[(self.sequencer.next_at() - AHEAD).max(synth.now() + FADE)]);
        self.alarm = Some(alarm);
    }

    /// The notes that are already scheduled run out unheard.
    pub fn stop(self, now: f64) -> Option<Bookmark> {
        if let Some(alarm) = self.alarm {
            alarm.set("onended", &JsValue::NULL);
        }
        self.fader.get("gain").glide_to(0.0, now, FADE);
        self.sequencer.bookmark(now)
    }
}

fn gain_of(music: Music) -> f64 {
    f64::from(music.volume) / 100.0
}
