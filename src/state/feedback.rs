//! What the player hears and feels of the game's events. The sounds are chosen in `hearing.rs`, which
//! loads later.

use super::{AppState, Effect};
use crate::sound::Sound;
use engine::{Events, Game};
use profile::Settings;
use round::PageTime;

/// Something that may be worth a sound.
#[derive(Clone, Copy)]
pub enum Cue {
    Sound(Sound),
    Events(Events),
    /// The result is up.
    End,
    /// A setting of the music has changed.
    Sample,
    /// A request has been dealt with.
    Settled,
}

pub trait Hears: Send + Sync {
    fn hear(&mut self, cue: Cue, state: &AppState) -> Vec<Effect>;
}

#[derive(Default)]
pub struct Ears {
    pub hears: Option<Box<dyn Hears>>,
    /// The last sound that was asked for before then.
    pub missed: Option<(Sound, PageTime)>,
}

pub fn cue(state: &mut AppState, cue: Cue) {
    if let Some(mut hears) = state.ears.hears.take() {
        for effect in hears.hear(cue, state) {
            state.effects.push(effect);
        }
        state.ears.hears = Some(hears);
    } else if let Cue::Sound(sound) = cue {
        state.ears.missed = Some((sound, state.now));
    }
}

pub fn of_events(events: Events, game: &Game, settings: &Settings, effects: &mut Vec<Effect>) {
    if let Some(lock) = game.last_lock().filter(|_| events.locked) {
        effects.push(Effect::SaveSoon);
        effects.extend(settings.vibration.then_some(Effect::Vibrate(10 + 20 * u32::from(lock.clear.rows))));
    }
}
