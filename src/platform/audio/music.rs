//! Plays music, a few notes to a task and well ahead of time. It sets no timer: a silent node that ends on the
//! audio clock calls for each task, so a suspended context calls for none.

use wasm_bindgen::JsValue;

use super::synth::Synth;
use super::web_audio::Node;
use crate::sound::{Bookmark, Music, Note, Sequencer, Voice};

/// In seconds. The page can be busy for this long before the music falters.
const AHEAD: f64 = 0.4;
/// So that no task holds the page for long, even on a slow phone.
const NOTES_IN_TASK: usize = 4;
/// The time constant of a stop or a change of volume: at once to the ear, but with no click.
pub const FADE: f64 = 0.006;
/// The melody comes back from each side, as in a room: the delay in seconds, and the gain.
const ECHOES: [(f64, f64); 2] = [(0.083, 0.24), (0.149, 0.17)];
/// How far to each side the chords and the small drums stand.
const WIDTH: f64 = 0.5;

pub struct MusicPlayer {
    sequencer: Sequencer,
    /// The time of the step in hand, and those of its notes that are still to be scheduled.
    step: (f64, Vec<Note>),
    fader: Node,
    melody: Node,
    left: Node,
    right: Node,
    alarm: Option<Node>,
}

impl MusicPlayer {
    pub fn new(sequencer: Sequencer, music: Music, synth: &Synth, output: &Node) -> Self {
        let context = &synth.context;
        let fader = context.gain(gain_of(music)).feeding(output);
        let [left, right] = [-WIDTH, WIDTH].map(|pan| context.panner(pan).feeding(&fader));
        let mut melody = context.gain(1.0).feeding(&fader);
        for ((seconds, gain), side) in ECHOES.into_iter().zip([&right, &left]) {
            let delay = context.delay(seconds).with(Node::delay_time, seconds);
            melody = melody.feeding(&delay.feeding(&context.gain(gain).feeding(side)));
        }
        Self { sequencer, step: (0.0, Vec::new()), fader, melody, left, right, alarm: None }
    }

    /// Returns false if `music` needs another player.
    pub fn adjust(&mut self, music: Music, is_sample: bool, now: f64) -> bool {
        let is_same = self.sequencer.adjust(music, is_sample);
        if is_same {
            self.fader.gain().glide_to(gain_of(music), now, FADE);
        }
        is_same
    }

    pub fn play_next(&mut self, synth: &Synth, on_alarm: &JsValue) {
        if self.step.1.is_empty() {
            let Some(step) = self.sequencer.step(synth.now()) else { return };
            self.step = step;
        }
        let (at, notes) = &mut self.step;
        for note in notes.drain(..notes.len().min(NOTES_IN_TASK)) {
            let seat = match note.voice {
                Voice::Reed | Voice::Pluck => &self.melody,
                Voice::Keys => &self.left,
                Voice::Tick | Voice::Block => &self.right,
                _ => &self.fader,
            };
            synth.play(note, *at, 0.0, seat);
        }
        self.set_alarm(synth, on_alarm);
    }

    pub fn set_alarm(&mut self, synth: &Synth, on_alarm: &JsValue) {
        let alarm = synth.context.constant_source().with(Node::offset, 0.0).feeding(&self.fader);
        alarm.set_onended(on_alarm);
        alarm.start(0.0);
        let next_at = if self.step.1.is_empty() { self.sequencer.next_at() } else { self.step.0 };
        alarm.stop((next_at - AHEAD).max(synth.now() + FADE));
        self.alarm = Some(alarm);
    }

    /// The notes that are already scheduled run out unheard.
    pub fn stop(self, now: f64) -> Option<Bookmark> {
        if let Some(alarm) = self.alarm {
            alarm.set_onended(&JsValue::NULL);
        }
        self.fader.gain().glide_to(0.0, now, FADE);
        self.sequencer.bookmark(now)
    }
}

fn gain_of(music: Music) -> f64 {
    f64::from(music.volume) / 100.0
}
