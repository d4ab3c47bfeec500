//! Rewind and hints, and what they cost a game's right to a record.

use super::{Activity, AppState};
use crate::engine::Mode;
use crate::replay::{Marks, Run};
use crate::round::{Pause, Round, Seat};
use crate::sound::Sound;
use crate::text;

pub fn rewind(state: &mut AppState) {
    if state.activity.playing().is_some() {
        state.take_up_newer_game(Pause::Interrupted);
    }
    let id = state.host.random();
    let Some(rewound) = state.activity.round().and_then(|round| round.seat().recording()?.rewound(id)) else {
        return;
    };
    if !accepts_cost_of_aid(state) {
        return;
    }
    let was_paused = state.activity.playing().is_some_and(|round| !round.is_running());
    let was_hinting = state.coaching.is_hinting() && state.activity.playing().is_some();
    bank_before_aid(state);
    let against = state.activity.take_own_round().map(|round| round.into_sides().1).unwrap_or_default();
    let mut round = Round::new(Seat::of_player(rewound), against);
    round.use_handling(state.settings().handling());
    if was_paused {
        round.pause(Pause::ByPlayer)
    } else {
        round.resume(state.now)
    }
    state.begin(round);
    state.coaching.set_hinting(was_hinting);
    state.sound(Sound::Turn);
}

pub fn toggle_hint(state: &mut AppState) {
    let is_on = !state.coaching.is_hinting() && accepts_cost_of_aid(state);
    state.coaching.set_hinting(is_on);
}

/// A game is marked once advice is on the screen, and not for asking.
pub fn mark_if_hinted(state: &mut AppState) {
    let is_unmarked = |round: &Round| !round.run().marks.contains(Marks::HINTED);
    if state.coaching.advice().is_none()
        || !matches!(&state.activity, Activity::Playing(round) if is_unmarked(round))
    {
        return;
    }
    if state.store.has_newer_game() {
        return state.yield_to_other_tab();
    }
    bank_before_aid(state);
    if let Some(recording) = state.activity.playing_mut().and_then(Round::recording_mut) {
        *recording = recording.clone().with_id(state.host.random());
        recording.mark(Marks::HINTED);
    }
    state.claim();
}

/// The first press for an aid that would cost a day of the streak only says so.
fn accepts_cost_of_aid(state: &mut AppState) -> bool {
    let is_at_stake = |run: &Run| {
        run.setup.mode() == Mode::Daily
            && run.marks.is_empty()
            && !state.profile().records.has_daily(run.setup.seed())
    };
    !state.activity.round().is_some_and(|round| is_at_stake(round.run()))
        || state.notices.confirm(text::AID_COSTS_STREAK)
}

/// Enters what was earned without help. The aided game takes the place of this one on the list.
fn bank_before_aid(state: &mut AppState) {
    let Some(round) = state.activity.playing().or(state.activity.round()) else { return };
    if round.run().marks.is_unaided() {
        state.store.enter(round.to_save(state.host.unix_ms()));
    }
    state.store.remove_game(round.run().id);
}
