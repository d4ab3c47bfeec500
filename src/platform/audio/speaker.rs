//! Takes the orders for sound, and owns the audio device.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::band::{Band, FADE};
use super::node::AudioObject;
use super::recordings::Recordings;
use super::synth::Synth;
use crate::platform::{listen, when_settled};
use crate::sound::{AudioOrder, Bookmark, Music, Sequencer, Sound, Tone};

/// In decibels. Only a pile of sounds at a high volume reaches it.
const LIMIT: f64 = -5.0;
/// A compressor lifts all that passes through it, by an amount that follows from its limit. This undoes that.
const TRIM: f64 = 0.72;
/// A sine that is bent at its own frequency has a steady offset, which would thump when it is cut.
const LOWEST_HERTZ: f64 = 25.0;

thread_local! {
    /// Opened for the first sound, so that a muted game never opens the audio device.
    static SPEAKER: RefCell<Option<Speaker>> = const { RefCell::new(None) };
    static WAITING: RefCell<Vec<(AudioOrder, Timeout)>> = const { RefCell::new(Vec::new()) };
}

/// Browsers start sound only in these events, and suspend it again when they like.
pub fn wake_on_gestures() {
    for name in ["keydown", "pointerup", "touchend"] {
        listen(&window(), name, |_| _ = with_speaker(|speaker| speaker.wake()));
    }
}

/// A sound waits for a task of its own, so that the key reaches the screen first.
/// Silence does not wait, since a hidden tab's timers are slow.
pub fn take(order: AudioOrder) {
    WAITING.with_borrow_mut(|waiting| match order {
        AudioOrder::Hush => {
            waiting.clear();
            with_speaker(Speaker::hush);
        }
        AudioOrder::StopMusic => {
            waiting.retain(|(order, _)| matches!(order, AudioOrder::Play(_)));
            with_speaker(Speaker::stop_music);
        }
        _ => waiting.push((order, Timeout::new(0, carry_out_next))),
    });
}

fn carry_out_next() {
    let (order, _timer) = WAITING.with_borrow_mut(|waiting| waiting.remove(0));
    let is_first = SPEAKER.with_borrow(Option::is_none);
    if is_first {
        SPEAKER.set(Speaker::open());
    }
    with_speaker(|speaker| match order {
        // A suspended context would keep every note and play them all when it wakes. A new one is about to
        // run, unless it is for a countdown, which can come before any gesture.
        AudioOrder::Play(tone)
            if speaker.is_running() || is_first && !matches!(tone.sound, Sound::Count | Sound::Go) =>
        {
            speaker.play(tone)
        }
        AudioOrder::Music(music) => speaker.play_music(music, false),
        AudioOrder::Sample(music) => speaker.play_music(music, true),
        _ => {}
    });
}

fn with_speaker<T>(act: impl FnOnce(&mut Speaker) -> T) -> Option<T> {
    SPEAKER.with_borrow_mut(|speaker| speaker.as_mut().map(act))
}

struct Speaker {
    synth: Synth,
    recordings: Recordings,
    limiter: AudioObject,
    /// Every effect goes through it, so that one fade ends them all.
    effects: AudioObject,
    band: Option<Band>,
    bookmark: Option<Bookmark>,
    on_alarm: JsValue,
}

impl Speaker {
    fn open() -> Option<Self> {
        let context = AudioObject::new_context()?;
        let trim = context.gain(TRIM).feeding(&context.get("destination"));
        let filter = context.call("createBiquadFilter", &[]).with("frequency", LOWEST_HERTZ).feeding(&trim);
        filter.set("type", &"highpass".into());
        let limiter = context.call("createDynamicsCompressor", &[]).feeding(&filter);
        let limiter = limiter.with("threshold", LIMIT).with("knee", 0.0).with("ratio", 20.0);
        let limiter = limiter.with("attack", 0.001).with("release", 0.08);
        let effects = context.gain(1.0).feeding(&limiter);
        let play_next: Box<dyn FnMut(Event)> = Box::new(|_| _ = with_speaker(Self::play_next));
        let on_alarm = Closure::wrap(play_next).into_js_value();
        let (synth, recordings) = (Synth::new(context), Recordings::default());
        Some(Self { synth, recordings, limiter, effects, band: None, bookmark: None, on_alarm })
    }

    fn is_running(&self) -> bool {
        self.synth.context.get("state").0.as_string().as_deref() == Some("running")
    }

    fn wake(&self) {
        if !self.is_running() {
            when_settled(Some(self.synth.context.call("resume", &[]).0), Box::new(drop));
        }
    }

    fn play(&mut self, tone: Tone) {
        let output = self.output_for(tone);
        match self.recordings.source_for(tone, &self.synth.context) {
            Some(source) => drop(source.feeding(&output).call("start", &[])),
            None => self.synth.play_tone(tone, &output),
        }
    }

    fn output_for(&self, tone: Tone) -> AudioObject {
        match (tone.pan, tone.semitones_up) {
            (0, 0) => self.effects.clone(),
            _ => self.synth.context.panner(f64::from(tone.pan) / 100.0).feeding(&self.effects),
        }
    }

    fn play_music(&mut self, music: Music, is_sample: bool) {
        let now = self.synth.now();
        if self.band.as_mut().is_some_and(|band| band.adjust(music, is_sample, now)) {
            return;
        }
        self.stop_music();
        let sequencer =
            if is_sample { Sequencer::sample(music, now) } else { Sequencer::new(music, self.bookmark, now) };
        let band = self.band.insert(Band::new(sequencer, music, &self.synth, &self.limiter));
        band.set_alarm(&self.synth, &self.on_alarm);
    }

    fn play_next(&mut self) {
        if let Some(band) = &mut self.band {
            band.play_next(&self.synth, &self.on_alarm);
        }
    }

    fn stop_music(&mut self) {
        self.bookmark = self.band.take().and_then(|band| band.stop(self.synth.now())).or(self.bookmark);
    }

    fn hush(&mut self) {
        self.stop_music();
        self.effects.get("gain").glide_to(0.0, self.synth.now(), FADE);
        self.effects = self.synth.context.gain(1.0).feeding(&self.limiter);
    }
}
