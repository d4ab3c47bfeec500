//! The sounds that nearly every key makes, each synthesised once and kept. One node then plays a sound,
//! where its notes take up to a dozen.

use std::cell::RefCell;
use std::rc::Rc;

use super::synth::{Synth, seconds_of};
use super::web_audio::{AudioContext, Buffer, Node, OfflineAudioContext};
use crate::platform::when_settled;
use crate::sound::{Sound, Tone};

/// A source plays only once, and making one is most of what a sound costs. In a batch they are cheaper.
const SOURCES_IN_BATCH: usize = 12;

struct RecordedTone {
    tone: Tone,
    /// `None` while it is being made, and for good if the browser cannot make it.
    buffer: Option<Buffer>,
}

#[derive(Default)]
pub struct Recordings {
    kept: Rc<RefCell<Vec<RecordedTone>>>,
    spare_sources: Vec<Node>,
}

impl Recordings {
    /// A source that plays the tone. The first time it has none, and makes the recording for the next.
    pub fn source_for(&mut self, tone: Tone, context: &AudioContext) -> Option<Node> {
        if !matches!(tone.sound, Sound::Move | Sound::Turn | Sound::Hold | Sound::Lock | Sound::Drop) {
            return None;
        }
        // A recording is panned as it is played.
        let tone = Tone { pan: 0, ..tone };
        if self.kept.borrow().iter().all(|recording| recording.tone != tone) {
            self.record(tone, context.sample_rate());
        }
        let buffer = self.kept.borrow().iter().find(|recording| recording.tone == tone)?.buffer.clone()?;
        if self.spare_sources.is_empty() {
            self.spare_sources.resize_with(SOURCES_IN_BATCH, || context.buffer_source());
        }
        self.spare_sources.pop().inspect(|source| source.set_buffer(&buffer))
    }

    /// The browser renders it on another thread.
    fn record(&self, tone: Tone, sample_rate: f64) {
        let (kept, index) = (Rc::clone(&self.kept), self.kept.borrow().len());
        kept.borrow_mut().push(RecordedTone { tone, buffer: None });
        let Ok(context) = OfflineAudioContext::new(1, (seconds_of(tone) * sample_rate).ceil(), sample_rate)
        else {
            return;
        };
        Synth::new(AudioContext::clone(&context)).play_tone(tone, &context.destination());
        let keep = move |buffer: Option<_>| {
            kept.borrow_mut()[index].buffer = buffer.map(wasm_bindgen::JsCast::unchecked_into)
        };
        when_settled(context.start_rendering(), Box::new(keep));
    }
}
