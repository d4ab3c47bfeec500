//! Keeping the game: when it is saved, and what happens when the page or another tab moves on.

use super::{AppState, Pause, Phase};
use crate::store::{self, PREFIX, SavedGame};
use crate::text;

impl AppState {
    pub(super) fn save(&mut self) {
        if !self.is_in_game() || !std::mem::take(&mut self.unsaved) {
            return;
        }
        if self.store.has_newer_game() {
            return self.yield_to_other_tab();
        }
        if let Some(play) = &self.play {
            self.store.save_game(play.run(), self.phase == Phase::Paused(Pause::ByPlayer));
        }
    }

    /// Saves at once, as the tab that owns the game.
    pub(super) fn claim(&mut self) {
        let run = self.play.as_ref().filter(|_| self.is_in_game()).map(|play| play.run());
        self.store.claim_game(run, self.phase == Phase::Paused(Pause::ByPlayer));
        (self.unsaved, self.can_continue) = (false, self.store.has_displaced());
    }

    /// Takes up the stored game if it is newer than this tab's.
    pub(super) fn reread_game(&mut self) {
        self.can_continue = self.store.has_unfinished_game();
        if !self.store.has_newer_game() {
            return;
        }
        match self.store.load_game() {
            Some(Some(SavedGame { mut recording, paused }))
                if self.address.agrees_with(&recording.run().setup) =>
            {
                // A save made at a lock may have keys down.
                recording.release_all();
                self.restore_rival(recording.run().setup);
                self.adopt(
                    recording,
                    Phase::Paused(if paused { Pause::ByPlayer } else { Pause::Interrupted }),
                );
            }
            Some(_) if self.is_in_game() => (self.play, self.rival, self.phase) = (None, None, Phase::Ready),
            // The stored value was unreadable, so this tab's game is the only one.
            None if self.is_in_game() => self.claim(),
            _ => self.can_continue = self.store.has_unfinished_game(),
        }
    }

    pub(super) fn go_away(&mut self) {
        self.visit.focused = false;
        self.release_all();
        self.pause(Pause::Interrupted);
        if let Some(viewer) = &mut self.viewer {
            viewer.interrupt();
        }
    }

    pub(super) fn come_back(&mut self, focused: bool) {
        self.visit.focused = focused;
        // Storage events do not reach a page that waits in the back/forward cache.
        self.reread_settings();
        self.store.merge_records(&mut self.records);
        self.reread_game();
        if self.phase == Phase::Paused(Pause::Elsewhere) {
            self.phase = Phase::Paused(Pause::Interrupted);
        }
        if let Some(viewer) = &mut self.viewer {
            viewer.end_interruption();
        }
    }

    pub(super) fn notice_other_tab(&mut self, key: Option<&str>) {
        match key.and_then(|key| key.strip_prefix(PREFIX)) {
            Some(store::GAME) if self.phase == Phase::Fall && self.store.has_newer_game() => {
                self.yield_to_other_tab()
            }
            Some(store::RECORDS) => self.store.merge_records(&mut self.records),
            Some(store::SETTINGS) => self.reread_settings(),
            _ => {}
        }
    }

    fn reread_settings(&mut self) {
        if self.store.has_newer_settings() {
            let old = std::mem::replace(&mut self.settings, self.store.load_settings());
            self.settings.bindings.learn_from(&old.bindings);
            self.address.carry_over(&old, &mut self.settings);
        }
    }

    fn yield_to_other_tab(&mut self) {
        self.release_all();
        let phase = self.phase;
        self.reread_game();
        if self.store.owns_game() {
            self.phase = phase;
        } else if self.is_in_game() {
            self.phase = Phase::Paused(Pause::Elsewhere);
            self.notices.tell(text::OTHER_TAB);
        }
    }
}
