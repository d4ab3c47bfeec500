//! From one round to the next: starting, pausing, leaving and finishing.

use super::feedback::{self, Cue};
use super::opening::{Opening, Purpose};
use super::venue::{self, Happening};
use super::{Activity, AppState, Finished, Lobby, Viewer, opened};
use crate::sound::Sound;
use crate::text;
use engine::{Input, Mode, Setup};
use profile::store::GameToSave;
use replay::{Challenge, Marks, Recording};
use round::{Against, Pause, Round, Seat};

impl AppState {
    /// Starts a game of this mode, set up otherwise as the home screen shows.
    pub(super) fn start_chosen_game(&mut self, mode: Mode) {
        let chosen_seed = self.address.unused_seed().filter(|_| mode != Mode::Daily);
        let marks = if chosen_seed.is_some() { Marks::CHOSEN_SEED } else { Marks::empty() };
        let seed = chosen_seed.unwrap_or_else(|| self.fresh_seed(mode));
        self.start(self.settings().setup(mode, seed), marks, Against::Nobody);
        self.store.save_settings();
    }

    /// A racer has the rival's setup, but the player's own handling.
    pub(super) fn race(&mut self, rival: Seat) {
        self.start(rival.run().setup, Marks::RACED, Against::Rival(Box::new(rival)));
    }

    pub(super) fn accept(&mut self, challenge: Challenge) {
        self.start(challenge.setup, self.marks_of_answer_to(&challenge), Against::Challenge(challenge));
    }

    /// Today's Daily is the same game whoever suggests it, so it is ranked.
    pub(super) fn marks_of_answer_to(&self, Challenge { setup, .. }: &Challenge) -> Marks {
        let is_todays = setup.mode() == Mode::Daily && setup.seed() == self.host.today();
        if is_todays { Marks::empty() } else { Marks::RACED }
    }

    /// The same race or challenge, or the same kind of game with new pieces.
    pub(super) fn play_again(&mut self) {
        let Some(round) = self.activity.take_own_round() else { return };
        if let Some(matchmaker) = self.versus.matchmaker.filter(|_| round.is_match()) {
            return matchmaker.play_again(self, round);
        }
        let (seat, against) = round.into_sides();
        let last = seat.run().setup;
        match against {
            // Practice on a round that was taken over.
            _ if last.mode() == Mode::Versus => {
                self.activity = Activity::Lobby(Lobby::Choosing);
                self.leave_play();
            }
            Against::Rival(rival) => self.race(*rival),
            Against::Challenge(challenge) => self.accept(challenge),
            Against::Nobody | Against::Umpired(..) => {
                let setup = Setup::new(last.rule_set(), last.mode(), self.fresh_seed(last.mode()));
                let setup =
                    setup.with_level(last.level()).with_lines(last.lines()).with_pace(self.settings().pace);
                self.start(setup, Marks::empty(), Against::Nobody);
            }
        }
    }

    pub(super) fn continue_game(&mut self, id: u32, pause: Pause) {
        if let Some(game) = self.store.load_game(id) {
            opened::open(self, Opening::of_saved(game, Purpose::Continue(pause)));
        }
    }

    pub(super) fn pause(&mut self, pause: Pause) {
        let Some(round) = self.activity.playing_mut() else { return };
        let (was_running, was_by_player) = (round.is_running(), round.is_paused_by_player());
        round.pause(pause);
        if was_running || round.is_paused_by_player() != was_by_player {
            self.controls.wakes_at = None;
            self.save();
        }
    }

    pub(super) fn resume(&mut self) {
        self.take_up_newer_game(Pause::Interrupted);
        let handling = self.settings().handling();
        let Some(round) = self.activity.playing_mut() else { return };
        round.resume(self.now);
        round.use_handling(handling);
        self.notices.withdraw(text::OTHER_TAB);
        self.coaching.try_again();
        self.claim();
        self.take_the_controls();
    }

    /// A timed mode begins again at once. Any other is left, and shows how it stood.
    pub(super) fn restart(&mut self) {
        self.save();
        let Some(round) = self.activity.playing() else { return };
        if !round.run().setup.mode().is_timed() {
            return self.end_round();
        }
        if !round.game().is_past_half_way() {
            self.store.enter(GameToSave::of(&round, self.host.unix_ms()));
            self.store.remove_game(round.run().id);
        }
        self.play_again();
    }

    /// The game waits on the list.
    pub(super) fn quit(&mut self) {
        self.pause(Pause::ByPlayer);
        self.activity = Activity::Home;
        self.leave_play();
    }

    /// What follows from the game's events: sound, vibration, a save, the end.
    pub(super) fn follow_round(&mut self) {
        let Some(round) = self.activity.playing_mut().filter(|round| round.is_running()) else { return };
        self.controls.early[0].take_due(round.game()).for_each(|button| round.apply(Input::Press(button)));
        let events = round.take_events(0);
        self.controls.count_drop(events);
        if round.is_over() {
            return self.end_round();
        }
        let settings = &self.store.profile().settings;
        feedback::of_events(events, round.game(), settings, &mut self.effects);
        feedback::cue(self, Cue::Events(events));
    }

    pub(super) fn watch(&mut self, seat: Seat, against: Against) {
        self.pause(Pause::Interrupted);
        self.close_dialog();
        self.activity.watch(Viewer::new(seat, against, self.now));
    }

    /// Leaves whatever a link can open.
    pub(super) fn close_link(&mut self) {
        match self.activity {
            Activity::Visiting(_) => {
                venue::leave(self);
                return self.effects.extend(self.address.leave_link());
            }
            Activity::Challenged(_) => self.activity = Activity::Home,
            _ => {}
        }
        self.close_viewer();
    }

    pub(super) fn close_viewer(&mut self) {
        self.activity.take_viewer();
        let is_stuck = self.awaits_versus();
        self.openings.retain(|opening| !is_stuck && matches!(opening.purpose, Purpose::TakeUp(_)));
        self.effects.extend(self.address.leave_link());
    }

    pub(super) fn fresh_seed(&mut self, mode: Mode) -> u32 {
        if mode == Mode::Daily { self.host.today() } else { self.host.random() }
    }

    fn start(&mut self, setup: Setup, marks: Marks, against: Against) {
        let recording =
            Recording::new(self.host.random(), setup.with_handling(self.settings().handling()), marks);
        self.start_round(Round::new(Seat::of_player(recording), against));
    }

    pub(super) fn start_round(&mut self, mut round: Round) {
        round.resume(self.now);
        self.begin(round);
        self.sound(Sound::Start);
    }

    /// Every round that the player begins comes through here, so none can lose the one before it.
    pub(super) fn begin(&mut self, round: Round) {
        venue::tell(self, Happening::Leaving);
        self.pause(Pause::Interrupted);
        self.effects.extend(self.address.follow(&round.run().setup));
        self.close_viewer();
        self.close_dialog();
        self.activity = Activity::Home;
        self.adopt(round);
        self.claim();
        self.take_the_controls();
    }

    fn take_the_controls(&mut self) {
        self.controls.cancel_swipe();
        self.press_held_side_keys();
    }

    pub(super) fn adopt(&mut self, round: Round) {
        *self.activity.own_mut() = Activity::Playing(round);
        self.controls.early = Default::default();
        self.address.use_up_seed();
        self.coaching.start_afresh();
        [text::AID_COSTS_STREAK, text::OLD_DAILY].into_iter().for_each(|text| self.notices.withdraw(text));
    }

    /// The round is over, or the player leaves it: then it waits on the list.
    fn end_round(&mut self) {
        let Some(mut round) = self.activity.take_own_round() else { return };
        round.pause(Pause::ByPlayer);
        let standing = self.store.enter(GameToSave::of(&round, self.host.unix_ms()));
        if round.has_next_round() && !self.store.has_newer_game() {
            self.store.save_game(GameToSave::of(&round, self.host.unix_ms()), true);
        } else if round.is_over() {
            self.store.remove_game(round.run().id);
        }
        self.leave_play();
        self.activity = Activity::Result(Box::new(Finished::new(round, standing, self.now)));
        feedback::cue(self, Cue::End);
    }

    fn leave_play(&mut self) {
        // Another tab may have started a game that this one has yet to hear of.
        if !self.store.has_newer_game() {
            self.store.claim_game(None, false);
        }
        self.coaching.start_afresh();
        self.notices.withdraw(text::AID_COSTS_STREAK);
    }
}
