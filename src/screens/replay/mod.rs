//! Watching a round that nobody plays: a replay, or the coach's demo.

#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod view;

use engine::Ms;
use replay::{Marks, Spawn};
use round::{Against, PageTime, Pause, Phase, Round, STALL_MS, Seat};
use strum::VariantArray;

use crate::app::game::Beginning;
use crate::app::{Context, Event, Message, Route, Screen, ScreenKind, Status, router};
use crate::input::Action;
use crate::text::{self, Text};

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

pub struct Replay {
    round: Round,
    /// The address's fragment, if that is where it came from.
    link: Option<String>,
    speed: ReplaySpeed,
    /// The page's time when it last moved on.
    advanced_at: PageTime,
    /// What slow motion has left over, in quarters of a millisecond.
    carry: PageTime,
}

#[derive(Clone, Copy, Debug)]
pub enum ReplayMessage {
    Seek(Ms),
    SetSpeed(ReplaySpeed),
    TakeOver,
    Race,
}

impl Message for ReplayMessage {
    type Screen = Replay;

    fn apply(self, replay: &mut Replay, context: &mut Context) {
        match self {
            ReplayMessage::Seek(time) => replay.round.go_to(time),
            ReplayMessage::SetSpeed(speed) => replay.speed = speed,
            ReplayMessage::TakeOver => replay.take_over(context),
            ReplayMessage::Race => {
                let game = context.race(replay.round.take().into_sides().0);
                context.open(game);
            }
        }
    }
}

impl Screen for Replay {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Replay
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Opened => {
                self.advanced_at = context.now;
                self.round.resume(context.now);
            }
            Event::Time => self.advance(context.now),
            Event::Action(Action::Continue) => self.take_over(context),
            Event::Action(Action::Share) => context.open(Route::Share(None)),
            Event::Action(action) => self.act(action, context.now),
            Event::Covered => self.stop(),
            Event::Away => self.round.pause(Pause::Interrupted),
            Event::Shown if self.round.phase() == Phase::Paused(Pause::Interrupted) => {
                self.round.resume(context.now)
            }
            _ => {}
        }
    }

    fn deadline(&self, now: PageTime) -> Option<PageTime> {
        self.round.is_running().then_some(now + FRAME_MS)
    }

    fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }

    fn meaning(&self, action: Action, _: &Context) -> Option<Text> {
        Some(match action {
            Action::Pause if self.round.is_running() => text::PAUSE,
            Action::Pause => text::PLAY,
            Action::Left => text::STEP_BACK,
            Action::Right => text::STEP_ON,
            Action::RotateCw => text::FASTER,
            Action::SoftDrop => text::SLOWER,
            _ => return None,
        })
    }

    fn status(&self, _: PageTime) -> Status {
        Status::Watch
    }

    fn round(&self) -> Option<&Round> {
        Some(&self.round)
    }

    fn round_mut(&mut self) -> Option<&mut Round> {
        Some(&mut self.round)
    }
}

impl Replay {
    pub fn new(round: Round, link: Option<String>) -> Self {
        Self { round, link, speed: ReplaySpeed::Normal, advanced_at: 0, carry: 0 }
    }

    pub fn spawns(&self) -> &[Spawn] {
        self.round.seat().playback().map_or(&[], |playback| playback.timeline.spawns())
    }

    /// The index of the piece that is falling, or has just locked.
    pub fn piece_index(&self) -> usize {
        let game = self.round.game();
        (game.tally().pieces as usize).saturating_sub(game.piece().is_none().into())
    }

    fn advance(&mut self, now: PageTime) {
        let elapsed = now - std::mem::replace(&mut self.advanced_at, now);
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

    fn stop(&mut self) {
        self.round.pause(Pause::ByPlayer);
    }

    fn act(&mut self, action: Action, now: PageTime) {
        match action {
            Action::HardDrop | Action::Pause if self.round.is_over() => {
                self.seek_piece(0);
                self.round.resume(now);
            }
            Action::HardDrop | Action::Pause if self.round.is_running() => self.stop(),
            Action::HardDrop | Action::Pause => self.round.resume(now),
            Action::Left | Action::Rewind => {
                self.seek_piece((self.round.game().tally().pieces as usize).saturating_sub(1));
            }
            Action::Right => self.seek_piece(self.piece_index() + 1),
            Action::RotateCw => self.speed = self.speed.with_quarters(self.speed.quarters() * 2),
            Action::SoftDrop => self.speed = self.speed.with_quarters(self.speed.quarters() / 2),
            Action::First | Action::Restart => self.seek_piece(0),
            Action::Last => self.seek_piece(usize::MAX),
            _ => {}
        }
    }

    /// Plays on from the moment on the screen; at the end of a game, from its last piece.
    fn take_over(&mut self, context: &mut Context) {
        if self.round.game().end().is_some() {
            self.seek_piece(self.spawns().len().saturating_sub(1));
        }
        let seat = self.round.seat();
        let Some(playback) = seat.playback() else { return };
        let branch = playback.timeline.branch(
            playback.head.clone(),
            context.host.random(),
            seat.origin() | Marks::TAKEN_OVER,
        );
        context
            .open(router::play(Round::new(Seat::of_player(branch), Against::Nobody), Beginning::Continued));
    }

    fn seek_piece(&mut self, index: usize) {
        self.stop();
        match self.spawns().get(index) {
            Some(spawn) => self.round.seek(spawn.moment),
            None => self.round.go_to(Ms::MAX),
        }
    }
}
