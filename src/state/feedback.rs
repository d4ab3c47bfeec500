//! What follows from the game's events: sound, vibration, a save, the end.

use super::{AppState, Effect, Phase, Setting};
use crate::sound::{Sound, Tone};

impl AppState {
    pub(super) fn follow_game(&mut self) {
        let Some(play) = self.play.as_mut().filter(|_| self.phase == Phase::Fall) else { return };
        let (events, is_over) = (play.take_events(), play.is_over());
        let cleared = play.game().last_lock().filter(|_| events.locked).map(|lock| lock.clear);
        self.drops += u32::from(events.dropped);
        if is_over {
            return self.finish();
        }
        if let Some(clear) = cleared {
            self.unsaved = true;
            self.effects.push(Effect::SaveSoon);
            if self.settings.is_on(Setting::Vibration) {
                self.effects.push(Effect::Vibrate(10 + 20 * u32::from(clear.rows)));
            }
        }
        self.follow_finesse(events.locked);
        match cleared {
            Some(clear) if clear.is_difficult() => self.sound(Sound::BigClear),
            Some(clear) if clear.rows > 0 => self.sound(Sound::Clear),
            _ if events.dropped || events.locked => self.sound(Sound::Drop),
            _ if events.turned => self.sound(Sound::Turn),
            _ if events.moved => self.sound(Sound::Move),
            _ => {}
        }
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        let volume = self.settings.get(Setting::Volume) as u8;
        if !self.settings.is_on(Setting::Sound) || volume == 0 {
            return;
        }
        let mut tone = Tone { sound, volume, pan: 0, semitones_up: 0 };
        if let (Sound::Move | Sound::Turn, Some(game)) = (sound, self.game())
            && let Some(piece) = game.piece().filter(|_| self.settings.by_ear(game.setup().mode()))
        {
            let rules = game.rules();
            let cells = rules.cells(rules.landing(game.board(), piece));
            let columns: i32 = cells.iter().map(|cell| i32::from(cell.0)).sum();
            tone.pan = (columns * 50 / i32::from(rules.width - 1) - 100) as i8;
            tone.semitones_up = cells.iter().fold(i8::MAX, |lowest, cell| lowest.min(cell.1)) as u8;
        }
        self.effects.push(Effect::Play(tone));
    }
}
