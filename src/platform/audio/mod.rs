//! Web Audio. All but [`order`] loads later. If sound is missing or blocked, the game goes on without it.

mod music;
mod recordings;
mod speaker;
mod synth;
mod web_audio;

use std::cell::Cell;
use std::hint::black_box;

use crate::sound::AudioOrder;

thread_local! {
    /// A pointer, since whatever the first game calls by name stays in it.
    static TAKE: Cell<Option<fn(AudioOrder)>> = const { Cell::new(None) };
}

pub fn order(order: AudioOrder) {
    if let Some(take) = TAKE.get() {
        take(order);
    }
}

/// Returns false if that was done before.
pub fn switch_on() -> bool {
    // The compiler would see that it can hold only this, and call it by name after all.
    let is_first = TAKE.replace(black_box(Some(speaker::take))).is_none();
    if is_first {
        speaker::wake_on_gestures();
    }
    is_first
}
