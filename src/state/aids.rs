//! Rewind and hints, and what they cost a game's right to a record.

use super::{Activity, AppState};
use crate::sound::Sound;
use crate::text;
use engine::Mode;
use profile::store::GameToSave;
use profile::{Category, Summary};
use replay::Marks;
use round::{Pause, Round, Seat};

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
    let Activity::Playing(round) = &state.activity else { return };
    if state.coaching.advice().is_none() {
        return;
    }
    let run = round.run();
    // Advice for a copy is advice for the game that it was taken from.
    let is_copied = |it: &&Summary| {
        run.marks.contains(Marks::TAKEN_OVER)
            && (it.seed, it.entry.category) == (run.setup.seed(), Category::of(&run.setup))
    };
    let originals = state.profile().games.all().iter().filter(is_copied).map(|it| it.entry.id);
    for id in originals.chain([run.id]).collect::<Vec<_>>() {
        mark_hinted(state, id);
    }
}

/// For the game with this id, if it is unfinished.
pub fn mark_hinted(state: &mut AppState, id: u32) {
    let Some(round) = state.activity.playing().filter(|round| round.run().id == id) else {
        if state.profile().games.get(id).is_some_and(|game| game.entry.marks.is_unaided()) {
            state.store.mark_game(id, Marks::HINTED);
        }
        return;
    };
    if round.run().marks.contains(Marks::HINTED) {
        return;
    }
    if state.store.has_newer_game() {
        state.yield_to_other_tab();
        return;
    }
    bank_before_aid(state);
    if let Some(recording) = state.activity.playing_mut().and_then(Round::recording_mut) {
        *recording = recording.clone().with_id(state.host.random());
        recording.mark(Marks::HINTED);
    }
    state.claim();
}

/// For an aid to the unfinished game with this id. See [`accepts_cost`].
pub fn accepts_cost_for(state: &mut AppState, id: u32) -> bool {
    let game = state.profile().games.get(id).copied();
    game.is_none_or(|game| accepts_cost(state, game))
}

fn accepts_cost_of_aid(state: &mut AppState) -> bool {
    let game = state.activity.round().map(|round| Summary::of(round.run(), round.game(), 0));
    game.is_none_or(|game| accepts_cost(state, game))
}

/// The first press for an aid that would cost a day of the streak only says so.
fn accepts_cost(state: &mut AppState, Summary { entry, seed, .. }: Summary) -> bool {
    let is_at_stake = entry.category.mode == Mode::Daily
        && entry.marks.is_empty()
        && !state.profile().records.has_daily(seed);
    !is_at_stake || state.notices.confirm(text::AID_COSTS_STREAK)
}

/// Enters what was earned without help. The aided game takes the place of this one on the list, and of
/// its result if that was aided too.
fn bank_before_aid(state: &mut AppState) {
    let Some(round) = state.activity.playing().or(state.activity.round()) else { return };
    let (id, when) = (round.run().id, state.host.unix_ms());
    if round.run().marks.is_unaided() {
        state.store.enter(GameToSave::of(&round, when));
    } else if state.store.profile().records.entry(id).is_some() {
        state.store.change_records(&mut |records| records.replace(id, when));
    }
    state.store.remove_game(id);
}
