//! When the player's own game runs, stops, and counts down to go on.

use engine::{Button, Input, Ms, Repeats};
use round::{PageTime, Pause, Phase};

use super::{LEAD_MS, Request, Room, Stop};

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
        if self.run_state != RunState::Running {
            return;
        }
        let limit = self.last_time().min(self.lead_limit());
        let Some(round) = &mut self.round else { return };
        let time = round.boards.shown.read_clock(self.now).min(limit);
        self.play_to(time);
        if time == limit {
            self.halt();
        }
    }

    pub(super) fn play(&mut self, input: Input) {
        let Some(round) = self.round.as_mut().filter(|_| self.run_state == RunState::Running) else { return };
        if round.boards.shown.game().rules().repeats == Repeats::Handling {
            round.apply(Input::SetHandling(self.handling));
        }
        round.apply(input);
    }

    pub(super) fn keep_pace(&mut self) {
        if self.knock.is_some() {
            return;
        }
        if let Some(now) = self.round().map(|round| round.game().now()).filter(|_| self.is_under_way()) {
            self.play_to(now);
        }
        let stop = self.stop();
        if stop.is_some() || !self.has_more_to_play() {
            self.halt();
        } else if self.run_state == RunState::Stopped {
            self.run_state = RunState::Counting { until: self.now + COUNTDOWN_MS };
        }
        let is_watched = self.own_player().is_none() && self.is_under_way() && stop.is_none();
        let is_own_pause = stop.is_some() && stop == self.own_player().map(Stop::Paused);
        let (now, wait) = (self.now, self.countdown_ms());
        let Some(round) = self.round.as_mut().map(|round| &mut round.boards.shown) else { return };
        match (self.run_state, wait) {
            (RunState::Running, _) => {}
            (_, Some(0)) => {
                self.run_state = RunState::Running;
                round.resume(now);
            }
            (_, Some(wait)) => round.show_phase(Phase::Paused(Pause::Countdown { until: now + wait })),
            _ if is_watched => round.show_phase(Phase::Running),
            _ if is_own_pause => round.show_phase(Phase::Paused(Pause::ByPlayer)),
            _ => round.show_phase(Phase::Paused(Pause::Interrupted)),
        }
    }

    /// What is left of the countdown. For the side that is ahead it includes the other's catching up.
    pub(super) fn countdown_ms(&self) -> Option<PageTime> {
        let (RunState::Counting { until }, Some(round)) = (self.run_state, self.round()) else { return None };
        let other = round.rival().map(|seat| seat.game()).filter(|game| game.end().is_none());
        let lead = other.map_or(0, |other| round.game().now().saturating_sub(other.now() + LEVEL_MS));
        Some(until.saturating_sub(self.now) + PageTime::from(lead))
    }

    pub(super) fn has_more_to_play(&self) -> bool {
        let has_given_up = matches!(self.wishes.request, Some((_, Request::GiveUp)));
        self.is_in_play()
            && !(has_given_up || self.is_gone())
            && self.round().is_some_and(|round| round.game().now() < self.last_time())
    }

    pub(super) fn release_keys(&mut self) {
        if let Some(round) = &mut self.round {
            Button::REPEATING.into_iter().for_each(|button| _ = round.apply(Input::Release(button)));
        }
    }

    /// The game time after which nothing more is to be decided: the limit, or in a battle the moment at
    /// which the player has outlasted all the others.
    fn last_time(&self) -> Ms {
        let (Some(state), Some(round)) = (self.round_state(), &self.round) else { return 0 };
        let mut others = (0..state.players.len()).filter(|&player| Some(player) != round.own);
        let outlasted_at = others.try_fold(0, |latest: Ms, other| {
            let (ending, progress) = round.result_of(state, other);
            Some(if ending?.must_be_outlasted() { latest.max(progress.time + 1) } else { latest })
        });
        outlasted_at.filter(|_| state.settings.is_battle()).unwrap_or(Ms::MAX).min(state.settings.end_time())
    }

    fn lead_limit(&self) -> Ms {
        self.round().and_then(|round| round.rival()).map_or(Ms::MAX, |other| other.game().now() + LEAD_MS)
    }

    fn play_to(&mut self, time: Ms) {
        if let (Some(state), Some(round)) =
            (self.state.as_ref().and_then(|it| it.round.as_ref()), &mut self.round)
        {
            round.play_to(state, time);
        }
    }

    fn halt(&mut self) {
        if std::mem::replace(&mut self.run_state, RunState::Stopped) == RunState::Running && self.is_in_play()
        {
            self.release_keys();
        }
    }
}
