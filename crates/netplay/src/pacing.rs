//! When the player's own game runs, stops, and counts down to go on.

use super::{Room, Stall};
use engine::{Button, Input, Ms};
use round::{PageTime, Pause, Phase};

const COUNTDOWN_MS: PageTime = 2000;
/// The side that is ahead joins in once the other is this near, which is about the age of its news.
const LEVEL_MS: Ms = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gait {
    Stopped,
    Counting { until: PageTime },
    Running,
}

impl Room {
    pub(super) fn run_clock(&mut self) {
        self.stop_listening_if_alone();
        let Some(bout) = self.bout.as_mut().filter(|_| self.gait == Gait::Running) else { return };
        let time = bout.live.read_clock(self.now).min(bout.limit());
        bout.play_to(time);
        if time == bout.limit() {
            self.stop();
        }
    }

    pub(super) fn keep_pace(&mut self) {
        let Some(bout) = &mut self.bout else { return };
        if self.recovery.is_none() && bout.is_under_way() {
            bout.play_to(bout.live.game().now());
        }
        bout.judge();
        let (is_under_way, has_ended) = (bout.is_under_way(), bout.live.game().end().is_some());
        let stall = self.stall();
        if !is_under_way || stall.is_some() || has_ended || self.seat().is_none() || self.is_replaced {
            self.stop();
        } else if self.gait == Gait::Stopped {
            self.gait = Gait::Counting { until: self.now + COUNTDOWN_MS };
        }
        let is_watched = self.seat().is_none() && is_under_way && stall.is_none();
        let (now, wait) = (self.now, self.countdown_ms());
        let Some(round) = self.bout.as_mut().map(|bout| &mut bout.live) else { return };
        match (self.gait, wait) {
            (Gait::Running, _) => {}
            (_, Some(0)) => {
                self.gait = Gait::Running;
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
        let (Gait::Counting { until }, Some(bout)) = (self.gait, &self.bout) else { return None };
        let [own, other] = [0, 1].map(|board| bout.live.seats()[board].game().now());
        Some(until.saturating_sub(self.now) + PageTime::from(own.saturating_sub(other + LEVEL_MS)))
    }

    fn stop(&mut self) {
        if std::mem::replace(&mut self.gait, Gait::Stopped) == Gait::Running {
            self.release_keys();
        }
    }

    pub(super) fn release_keys(&mut self) {
        if let Some(bout) = self.bout.as_mut().filter(|bout| bout.is_under_way()) {
            Button::REPEATING.into_iter().for_each(|button| _ = bout.apply(Input::Release(button)));
        }
    }
}
