//! Watching a run. The player's own game waits behind it, untouched.

use super::clock::STALL_MS;
use super::{AppState, Effect, Pause, Phase, Reel, Wall};
use crate::engine::{Game, Ms};
use crate::input::Action;
use crate::replay::{Marks, Recording, Run, run_in_fragment};
use crate::text::{self, Text};

/// Each is twice the one before.
pub const SPEEDS: [&str; 6] = ["¼×", "½×", "1×", "2×", "4×", "8×"];
const NORMAL_SPEED: usize = 2;
const FRAME_MS: Wall = 16;
/// A long run is checked in slices of this many steps, so the page answers meanwhile.
const STEPS_A_SLICE: u32 = 150_000;

#[derive(Debug)]
pub struct Viewer {
    pub reel: Reel,
    pub playing: bool,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    /// [`Marks::RECEIVED`] for someone else's run. The run itself stays as it came.
    pub origin: Marks,
    /// Until the run is known to end as it says: the notice to give if it does not.
    unchecked: Option<Text>,
    interrupted: bool,
    /// What slow motion has left over, in quarters of a millisecond.
    carry: Wall,
}

impl Viewer {
    pub fn game(&self) -> &Game {
        self.reel.game()
    }

    pub fn run(&self) -> &Run {
        self.reel.timeline.run()
    }

    pub fn is_checked(&self) -> bool {
        self.unchecked.is_none()
    }

    /// The index of the piece that is falling, or has just locked.
    pub fn piece_index(&self) -> usize {
        let game = self.game();
        (game.tally().pieces as usize).saturating_sub(game.piece().is_none().into())
    }

    pub(super) fn next_deadline(&self, now: Wall) -> Option<Wall> {
        if self.is_checked() { self.playing.then_some(now + FRAME_MS) } else { Some(now) }
    }

    pub(super) fn advance(&mut self, elapsed: Wall) {
        if self.playing && self.is_checked() {
            let quarters = self.carry + (elapsed.min(FRAME_MS + Wall::from(STALL_MS)) << self.speed);
            self.carry = quarters % 4;
            self.reel.go_to(self.game().now() + (quarters / 4) as Ms);
            self.playing = !self.is_at_end();
        }
    }

    pub(super) fn interrupt(&mut self) {
        self.interrupted |= std::mem::take(&mut self.playing);
    }

    pub(super) fn end_interruption(&mut self) {
        self.playing |= std::mem::take(&mut self.interrupted);
    }

    pub(super) fn set_speed(&mut self, index: i64) {
        self.speed = index.clamp(0, SPEEDS.len() as i64 - 1) as usize;
    }

    pub(super) fn seek_time(&mut self, time: Ms) {
        if self.is_checked() {
            self.reel.go_to(time);
        }
    }

    fn seek_piece(&mut self, index: usize) {
        self.playing = false;
        match self.reel.timeline.spawns().get(index) {
            Some(spawn) => self.reel.seek(spawn.moment),
            None => self.seek_time(Ms::MAX),
        }
    }

    fn is_at_end(&self) -> bool {
        !self.reel.growing && self.reel.head.moment() == self.run().end()
    }
}

impl AppState {
    pub(super) fn open_fragment(&mut self, fragment: &str) {
        self.notices.withdraw(text::BAD_LINK);
        let was_linked = std::mem::take(&mut self.visit.fragment) == "#";
        if fragment.trim_start_matches('#').is_empty() {
            // The Back button leaves a link as Esc does.
            if was_linked {
                self.close_viewer();
            }
            return;
        }
        match run_in_fragment(fragment) {
            Ok(run) => self.watch(Reel::new(run), Marks::RECEIVED, text::BAD_LINK),
            Err(fault) => self.notices.blame(text::BAD_LINK, fault),
        }
        self.visit.fragment = "#".into();
        if self.viewer.is_none() {
            self.close_viewer();
        }
    }

    pub(super) fn watch_own(&mut self, run: Run) {
        self.watch(Reel::new(run), Marks::default(), text::BAD_REPLAY);
    }

    pub(super) fn watch(&mut self, reel: Reel, origin: Marks, if_unsound: Text) {
        self.pause(Pause::Interrupted);
        self.close_viewer();
        self.close_dialog();
        let unchecked = Some(if_unsound);
        self.viewer = Some(Viewer {
            reel,
            playing: true,
            speed: NORMAL_SPEED,
            origin,
            unchecked,
            interrupted: false,
            carry: 0,
        });
        self.index_opening_run();
    }

    pub(super) fn index_opening_run(&mut self) {
        let Some(viewer) = &mut self.viewer else { return };
        let Some(notice) = viewer.unchecked else { return };
        match viewer.reel.timeline.index(STEPS_A_SLICE) {
            Ok(true) => viewer.unchecked = None,
            Ok(false) => {}
            Err(fault) => {
                self.notices.blame(notice, fault);
                self.close_viewer();
            }
        }
    }

    pub(super) fn close_viewer(&mut self) {
        self.viewer = None;
        if !std::mem::take(&mut self.visit.fragment).is_empty() {
            self.effects.push(Effect::ClearFragment);
        }
    }

    pub(super) fn act_in_viewer(&mut self, action: Action) {
        let Some(viewer) = self.viewer.as_mut().filter(|viewer| viewer.is_checked()) else { return };
        let piece = viewer.piece_index();
        match action {
            Action::Drop | Action::Pause if viewer.is_at_end() => {
                viewer.seek_piece(0);
                viewer.playing = true;
            }
            Action::Drop | Action::Pause => viewer.playing = !viewer.playing,
            Action::Left | Action::Rewind => {
                viewer.seek_piece((viewer.game().tally().pieces as usize).saturating_sub(1))
            }
            Action::Right => viewer.seek_piece(piece + 1),
            Action::Rotate => viewer.set_speed(viewer.speed as i64 + 1),
            Action::Down => viewer.set_speed(viewer.speed as i64 - 1),
            Action::First | Action::Restart => viewer.seek_piece(0),
            Action::Last => viewer.seek_piece(usize::MAX),
            Action::Continue => self.take_over(),
            _ => {}
        }
    }

    /// Plays on from the moment on the screen; at the end of a game, from its last piece.
    pub(super) fn take_over(&mut self) {
        let id = self.host.random();
        let Some(viewer) = self.viewer.as_mut().filter(|viewer| viewer.is_checked()) else { return };
        if viewer.game().end().is_some() {
            viewer.seek_piece(viewer.reel.timeline.spawns().len().saturating_sub(1));
        }
        let marks = viewer.origin | Marks::TAKEN_OVER;
        let branch = viewer.reel.timeline.branch(viewer.reel.head.clone(), id, marks);
        self.play_on(branch);
    }

    /// Gives the player a game that began as a replay, after a countdown.
    pub(super) fn play_on(&mut self, branch: Recording) {
        self.displace_unfinished();
        self.rival = None;
        self.begin(branch, Phase::Paused(Pause::Interrupted));
    }

    pub(super) fn with_shown_run(&mut self, act: fn(&mut Self, Run)) {
        if let Some(run) = self.run().filter(|_| self.viewer.as_ref().is_none_or(Viewer::is_checked)) {
            act(self, run.clone());
        }
    }

    pub(super) fn with_stored_run(&mut self, id: u32, act: fn(&mut Self, Run)) {
        match self.store.load_replay(id) {
            Some(Ok(run)) => act(self, run),
            Some(Err(fault)) => self.notices.blame(text::BAD_REPLAY, fault),
            None => self.notices.tell(text::REPLAY_GONE),
        }
    }
}
