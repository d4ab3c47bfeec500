//! A square-wave beeper on Web Audio. If sound is missing or blocked, the game goes on without it.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::{listen, when_settled};
use crate::sound::Tone;

const LOUDEST: f32 = 0.14;

thread_local! {
    /// Made for the first sound, so that a muted game never opens the audio device.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Browsers start sound only in these events, and suspend it again when they like.
pub fn wake_on_gestures() {
    for name in ["keydown", "pointerup", "touchend"] {
        listen(&window(), name, |_| {
            CONTEXT.with(|context| context.get().into_iter().flatten().for_each(wake))
        });
    }
}

pub fn play(tone: Tone) {
    CONTEXT.with(|context| {
        let is_first = context.get().is_none();
        // A suspended context would keep every note and play them all when it wakes.
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok())
            && (is_first || context.state() == AudioContextState::Running)
        {
            let _ = schedule(context, tone);
        }
    });
}

fn wake(context: &AudioContext) {
    if context.state() != AudioContextState::Running {
        when_settled(context.resume().ok().map(Into::into), Box::new(drop));
    }
}

fn schedule(context: &AudioContext, tone: Tone) -> Result<(), JsValue> {
    let (oscillator, amplifier) = (context.create_oscillator()?, context.create_gain()?);
    let (frequency, gain) = (oscillator.frequency(), amplifier.gain());
    let (notes, note_ms) = tone.sound.notes();
    let loudness = LOUDEST * f32::from(tone.volume) / 100.0;
    let mut time = context.current_time();
    for &hertz in notes {
        frequency.set_value_at_time(hertz.into(), time)?;
        gain.set_value_at_time(loudness, time)?;
        time += f64::from(note_ms) / 1000.0;
        gain.linear_ramp_to_value_at_time(loudness / 4.0, time)?;
    }
    oscillator.set_type(OscillatorType::Square);
    let mut output = oscillator.connect_with_audio_node(&amplifier)?;
    if (tone.pan, tone.semitones_up) != (0, 0) {
        oscillator.detune().set_value(100.0 * f32::from(tone.semitones_up));
        let panner = context.create_stereo_panner()?;
        panner.pan().set_value(f32::from(tone.pan) / 100.0);
        output = output.connect_with_audio_node(&panner)?;
    }
    output.connect_with_audio_node(&context.destination())?;
    oscillator.start()?;
    oscillator.stop_with_when(time)
}
