//! A round that has ended, or that the player has left, while its result is on the screen.

use profile::{Category, Standing, Sums};
use round::{Curtain, PageTime, Round};

use crate::app::{Context, Cover, Event, Route, Status};
use crate::input::Action;
use crate::sound::Sound;
use crate::widgets::{Aids, Picture};

/// Presses that run on from a game do nothing until there has been none for this long.
pub const QUIET_MS: PageTime = 400;

pub struct Finished {
    pub round: Round,
    pub standing: Standing,
    /// The player has been to another screen since, so a win is no longer news.
    pub was_left: bool,
    /// The game is in the daily sums, and its finesse is not yet.
    awaits_finesse: bool,
    curtain: Curtain,
    quiet_at: PageTime,
}

impl Finished {
    pub(super) fn new(round: Round, standing: Standing, awaits_finesse: bool, now: PageTime) -> Self {
        let curtain = Curtain::new(now, round.game().rules().visible_rows);
        Self { round, standing, curtain, was_left: false, awaits_finesse, quiet_at: now }
    }

    /// Returns whether the player has asked for another game like this one.
    #[must_use]
    pub fn handle(&mut self, event: Event, context: &mut Context) -> bool {
        match event {
            Event::Opened => context.sound(self.sound()),
            Event::Settled => self.keep_finesse(context),
            Event::StrayPress => self.quiet_at = context.now + QUIET_MS,
            Event::Covered => self.was_left |= context.cover == Some(Cover::Screen),
            Event::Action(action) if self.status(context.now) == Status::Over => {
                return action == Action::Restart && self.round.run().setup.mode().is_timed();
            }
            Event::Action(Action::Share) => context.open(Route::Share(None)),
            Event::Action(action) => return context.continue_or_start(action, false),
            _ => context.follow_game_from_elsewhere(event),
        }
        false
    }

    pub fn status(&self, now: PageTime) -> Status {
        if self.curtain.is_gone(now) { Status::Ready } else { Status::Over }
    }

    /// Whether a press now would still be part of the game.
    pub fn is_guarded(&self, now: PageTime) -> bool {
        now < self.quiet_at || !self.curtain.is_gone(now)
    }

    pub fn deadline(&self, now: PageTime) -> Option<PageTime> {
        self.curtain.next_deadline(now).or(Some(self.quiet_at).filter(|&at| at > now))
    }

    pub fn picture(&self, now: PageTime) -> Picture {
        Picture::of_field(self.round.game(), Aids::default()).behind(self.curtain, now)
    }

    /// A first result beats nothing, so it is a record only if it reached a goal.
    pub fn is_new_record(&self) -> bool {
        self.standing.is_record
            && (self.standing.best_before.is_some() || self.round.outcome().figures.has_finished)
    }

    fn keep_finesse(&mut self, context: &mut Context) {
        if let Some(finesse) = context.coach.run_finesse()
            && std::mem::take(&mut self.awaits_finesse)
        {
            let (checked_pieces, faults) = (self.round.game().tally().pieces.into(), finesse.faults.into());
            let sums = Sums { checked_pieces, faults, ..Sums::default() };
            context.store.add_to_history(Category::of(&self.round.run().setup), context.host.today(), sums);
        }
    }

    fn sound(&self) -> Sound {
        let has_winner = self.round.outcome().is_success() || self.round.has_second_player();
        if self.is_new_record() || has_winner && self.round.is_over() { Sound::Won } else { Sound::Over }
    }
}
