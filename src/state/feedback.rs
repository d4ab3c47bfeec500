//! What the player hears and feels of the game's events.

use super::Effect;
use crate::engine::{Events, Game};
use crate::profile::Settings;
use crate::sound::{Sound, Tone};

pub fn of_events(events: Events, game: &Game, settings: &Settings, effects: &mut Vec<Effect>) {
    let clear = game.last_lock().filter(|_| events.locked).map(|lock| lock.clear);
    if let Some(clear) = clear {
        effects.push(Effect::SaveSoon);
        effects.extend(settings.vibration.then_some(Effect::Vibrate(10 + 20 * u32::from(clear.rows))));
    }
    let sound = match clear {
        Some(clear) if clear.is_difficult() => Sound::BigClear,
        Some(clear) if clear.rows > 0 => Sound::Clear,
        _ if events.dropped || events.locked => Sound::Drop,
        _ if events.turned => Sound::Turn,
        _ if events.moved => Sound::Move,
        _ => return,
    };
    effects.extend(tone(sound, Some(game), settings).map(Effect::Play));
}

/// `None` if the game is muted. By ear, a move is placed by where the piece would land.
pub fn tone(sound: Sound, game: Option<&Game>, settings: &Settings) -> Option<Tone> {
    let mut tone = Tone { sound, volume: settings.volume.get() as u8, pan: 0, semitones_up: 0 };
    if let (Sound::Move | Sound::Turn, Some(game)) = (sound, game)
        && let Some(piece) = game.piece().filter(|_| settings.is_by_ear(game.setup().mode()))
    {
        let rules = game.rules();
        let cells = rules.cells(rules.landing(game.board(), piece));
        let columns: i32 = cells.iter().map(|cell| i32::from(cell.0)).sum();
        tone.pan = (columns * 50 / i32::from(rules.width - 1) - 100) as i8;
        tone.semitones_up = cells.iter().fold(i8::MAX, |lowest, cell| lowest.min(cell.1)) as u8;
    }
    (settings.sound && tone.volume > 0).then_some(tone)
}
