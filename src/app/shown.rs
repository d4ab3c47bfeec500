//! Picks out of the state what the console is given. These are apart from the components so that the
//! native tests can see what a player would.

use engine::{Mode, Ms, RuleSet, Rules, Splits};
use profile::{Layout, TouchControls};
use replay::Timeline;
use round::Round;

use super::{AppState, Reload, ScreenKind, Status};
use crate::input::Device;
use crate::text::speech::{self, Listener};
use crate::widgets::{Aids, Picture};

/// The rules that the screen is laid out for.
pub fn rules(state: &AppState) -> &'static Rules {
    let context = state.context();
    state.shown().setup(context).map_or(context.settings().rule_set.latest(), |setup| setup.rules())
}

/// Whether a touch screen has a button for each way of turning.
pub fn turns_both_ways(rules: &Rules) -> bool {
    rules.has_half_turn() || rules.counts_frames()
}

/// Whether the field leaves the console. Only a game of the player's own, alone or in a race, can stay in it.
pub fn is_full_screen(state: &AppState) -> bool {
    let category = state.category();
    let is_chosen = match state.context().settings().layout {
        Layout::Auto => category.rule_set != RuleSet::Handheld,
        layout => layout == Layout::FullScreen,
    };
    is_chosen
        || category.is_versus()
        || matches!(state.shown().kind(), ScreenKind::Replay | ScreenKind::Activity)
}

pub fn is_of_versus(round: &Round) -> bool {
    round.run().setup.mode() == Mode::Versus
}

/// Whether a game runs or counts down, so that every tool but Pause keeps out of the way.
pub fn is_under_way(state: &AppState) -> bool {
    state.shown().takes_pad(state.context().now) || matches!(state.status(), Status::Over | Status::Watch)
}

/// After a few games the player knows the keys, and the legend shows only on a pause.
pub fn knows_keys(state: &AppState) -> bool {
    const GAMES: u32 = 5;
    state.context().profile().totals.sum().games > GAMES && state.shown().kind() == ScreenKind::Game
}

/// In a player's first game on a touch screen, each of the first few pieces teaches a gesture. This is its number.
pub fn gesture_to_teach(state: &AppState) -> Option<u32> {
    let context = state.context();
    let teaches = context.controls.device() == Device::Touch
        && context.touch_controls() != TouchControls::Buttons
        && state.status() == Status::Fall
        && state.shown().kind() == ScreenKind::Game
        && context.profile().records.entries().is_empty();
    teaches.then(|| state.pieces_locked())
}

pub fn when_reloadable(state: &AppState) -> Reload {
    let has_dialog = state.stack.iter().any(|screen| screen.dialog_title().is_some());
    if has_dialog || !state.context().store.is_all_stored() { Reload::Never } else { state.shown().reload() }
}

/// The id of the best result in the mode that is on the screen.
pub fn best_run(state: &AppState) -> Option<u32> {
    /// A longer one would hold up the start of a game as it is played through.
    const LONGEST_MS: Ms = 20 * 60_000;
    let category = Some(state.category()).filter(|it| it.mode.is_timed())?;
    let best = state.context().profile().records.best(category, state.table())?;
    (best.time <= LONGEST_MS).then_some(best.id)
}

/// It plays the whole run, so ask once.
pub fn splits_of(state: &AppState, id: u32) -> Option<Splits> {
    Some(Timeline::open(state.context().store.load_replay(id)?.ok()?).ok()?.last().splits())
}

pub fn field(state: &AppState) -> Picture {
    let context = state.context();
    state.shown().picture(context).unwrap_or_else(|| {
        let Some(round) = state.round() else { return Picture::of_empty_field(rules(state)) };
        let hint = context.coach.advice().flatten().map(|advice| advice.piece);
        Picture::of_field(round.game(), Aids { ghost: context.settings().ghost, hint })
    })
}

/// A lesson has no gravity, but is not the Zen that the setting means.
pub fn is_by_ear(state: &AppState) -> bool {
    let mode =
        if state.shown().kind() == ScreenKind::Activity { Mode::Marathon } else { state.category().mode };
    state.context().settings().is_by_ear(mode)
}

/// Whether the player has asked to hear the game.
pub fn is_listening(state: &AppState) -> bool {
    is_by_ear(state) || state.context().controls.heights_asked() > 0
}

pub fn speech(state: &AppState) -> String {
    let (Some(round), context, lang) = (state.round(), state.context(), state.lang()) else {
        return String::new();
    };
    if state.shown().kind() == ScreenKind::Result {
        return speech::result_speech(round, lang);
    }
    let hears_moves = state.live_round().is_some() && is_by_ear(state);
    let (heights_asked, advice) = (context.controls.heights_asked(), context.coach.advice().flatten());
    speech::speech(round, Listener { lang, hears_moves, heights_asked, advice })
}
