//! Starting, pausing, resuming and rewinding the player's own game.

use super::clock::GameClock;
use super::{AppState, Effect, Pause, Phase};
use crate::engine::{Mode, Setup};
use crate::replay::{Marks, Recording};
use crate::sound::Sound;
use crate::text;

impl AppState {
    pub(crate) fn is_in_game(&self) -> bool {
        matches!(self.phase, Phase::Fall | Phase::Paused(_))
    }

    pub(super) fn game_in_progress(&self) -> Option<&Recording> {
        self.play.as_ref().filter(|_| self.is_in_game())
    }

    pub(super) fn start_game(&mut self) {
        let chosen_seed =
            self.address.seed().filter(|_| !self.address_used && self.settings.mode() != Mode::Daily);
        let setup = self.chosen_setup(chosen_seed);
        self.rival = None;
        self.start(setup, if chosen_seed.is_some() { Marks::CHOSEN_SEED } else { Marks::default() });
        self.store.save_settings(&self.settings);
    }

    /// The setup that the ready screen shows.
    pub(super) fn chosen_setup(&mut self, seed: Option<u32>) -> Setup {
        let seed = match self.settings.mode() {
            Mode::Daily => self.today(),
            _ => seed.unwrap_or_else(|| self.host.random()),
        };
        self.settings.setup(seed)
    }

    pub(super) fn start(&mut self, setup: Setup, marks: Marks) {
        self.displace_unfinished();
        let recording = Recording::new(self.host.random(), setup, marks);
        self.begin(recording, Phase::Fall);
        self.sound(Sound::Start);
    }

    /// Makes `recording` the game in progress. Whatever it replaces must have been put somewhere safe.
    pub(super) fn begin(&mut self, recording: Recording, phase: Phase) {
        if !self.address.agrees_with(&recording.run().setup) {
            self.address.forget_setup();
            self.effects.push(Effect::SetQuery(self.address.query()));
        }
        if self.rival.is_none() {
            self.store.forget_rival();
        }
        self.close_viewer();
        self.close_dialog();
        self.adopt(recording, phase);
        self.claim();
    }

    pub(super) fn adopt(&mut self, recording: Recording, phase: Phase) {
        self.clock = GameClock::start(self.now, recording.game());
        self.play = Some(recording);
        self.phase = phase;
        (self.address_used, self.is_new_record, self.unsaved) = (true, false, false);
        self.coaching.start_afresh();
        self.notices.withdraw(text::OTHER_TAB);
    }

    pub(super) fn pause(&mut self, pause: Pause) {
        let Phase::Paused(before) = self.phase else {
            if self.phase == Phase::Fall {
                self.release_all();
                (self.phase, self.unsaved) = (Phase::Paused(pause), true);
                self.save();
            }
            return;
        };
        // Only the player ends the player's pause.
        if before != Pause::ByPlayer {
            self.phase = Phase::Paused(pause);
            self.unsaved |= pause == Pause::ByPlayer;
            self.save();
        }
    }

    pub(super) fn resume(&mut self) {
        self.reread_game();
        if let (Phase::Paused(_), Some(play)) = (self.phase, &self.play) {
            self.clock = GameClock::start(self.now, play.game());
            self.phase = Phase::Fall;
            self.notices.withdraw(text::OTHER_TAB);
            self.claim();
        }
    }

    pub(super) fn restart(&mut self) {
        let Some(&setup) = self.play.as_ref().map(|play| &play.run().setup) else { return };
        if setup.mode().is_timed() {
            return self.retry(setup);
        }
        self.displace_unfinished();
        self.lower_curtain(Sound::Over);
    }

    /// A timed mode begins again at once: the same race, or new pieces.
    fn retry(&mut self, last: Setup) {
        if self.rival.is_some() {
            return self.start(last, Marks::CHOSEN_SEED);
        }
        let seed = if last.mode() == Mode::Daily { self.today() } else { self.host.random() };
        let setup = Setup::new(last.rule_set(), last.mode(), seed).with_handling(self.settings.handling());
        self.start(setup, Marks::default());
    }

    pub(super) fn continue_displaced(&mut self) {
        // A game that the address displaced is still in the first slot.
        let first = self.store.load_game().flatten().map(|saved| saved.recording);
        let from_second_slot = first.is_none();
        if let Some(recording) = first.or_else(|| self.store.load_displaced()) {
            self.rival = None;
            // First, because there may be no room for the game in both slots.
            if from_second_slot {
                self.store.save_displaced(None);
            }
            self.begin(recording, Phase::Paused(Pause::Interrupted));
        }
        self.can_continue = self.store.has_displaced();
    }

    pub(super) fn rewind(&mut self) {
        if self.is_in_game() {
            self.reread_game();
        }
        let id = self.host.random();
        let Some(rewound) = self.play.as_ref().and_then(|play| play.rewound(id)) else { return };
        if !self.is_in_game() {
            self.displace_unfinished();
        }
        let paused = matches!(self.phase, Phase::Paused(_));
        let hinting = self.coaching.hinting;
        self.release_all();
        self.begin(rewound, if paused { Phase::Paused(Pause::ByPlayer) } else { Phase::Fall });
        self.coaching.hinting = hinting;
        self.sound(Sound::Turn);
    }
}
