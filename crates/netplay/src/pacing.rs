//! When the player's own game runs, stops, and counts down to go on.

use engine::{Button, Input, Ms};
use round::{PageTime, Pause, Phase};

use super::{Room, Stall};

const COUNTDOWN_MS: PageTime = 2000;
/// The side that is ahead joins in once the other is this near, which is about the age of its news.
const LEVEL_MS: Ms = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RunState {
    Stopped,
    Counting { until: PageTime },
    Running,
}

impl Room {
    pub(super) fn run_clock(&mut self) {
        self.stop_listening_if_alone();
        let Some(round) = self.round.as_mut().filter(|_| self.run_state == RunState::Running) else {
            return;
        };
        let time = round.live.read_clock(self.now).min(round.limit());
        round.play_to(time);
        if time == round.limit() {
            self.stop();
        }
    }

    pub(super) fn keep_pace(&mut self) {
        let Some(round) = &mut self.round else { return };
        if self.recovery.is_none() && round.is_under_way() {
            round.play_to(round.live.game().now());
        }
        round.judge();
        let (is_under_way, has_ended) = (round.is_under_way(), round.live.game().end().is_some());
        let stall = self.stall();
        if !is_under_way || stall.is_some() || has_ended || self.seat().is_none() || self.is_replaced {
            self.stop();
        } else if self.run_state == RunState::Stopped {
            self.run_state = RunState::Counting { until: self.now + COUNTDOWN_MS };
        }
        let is_watched = self.seat().is_none() && is_under_way && stall.is_none();
        let (now, wait) = (self.now, self.countdown_ms());
        let Some(round) = self.round.as_mut().map(|round| &mut round.live) else {
            return;
        };
        match (self.run_state, wait) {
            (RunState::Running, _) => {}
            (_, Some(0)) => {
                self.run_state = RunState::Running;
                round.resume(now);
            }
            (_, Some(wait)) => round.show_phase(Phase::Paused(Pause::Countdown { until: now + wait })),
            _ if is_watched => round.show_phase(Phase::Running),
            _ if stall == Some(Stall::Paused(0)) => round.show_phase(Phase::Paused(Pause::ByPlayer)),
            _ => round.show_phase(Phase::Paused(Pause::Interrupted)),
        }
    }

    /// What is left of the countdown. For the side that is ahead it includes the other's catching up.
    pub(super) fn countdown_ms(&self) -> Option<PageTime> {
        let (RunState::Counting { until }, Some(round)) = (self.run_state, &self.round) else {
            return None;
        };
        let [own, other] = [0, 1].map(|board| round.live.seats()[board].game().now());
        Some(until.saturating_sub(self.now) + PageTime::from(own.saturating_sub(other + LEVEL_MS)))
    }

    fn stop(&mut self) {
        if std::mem::replace(&mut self.run_state, RunState::Stopped) == RunState::Running {
            self.release_keys();
        }
    }

    pub(super) fn release_keys(&mut self) {
        if let Some(round) = self.round.as_mut().filter(|round| round.is_under_way()) {
            Button::REPEATING.into_iter().for_each(|button| _ = round.apply(Input::Release(button)));
        }
    }
}
