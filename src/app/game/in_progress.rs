//! A round that is being played: its keys, its pauses and its saves, and which tab has it.

use engine::{Button, Input};
use profile::store::GameToSave;
use profile::{Entry, Summary, Sums};
use round::{PageTime, Pause, Phase, Round};

use super::Finished;
use crate::app::{Context, Cover, Effect, Event, Reload, Route, Status, Target};
use crate::input::{Action, EarlyPresses, is_leading_in};
use crate::sound::Sound;
use crate::text::{self, Labelled, Text};

/// The key that ends a pause does nothing else, unless it is held for this long.
const HELD_ON_MS: PageTime = 170;
const BRIEF_MS: PageTime = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beginning {
    New,
    /// The player has chosen to go on with it, so this tab takes it from any other.
    Continued,
    /// It was found in storage, and belongs to the tab that saved it until it is resumed here.
    Restored,
}

pub struct GameInProgress {
    pub round: Round,
    beginning: Beginning,
    early: EarlyPresses,
    /// When a side key that ended a pause starts to act, if it is still down.
    wakes_at: Option<PageTime>,
    /// When a screen came over it as it ran, and [`Context::screens_shown`] then.
    covered_at: Option<(PageTime, u32)>,
}

impl GameInProgress {
    pub fn new(round: Round, beginning: Beginning) -> Self {
        Self { round, beginning, early: EarlyPresses::default(), wakes_at: None, covered_at: None }
    }

    /// Returns the result, if the round has just ended.
    #[must_use]
    pub fn handle(&mut self, event: Event, context: &mut Context) -> Option<Finished> {
        match event {
            Event::Opened => self.begin(context),
            Event::Action(action) => self.act(action, context),
            Event::Released(action) => {
                action.button().into_iter().for_each(|it| self.round.apply(Input::Release(it)))
            }
            Event::ReleasedAll => self.round.release_all(),
            Event::Time => return self.advance(context),
            Event::Settled => {
                // The countdown runs only while the player can see the game and has the keyboard.
                self.round.allow_countdown(context.now, context.visit.focused && context.cover.is_none());
                return self.follow_round(context);
            }
            Event::Covered if context.cover == Some(Cover::Dialog) => self.pause(Pause::ByPlayer, context),
            Event::Disrupted => self.pause(Pause::ByPlayer, context),
            Event::Covered => {
                self.covered_at = self.round.is_running().then_some((context.now, context.screens_shown));
                self.pause(Pause::Interrupted, context);
            }
            Event::Closed | Event::Away => self.pause(Pause::Interrupted, context),
            Event::Uncovered if self.was_barely_covered(context) => self.resume(context),
            Event::Uncovered => drop(self.give_way_to_newer(Pause::Interrupted, context)),
            Event::Shown => self.come_back(context),
            Event::Stored if self.round.is_running() && context.store.has_newer_game() => {
                self.yield_to_other_tab(context)
            }
            Event::Save => self.save(context),
            Event::Imported(newest) => self.follow_import(newest, context),
            _ => {}
        }
        None
    }

    /// Back pauses a game, and from a pause it goes Home.
    pub fn back(&mut self, context: &mut Context) {
        if self.is_under_way(context.now) {
            self.pause(Pause::ByPlayer, context);
        } else {
            self.act(Action::Quit, context);
        }
    }

    /// Only a pause that the player chose never counts down.
    pub fn back_steps(&self) -> u32 {
        if self.round.is_paused_by_player() { 1 } else { 2 }
    }

    pub fn status(&self) -> Status {
        if self.round.is_running() { Status::Fall } else { Status::Paused }
    }

    pub fn deadline(&self, now: PageTime) -> Option<PageTime> {
        self.round.next_deadline(now).into_iter().chain(self.wakes_at).min()
    }

    /// Running, or counting down to it.
    pub fn is_under_way(&self, now: PageTime) -> bool {
        self.round.is_running() || self.round.phase().seconds_left(now).is_some()
    }

    pub fn reload(&self) -> Reload {
        match self.round.phase() {
            Phase::Running => Reload::Never,
            Phase::Paused(Pause::ByPlayer) => Reload::Paused,
            Phase::Paused(_) => Reload::Hidden,
        }
    }

    pub fn meaning(&self, action: Action) -> Option<Text> {
        match action {
            Action::Rewind | Action::Hint if !self.allows_aids() => None,
            _ if action.button().is_some_and(|it| !self.round.game().rules().has(it)) => None,
            Action::Pause if !self.round.is_running() => Some(text::UNPAUSE),
            _ => Some(action.label()),
        }
    }

    pub fn allows_aids(&self) -> bool {
        super::aids::are_allowed_in(&self.round)
    }

    pub fn pause(&mut self, pause: Pause, context: &mut Context) {
        let (was_running, was_by_player) = (self.round.is_running(), self.round.is_paused_by_player());
        self.round.pause(pause);
        if was_running || self.round.is_paused_by_player() != was_by_player {
            self.wakes_at = None;
            self.save(context);
        }
    }

    pub fn resume(&mut self, context: &mut Context) {
        if self.give_way_to_newer(Pause::Interrupted, context) {
            return context.then_press(Action::Continue);
        }
        self.round.resume(context.now);
        self.round.use_handling(context.handling());
        context.notices.withdraw(text::OTHER_TAB);
        context.coach.try_again();
        self.claim(context);
        self.take_the_controls(context);
    }

    /// Takes out the round. `None` if another tab turns out to have it.
    pub fn restart(&mut self, context: &mut Context) -> Option<Restart> {
        if context.store.has_newer_game() {
            self.yield_to_other_tab(context);
            return None;
        }
        self.save(context);
        if !self.round.run().setup.mode().is_timed() {
            return Some(Restart::Left(self.finish(context)));
        }
        if !self.round.game().is_well_under_way() {
            context.store.enter(GameToSave::of(&self.round, context.host.unix_ms()));
            context.store.remove_game(self.round.run().id);
        }
        Some(Restart::Again(self.round.take()))
    }

    /// Saves at once, as the tab that owns the game.
    pub fn claim(&self, context: &mut Context) {
        let game = GameToSave::of(&self.round, context.host.unix_ms());
        context.store.claim_game(Some(game), self.round.is_paused_by_player());
    }

    /// If another tab has saved since this one last looked, its game is the one in progress. This tab's
    /// own is then an earlier moment of it, or has ended, or waits on the list. Returns whether that is so.
    pub fn give_way_to_newer(&mut self, pause: Pause, context: &mut Context) -> bool {
        let is_outdated = context.store.has_newer_game();
        if is_outdated {
            self.discard();
            match context.newer_game(pause) {
                Some(game) => context.replace(game),
                None => context.close(),
            }
        }
        is_outdated
    }

    pub fn yield_to_other_tab(&mut self, context: &mut Context) {
        context.controls.release_all();
        self.give_way_to_newer(Pause::Elsewhere, context);
        context.notices.tell(text::OTHER_TAB);
    }

    /// Every round comes through here after the one before it has been closed, and so saved.
    pub fn begin(&mut self, context: &mut Context) {
        if self.beginning == Beginning::New {
            self.round.resume(context.now);
            context.sound(Sound::Start);
        }
        if self.beginning != Beginning::Restored {
            context.effects.extend(context.address.follow(&self.round.run().setup));
            self.claim(context);
            self.take_the_controls(context);
        }
        context.address.use_up_seed();
        [text::AID_COSTS_STREAK, text::OLD_DAILY].into_iter().for_each(|text| context.notices.withdraw(text));
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let is_counting_down = self.round.phase().seconds_left(context.now).is_some();
        match (action, action.button()) {
            (Action::Quit, _) => {
                // The game waits on the list.
                self.pause(Pause::ByPlayer, context);
                context.leave_play();
                context.close();
            }
            (Action::Share, _) => {
                // Pausing first puts the release of the held keys into the link.
                self.pause(Pause::ByPlayer, context);
                context.open(Route::Share(None));
            }
            (Action::Pause, _) if self.is_under_way(context.now) => self.pause(Pause::ByPlayer, context),
            (Action::Pause | Action::Continue, _) | (_, Some(_)) if !self.round.is_running() => {
                self.resume(context);
                self.wakes_at = action.is_sideways().then_some(context.now + HELD_ON_MS);
                action.button().filter(|_| is_counting_down).map(|button| self.early.keep(button));
            }
            (_, Some(button)) if is_leading_in(self.round.game()) && self.early.keep(button) => {}
            (_, Some(Button::HardDrop)) if context.is_drop_too_soon(self.round.game()) => {}
            (_, Some(Button::HardDrop)) if context.puts_back(&mut self.round) => {}
            (_, Some(button)) => self.round.apply(Input::Press(button)),
            (_, None) => {}
        }
    }

    fn advance(&mut self, context: &mut Context) -> Option<Finished> {
        if self.round.locks_by(context.now) {
            context.puts_back(&mut self.round);
        }
        self.round.advance(context.now);
        if self.wakes_at.take_if(|at| *at <= context.now).is_some() {
            self.press_held_side_keys(context);
        }
        let finished = self.follow_round(context);
        if self.round.phase().seconds_left(context.now) == Some(0) {
            self.resume(context);
        }
        finished
    }

    /// What follows from the game's events: sound, vibration, a save, the end.
    fn follow_round(&mut self, context: &mut Context) -> Option<Finished> {
        let round = Some(&mut self.round).filter(|round| round.is_running())?;
        self.early.take_due(round.game()).for_each(|button| round.apply(Input::Press(button)));
        let events = round.take_events(0);
        if round.is_over() {
            context.controls.count_drop(events);
            return Some(self.finish(context));
        }
        context.effects.extend(events.locked.then_some(Effect::SaveSoon));
        context.feel(events, round.game());
        None
    }

    /// The round is over, or the player leaves it: then it waits on the list.
    fn finish(&mut self, context: &mut Context) -> Finished {
        let mut round = self.round.take();
        round.pause(Pause::ByPlayer);
        let (store, game) = (&mut context.store, GameToSave::of(&round, context.host.unix_ms()));
        let entry = game.summary.entry;
        // A game's finesse is added once, at its end, which another tab may have seen too.
        let awaits_finesse = !entry.was_left
            && Sums::of(&entry).is_some()
            && store.profile().records.identified_by(entry.identity).is_none();
        let standing = store.enter(game);
        if round.has_next_round() && !store.has_newer_game() {
            store.save_game(game, true);
        } else if round.is_over() {
            store.remove_game(round.run().id);
        }
        context.leave_play();
        Finished::new(round, standing, awaits_finesse, context.now)
    }

    fn save(&mut self, context: &mut Context) {
        if context.store.has_newer_game() {
            return self.yield_to_other_tab(context);
        }
        context
            .store
            .save_game(GameToSave::of(&self.round, context.host.unix_ms()), self.round.is_paused_by_player());
    }

    /// By a link that turned out to be bad. The player is still playing, and needs no countdown.
    fn was_barely_covered(&mut self, context: &Context) -> bool {
        let is_brief = |(at, screens)| context.now - at < BRIEF_MS && screens == context.screens_shown;
        self.covered_at.take().is_some_and(is_brief) && context.visit.focused
    }

    fn come_back(&mut self, context: &mut Context) {
        if self.give_way_to_newer(Pause::Interrupted, context) {
            return;
        }
        if let Some(game) = self.listed(context).filter(|_| !self.round.is_running())
            && context.offers_new_daily_for(game)
        {
            context.close();
        } else if self.round.phase() == Phase::Paused(Pause::Elsewhere) {
            self.pause(Pause::Interrupted, context);
        }
    }

    /// The other device may have played on from this game, or finished it.
    fn follow_import(&mut self, newest: Option<u32>, context: &mut Context) {
        let own = Entry::of(self.round.run(), self.round.game(), 0);
        if !self.listed(context).is_some_and(|game| game.entry.is_same_moment(&own)) {
            self.discard();
            let game = newest.map_or(Target::Nowhere, |id| context.saved_game(id, Pause::ByPlayer));
            context.replace(game);
        }
    }

    fn listed(&self, context: &Context) -> Option<Summary> {
        context.profile().games.get(self.round.run().id).copied()
    }

    /// So that closing the screen saves nothing.
    fn discard(&mut self) {
        self.round.take();
    }

    fn take_the_controls(&mut self, context: &mut Context) {
        context.controls.cancel_swipe();
        self.press_held_side_keys(context);
    }

    /// A side key that is really down acts whenever play begins.
    fn press_held_side_keys(&mut self, context: &Context) {
        for button in context.controls.held.side_buttons() {
            if !self.round.game().is_held(button) {
                self.round.apply(Input::Press(button));
            }
        }
    }
}

pub enum Restart {
    /// An untimed game is left, and its result shows how it stood.
    Left(Finished),
    /// A timed one begins again at once, like this round.
    Again(Round),
}
