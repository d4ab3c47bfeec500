//! A round that has ended, or that the player has left, while its result is on the screen.

use coach::protocol::Finesse;
use profile::Standing;
use round::{Curtain, PageTime, Round};

/// Presses that run on from a game, here or in a venue, do nothing until there has been none for this long.
pub const QUIET_MS: PageTime = 400;

#[derive(Debug)]
pub struct Finished {
    pub round: Round,
    pub standing: Standing,
    pub curtain: Curtain,
    /// Once the coach has counted it.
    pub finesse: Option<Finesse>,
    /// The player has been to the viewer since, so a win is no longer news.
    pub was_left: bool,
    quiet_at: PageTime,
}

impl Finished {
    pub(super) fn new(round: Round, standing: Standing, now: PageTime) -> Self {
        let curtain = Curtain::new(now, round.game().rules().visible_rows);
        Self { round, standing, curtain, finesse: None, was_left: false, quiet_at: now }
    }

    /// Whether a press now would still be part of the game.
    pub fn is_guarded(&self, now: PageTime) -> bool {
        now < self.quiet_at || !self.curtain.is_gone(now)
    }

    /// Returns whether the press is to be ignored.
    pub(super) fn swallows_press(&mut self, now: PageTime) -> bool {
        let is_guarded = self.is_guarded(now);
        if is_guarded {
            self.quiet_at = now + QUIET_MS;
        }
        is_guarded
    }

    pub(super) fn next_deadline(&self, now: PageTime) -> Option<PageTime> {
        self.curtain.next_deadline(now).or(Some(self.quiet_at).filter(|&at| at > now))
    }
}
