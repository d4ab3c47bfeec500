//! What every venue needs of the state: a way in and out, keys for its game, and sounds.

use std::any::Any;

use super::feedback::{self, Cue};
use super::venue::{self, Arrival, Door, Venue};
use super::{Activity, AppState, Effect, controls};
use crate::input::{Action, KEYS};
use engine::{Button, Events, Game, Input};
use round::Pause;

pub(super) use super::venue::find_mut;

/// The venue, if it is a `V`. It may be behind the viewer.
pub fn find_venue<V: Venue>(state: &AppState) -> Option<&V> {
    (state.activity.under_viewer().venue()? as &dyn Any).downcast_ref()
}

/// The link that waits at `door`, and whether Drop has been pressed for it.
pub(super) fn awaited(state: &AppState, door: Door) -> Option<(String, bool)> {
    find_venue::<Arrival>(state).filter(|it| it.door == door).map(|it| (it.link.clone(), it.is_eager))
}

/// Puts `venue` in the place of the link that waited for it, and of another venue of its kind behind that.
pub(super) fn enter(state: &mut AppState, venue: Box<dyn Venue>) {
    let Activity::Visiting(stay) = state.activity.under_viewer_mut() else { return };
    if let Activity::Visiting(earlier) = &mut stay.behind
        && earlier.venue.look().door == venue.look().door
    {
        stay.dialog_behind = earlier.dialog_behind.take();
        stay.behind = std::mem::take(&mut earlier.behind);
    }
    stay.venue = venue;
    state.coaching.start_afresh();
}

/// Goes back to what was there before.
pub(super) fn leave(state: &mut AppState) {
    state.release_all();
    state.close_dialog();
    state.close_link();
    state.coaching.start_afresh();
    state.take_up_newer_game(Pause::Interrupted);
}

/// Goes back from a link that leads nowhere, which is no reason to stop a game.
pub(super) fn turn_back(state: &mut AppState) {
    let has_stopped_play = find_venue::<Arrival>(state).is_some_and(|it| it.has_stopped_play);
    venue::leave(state);
    if has_stopped_play && state.visit.focused {
        state.resume();
    }
}

/// Opens another venue, or this one anew, as if `link` had been put after the page's address.
/// `is_eager` is as if Drop were pressed while it loads.
pub(super) fn visit(state: &mut AppState, link: &str, is_eager: bool) {
    venue::arrive(state, link);
    find_mut::<Arrival>(state).into_iter().for_each(|arrival| arrival.is_eager = is_eager);
}

/// Keeps `fragment`, with its `#`, in the address, so that a reload comes back here. For every `Settled`.
pub(super) fn keep_fragment(state: &mut AppState, fragment: &str) {
    if state.activity.venue().is_some() {
        state.effects.extend(state.address.show_link(fragment));
    }
}

/// What an action is to the venue's game. A swipe presses a button several times and never holds it.
pub(super) fn inputs_for(state: &AppState, game: &Game, action: Action) -> Vec<Input> {
    match action.button() {
        Some(Button::Drop) if controls::is_drop_too_soon(game, state.settings().drop_guard) => Vec::new(),
        Some(button) if game.is_held(button) => vec![Input::Release(button), Input::Press(button)],
        Some(button) => vec![Input::Press(button)],
        None => Vec::new(),
    }
}

/// For the buttons that `game` has down and the player does not. For every `Settled`.
pub(super) fn releases(state: &AppState, game: &Game) -> Vec<Input> {
    let let_go = KEYS.iter().filter(|key| !state.controls.is_down(key.action));
    let_go.filter_map(|key| key.action.button()).filter(|&it| game.is_held(it)).map(Input::Release).collect()
}

/// The sound, jolt and vibration of what has happened in the venue's round.
pub(super) fn feel(state: &mut AppState, events: Events) {
    let Some(round) = state.activity.round() else { return };
    state.controls.count_drop(events);
    feedback::of_events(events, round.game(), &state.store.profile().settings, &mut state.effects);
    state.effects.retain(|effect| *effect != Effect::SaveSoon);
    feedback::cue(state, Cue::Events(events));
}
