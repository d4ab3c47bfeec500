//! The player's own game, from the ready screen to the curtain.

use super::clock::GameClock;
use super::{AppState, Effect, Entry, Wall};
use crate::engine::{End, Mode, Setup};
use crate::replay::{Marks, Recording};
use crate::sound::Sound;
use crate::text;

pub const CURTAIN_ROW_MS: Wall = 30;
const CURTAIN_REST_MS: Wall = 100;
const COUNTDOWN_MS: Wall = 2000;
/// How often a stopwatch or a rival is redrawn.
const STOPWATCH_MS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Fall,
    Paused(Pause),
    Over { since: Wall },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    ByPlayer,
    /// The countdown will run once the player can see the game again.
    Interrupted,
    Countdown {
        until: Wall,
    },
    /// Another tab has the game. Coming back to this one makes it an interruption.
    Elsewhere,
}

impl AppState {
    pub(crate) fn is_in_game(&self) -> bool {
        matches!(self.phase, Phase::Fall | Phase::Paused(_))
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
        if setup.mode.is_timed() {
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
        let seed = if last.mode == Mode::Daily { self.today() } else { self.host.random() };
        let setup =
            Setup { handling: self.settings.handling(), ..Setup::new(last.rule_set, last.mode, seed) };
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

    /// Moves any unfinished game out of the way, whichever tab last had it.
    pub(super) fn displace_unfinished(&mut self) {
        self.release_all();
        let own = self.play.clone().filter(|_| self.is_in_game());
        let unfinished = match own {
            Some(own) if !self.store.has_newer_game() => Some(own),
            _ => self.store.load_game().map_or(own, |saved| Some(saved?.recording)),
        };
        let Some(unfinished) = unfinished else { return };
        // A slipped finger may start a game and end it again; that must not push out a real one.
        let is_worth_more = unfinished.game().tally().pieces > 0 || !self.store.has_displaced();
        if !unfinished.run().setup.mode.is_timed() && is_worth_more {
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
            let day = recording.run().setup.seed;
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

    fn lower_curtain(&mut self, sound: Sound) {
        self.phase = Phase::Over { since: self.now };
        // Another tab may have started a game that this one has yet to hear of.
        if !self.store.has_newer_game() {
            self.claim();
        }
        self.sound(sound);
        self.ask_for_finesse();
    }

    pub(super) fn advance_play(&mut self) {
        if let (Phase::Fall, Some(play)) = (self.phase, &mut self.play) {
            play.advance_to(self.clock.read(self.now, play.game()));
        }
        match self.phase {
            Phase::Fall => self.follow_game(),
            Phase::Paused(Pause::Countdown { until }) if self.now >= until => self.resume(),
            Phase::Over { since } if self.now >= since + self.curtain_length() => self.phase = Phase::Ready,
            _ => {}
        }
    }

    /// The countdown runs only while the player can see the game and has the keyboard.
    pub(super) fn update_countdown(&mut self) {
        let may_run = self.visit.focused && self.viewer.is_none() && self.dialog.is_none();
        self.phase = match self.phase {
            Phase::Paused(Pause::Interrupted) if may_run => {
                Phase::Paused(Pause::Countdown { until: self.now + COUNTDOWN_MS })
            }
            Phase::Paused(Pause::Countdown { .. }) if !may_run => Phase::Paused(Pause::Interrupted),
            phase => phase,
        };
    }

    pub(super) fn play_deadline(&self) -> Option<Wall> {
        match self.phase {
            Phase::Fall => {
                let game = self.play.as_ref()?.game();
                let is_watched = game.setup().mode.is_timed() || self.rival.is_some();
                let redraw = is_watched.then_some((game.now() / STOPWATCH_MS + 1) * STOPWATCH_MS);
                Some(self.clock.wall_time_of([game.next_deadline(), redraw].into_iter().flatten().min()?))
            }
            Phase::Paused(Pause::Countdown { until }) => Some(until - (until - self.now - 1) / 1000 * 1000),
            Phase::Over { since } => {
                let elapsed = self.now - since;
                let lift = self.curtain_lifts_at();
                let beat = if elapsed < lift { 0 } else { lift };
                let next = beat + ((elapsed - beat) / CURTAIN_ROW_MS + 1) * CURTAIN_ROW_MS;
                Some(since + if elapsed < lift { next.min(lift) } else { next })
            }
            Phase::Ready | Phase::Paused(_) => None,
        }
    }

    /// How long after it starts the curtain begins to lift.
    pub(crate) fn curtain_lifts_at(&self) -> Wall {
        (self.curtain_length() + CURTAIN_REST_MS) / 2
    }

    fn curtain_length(&self) -> Wall {
        let rows = self.play.as_ref().map_or(0, |play| play.game().rules().visible_rows);
        2 * Wall::from(rows) * CURTAIN_ROW_MS + CURTAIN_REST_MS
    }
}
