//! Takes the orders for sound, and owns the audio device.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::music::{FADE, MusicPlayer};
use super::recordings::Recordings;
use super::synth::Synth;
use super::web_audio::{AudioContext, Node};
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
    limiter: Node,
    /// Every effect goes through it, so that one fade ends them all.
    effects: Node,
    player: Option<MusicPlayer>,
    bookmark: Option<Bookmark>,
    on_alarm: JsValue,
}

impl Speaker {
    fn open() -> Option<Self> {
        let context = AudioContext::new().ok()?;
        let trim = context.gain(TRIM).feeding(&context.destination());
        let filter = context.filter().with(Node::frequency, LOWEST_HERTZ).feeding(&trim);
        filter.set_type("highpass");
        let limiter = context.compressor().feeding(&filter);
        let limiter = limiter.with(Node::threshold, LIMIT).with(Node::knee, 0.0).with(Node::ratio, 20.0);
        let limiter = limiter.with(Node::attack, 0.001).with(Node::release, 0.08);
        let effects = context.gain(1.0).feeding(&limiter);
        let play_next: Box<dyn FnMut(Event)> = Box::new(|_| _ = with_speaker(Self::play_next));
        let on_alarm = Closure::wrap(play_next).into_js_value();
        let (synth, recordings) = (Synth::new(context), Recordings::default());
        Some(Self { synth, recordings, limiter, effects, player: None, bookmark: None, on_alarm })
    }

    fn is_running(&self) -> bool {
        self.synth.context.state() == "running"
    }

    fn wake(&self) {
        if !self.is_running() {
            when_settled(self.synth.context.resume(), Box::new(drop));
        }
    }

    fn play(&mut self, tone: Tone) {
        let output = self.output_for(tone);
        match self.recordings.source_for(tone, &self.synth.context) {
            Some(source) => source.feeding(&output).start(0.0),
            None => self.synth.play_tone(tone, &output),
        }
    }

    fn output_for(&self, tone: Tone) -> Node {
        match (tone.pan, tone.semitones_up) {
            (0, 0) => self.effects.clone(),
            _ => self.synth.context.panner(f64::from(tone.pan) / 100.0).feeding(&self.effects),
        }
    }

    fn play_music(&mut self, music: Music, is_sample: bool) {
        let now = self.synth.now();
        if self.player.as_mut().is_some_and(|player| player.adjust(music, is_sample, now)) {
            return;
        }
        self.stop_music();
        let sequencer =
            if is_sample { Sequencer::sample(music, now) } else { Sequencer::new(music, self.bookmark, now) };
        let player = self.player.insert(MusicPlayer::new(sequencer, music, &self.synth, &self.limiter));
        player.set_alarm(&self.synth, &self.on_alarm);
    }

    fn play_next(&mut self) {
        if let Some(player) = &mut self.player {
            player.play_next(&self.synth, &self.on_alarm);
        }
    }

    fn stop_music(&mut self) {
        self.bookmark = self.player.take().and_then(|player| player.stop(self.synth.now())).or(self.bookmark);
    }

    fn hush(&mut self) {
        self.stop_music();
        self.effects.gain().glide_to(0.0, self.synth.now(), FADE);
        self.effects = self.synth.context.gain(1.0).feeding(&self.limiter);
    }
}
