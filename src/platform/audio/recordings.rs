//! The sounds that nearly every key makes, each synthesised once and kept. One node then plays a sound,
//! where its notes take up to a dozen.

use std::cell::RefCell;
use std::rc::Rc;

use super::node::AudioObject;
use super::synth::{Synth, seconds_of};
use crate::platform::when_settled;
use crate::sound::{Sound, Tone};

/// A source plays only once, and making one is most of what a sound costs. In a batch they are cheaper.
const SOURCES_IN_BATCH: usize = 12;

struct RecordedTone {
    tone: Tone,
    /// `None` while it is being made, and for good if the browser cannot make it.
    buffer: Option<AudioObject>,
}

#[derive(Default)]
pub struct Recordings {
    kept: Rc<RefCell<Vec<RecordedTone>>>,
    spare_sources: Vec<AudioObject>,
}

impl Recordings {
    /// A source that is ready to play the tone, if there is one.
    pub fn take_source(&mut self, tone: Tone) -> Option<AudioObject> {
        let buffer =
            self.kept.borrow().iter().find(|recording| recording.tone == centred(tone))?.buffer.clone()?;
        let source = self.spare_sources.pop()?;
        source.set("buffer", &buffer.0);
        Some(source)
    }

    /// Makes what [`Recordings::take_source`] lacked, for the next time.
    pub fn prepare(&mut self, tone: Tone, context: &AudioObject) {
        if !matches!(tone.sound, Sound::Move | Sound::Turn | Sound::Hold | Sound::Lock | Sound::Drop) {
            return;
        }
        self.spare_sources.resize_with(SOURCES_IN_BATCH, || context.call("createBufferSource", &[]));
        if self.kept.borrow().iter().all(|recording| recording.tone != centred(tone)) {
            self.record(centred(tone), context.number("sampleRate"));
        }
    }

    /// The browser renders it on another thread.
    fn record(&self, tone: Tone, sample_rate: f64) {
        let (kept, index) = (Rc::clone(&self.kept), self.kept.borrow().len());
        kept.borrow_mut().push(RecordedTone { tone, buffer: None });
        let Some(context) = AudioObject::new_offline_context(seconds_of(tone), sample_rate) else { return };
        Synth::new(context.clone()).play_tone(tone, &context.get("destination"));
        let keep = move |buffer: Option<_>| kept.borrow_mut()[index].buffer = buffer.map(AudioObject);
        when_settled(Some(context.call("startRendering", &[]).0), Box::new(keep));
    }
}

/// A recording is panned as it is played.
fn centred(tone: Tone) -> Tone {
    Tone { pan: 0, ..tone }
}
