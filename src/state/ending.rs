//! What becomes of a game that ends, or that another takes the place of.

use super::{AppState, Entry, Phase};
use crate::engine::{End, Mode};
use crate::replay::Recording;
use crate::sound::Sound;

impl AppState {
    /// Moves any unfinished game out of the way, whichever tab last had it.
    pub(super) fn displace_unfinished(&mut self) {
        self.release_all();
        let own = self.game_in_progress().cloned();
        let unfinished = match own {
            Some(own) if !self.store.has_newer_game() => Some(own),
            _ => self.store.load_game().map_or(own, |saved| Some(saved?.recording)),
        };
        let Some(unfinished) = unfinished else { return };
        // A slipped finger may start a game and end it again; that must not push out a real one.
        let is_worth_more = unfinished.game().tally().pieces > 0 || !self.store.has_displaced();
        if !unfinished.run().setup.mode().is_timed() && is_worth_more {
            self.store.save_displaced(Some(unfinished.run()));
        }
        self.enter_in_records(&unfinished);
    }

    pub(super) fn enter_in_records(&mut self, recording: &Recording) {
        let entry = Entry::of(recording, self.host.unix_ms());
        if entry.tally.pieces == 0 {
            return;
        }
        self.store.merge_records(&mut self.records);
        let is_new = self.records.add(entry);
        if entry.ranked && entry.category.1 == Mode::Daily {
            let day = recording.run().setup.seed();
            self.records.add_daily(day, day);
        }
        self.store.merge_records(&mut self.records);
        if is_new {
            self.store.save_replay(recording.run());
        }
        self.is_new_record = is_new && self.records.top(entry.category).first() == Some(&&entry);
    }

    pub(super) fn finish(&mut self) {
        let Some(play) = self.play.clone() else { return };
        self.enter_in_records(&play);
        self.lower_curtain(if play.game().end() == Some(End::Goal) { Sound::Won } else { Sound::Over });
    }

    pub(super) fn lower_curtain(&mut self, sound: Sound) {
        self.phase = Phase::Over { since: self.now };
        // Another tab may have started a game that this one has yet to hear of.
        if !self.store.has_newer_game() {
            self.claim();
        }
        self.sound(sound);
        self.ask_for_finesse();
    }
}
