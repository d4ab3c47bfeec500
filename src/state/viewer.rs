//! Watching a round that nobody plays: a replay, or the coach's demo.

use strum::VariantArray;

use crate::input::Action;
use engine::Ms;
use replay::{Marks, Recording, Spawn};
use round::{Against, PageTime, Pause, Phase, Round, STALL_MS, Seat};

const FRAME_MS: PageTime = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
pub enum ReplaySpeed {
    #[strum(serialize = "¼×")]
    Quarter = 1,
    #[strum(serialize = "½×")]
    Half = 2,
    #[strum(serialize = "1×")]
    Normal = 4,
    #[strum(serialize = "2×")]
    Double = 8,
    #[strum(serialize = "4×")]
    Fourfold = 16,
    #[strum(serialize = "8×")]
    Eightfold = 32,
}

impl ReplaySpeed {
    /// Quarters of a millisecond of the game for each of the page's.
    fn quarters(self) -> PageTime {
        self as PageTime
    }

    fn with_quarters(self, quarters: PageTime) -> Self {
        Self::VARIANTS.iter().copied().find(|speed| speed.quarters() == quarters).unwrap_or(self)
    }
}

#[derive(Debug)]
pub struct Viewer {
    round: Round,
    pub speed: ReplaySpeed,
    /// What slow motion has left over, in quarters of a millisecond.
    carry: PageTime,
}

impl Viewer {
    pub(super) fn new(seat: Seat, against: Against, now: PageTime) -> Self {
        let mut round = Round::new(seat, against);
        round.resume(now);
        Self { round, speed: ReplaySpeed::Normal, carry: 0 }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn spawns(&self) -> &[Spawn] {
        self.round.seat().playback().map_or(&[], |playback| playback.timeline.spawns())
    }

    /// The index of the piece that is falling, or has just locked.
    pub fn piece_index(&self) -> usize {
        let game = self.round.game();
        (game.tally().pieces as usize).saturating_sub(game.piece().is_none().into())
    }

    pub(super) fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    pub(super) fn into_seat(self) -> Seat {
        self.round.into_sides().0
    }

    pub(super) fn next_deadline(&self, now: PageTime) -> Option<PageTime> {
        self.round.is_running().then_some(now + FRAME_MS)
    }

    pub(super) fn advance(&mut self, elapsed: PageTime) {
        if self.round.is_running() {
            let quarters =
                self.carry + elapsed.min(FRAME_MS + PageTime::from(STALL_MS)) * self.speed.quarters();
            self.carry = quarters % 4;
            self.round.go_to(self.round.game().now() + (quarters / 4) as Ms);
            if self.round.is_over() {
                self.stop();
            }
        }
    }

    pub(super) fn stop(&mut self) {
        self.round.pause(Pause::ByPlayer);
    }

    pub(super) fn interrupt(&mut self) {
        self.round.pause(Pause::Interrupted);
    }

    pub(super) fn end_interruption(&mut self, now: PageTime) {
        if self.round.phase() == Phase::Paused(Pause::Interrupted) {
            self.round.resume(now);
        }
    }

    pub(super) fn seek_time(&mut self, time: Ms) {
        self.round.go_to(time);
    }

    pub(super) fn act(&mut self, action: Action, now: PageTime) {
        match action {
            Action::Drop | Action::Pause if self.round.is_over() => {
                self.seek_piece(0);
                self.round.resume(now);
            }
            Action::Drop | Action::Pause if self.round.is_running() => self.stop(),
            Action::Drop | Action::Pause => self.round.resume(now),
            Action::Left | Action::Rewind => {
                self.seek_piece((self.round.game().tally().pieces as usize).saturating_sub(1));
            }
            Action::Right => self.seek_piece(self.piece_index() + 1),
            Action::Rotate => self.speed = self.speed.with_quarters(self.speed.quarters() * 2),
            Action::Down => self.speed = self.speed.with_quarters(self.speed.quarters() / 2),
            Action::First | Action::Restart => self.seek_piece(0),
            Action::Last => self.seek_piece(usize::MAX),
            _ => {}
        }
    }

    /// A game that goes on from the moment on the screen; at the end of a game, from its last piece.
    pub(super) fn branch(&mut self, id: u32) -> Option<Recording> {
        if self.round.game().end().is_some() {
            self.seek_piece(self.spawns().len().saturating_sub(1));
        }
        let (seat, playback) = (self.round.seat(), self.round.seat().playback()?);
        Some(playback.timeline.branch(playback.head.clone(), id, seat.origin() | Marks::TAKEN_OVER))
    }

    fn seek_piece(&mut self, index: usize) {
        self.stop();
        match self.spawns().get(index) {
            Some(spawn) => self.round.seek(spawn.moment),
            None => self.seek_time(Ms::MAX),
        }
    }
}
