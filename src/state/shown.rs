//! Picks out of the state what the field and the live region are given. These are apart from the
//! components so that the native tests can see what a player would.

use super::{Activity, AppState, Status};
use crate::display::{self, Aids, Listener, Picture};
use crate::input::Device;
use engine::{Mode, Ms, RuleSet, Rules, Splits};
use profile::{Layout, Summary};
use replay::Timeline;

/// The rules that the screen is laid out for.
pub fn rules(state: &AppState) -> &'static Rules {
    state.activity().setup().map_or(state.settings().rule_set.latest(), |setup| setup.rules())
}

/// Whether the field leaves the console, if the window has room.
pub fn is_wide(state: &AppState) -> bool {
    match state.settings().layout {
        Layout::Auto => {
            let category = state.category();
            state.controls().has_keys() && (category.rule_set != RuleSet::Handheld || category.is_versus())
        }
        layout => layout == Layout::Wide,
    }
}

/// For the first few pieces that a player ever has on a touch screen.
pub fn teaches_gestures(state: &AppState) -> bool {
    const PIECES: u32 = 3;
    let profile = state.profile();
    state.controls().device() == Device::Touch
        && state.status() == Status::Fall
        && state.activity().venue().is_none()
        && state.activity().pieces_locked() < PIECES
        && profile.records.entries().is_empty()
}

/// What Continue offers here. The lobby offers only a match.
pub fn game_to_continue(state: &AppState) -> Option<&Summary> {
    let is_in_lobby = matches!(state.activity(), Activity::Lobby(_));
    state.profile().games.to_continue().filter(|game| !is_in_lobby || game.entry.category.is_versus())
}

/// The id of the game whose result is on the screen, if the player left it and it waits on the list.
pub fn game_just_left(state: &AppState) -> Option<u32> {
    let round = &state.activity().finished()?.round;
    Some(state.profile().games.get(round.run().id).filter(|_| !round.is_over())?.entry.id)
}

/// When a reload for a new release would take nothing from the player: `now`, in a game that they have
/// `paused`, only while the page is `hidden`, or `never`. `web/offline.js` reads it.
pub fn when_reloadable(state: &AppState) -> &'static str {
    match state.activity() {
        _ if !state.store().is_all_stored() || state.dialog().is_some() || state.is_opening() => "never",
        Activity::Home => "now",
        Activity::Playing(round) if round.is_paused_by_player() => "paused",
        Activity::Playing(round) if !round.is_running() => "hidden",
        Activity::Lobby(_) | Activity::Challenged(_) | Activity::Result(_) => "hidden",
        Activity::Visiting(stay) if stay.venue.look().survives_reload && stay.dialog_behind.is_none() => {
            "hidden"
        }
        _ => "never",
    }
}

/// The id of the best result in the mode that is on the screen.
pub fn best_run(state: &AppState) -> Option<u32> {
    /// A longer one would hold up the start of a game as it is played through.
    const LONGEST_MS: Ms = 20 * 60_000;
    let category = Some(state.category()).filter(|it| it.mode.is_timed())?;
    state
        .profile()
        .records
        .best(category, state.table())
        .filter(|best| best.time <= LONGEST_MS)
        .map(|best| best.id)
}

/// It plays the whole run, so ask once.
pub fn splits_of(state: &AppState, id: u32) -> Option<Splits> {
    Some(Timeline::open(state.store().load_replay(id)?.ok()?).ok()?.last().splits())
}

pub fn field(state: &AppState) -> Picture {
    if let Some(picture) = state.activity().venue().and_then(|venue| venue.picture(state)) {
        return picture;
    }
    let Some(round) = state.activity().round() else { return Picture::of_empty_field(rules(state)) };
    match state.activity().finished() {
        Some(finished) => {
            Picture::of_field(round.game(), Aids::default()).behind(finished.curtain, state.now())
        }
        None => {
            let hint = state.coaching().advice().flatten().map(|advice| advice.piece);
            Picture::of_field(round.game(), Aids { ghost: state.settings().ghost, hint })
        }
    }
}

/// A venue's games have no gravity, but are not the Zen that the setting means.
pub fn is_by_ear(state: &AppState) -> bool {
    let mode = if state.activity().venue().is_some() { Mode::Marathon } else { state.category().mode };
    state.settings().is_by_ear(mode)
}

/// Whether the player has asked to hear the game.
pub fn is_listening(state: &AppState) -> bool {
    is_by_ear(state) || state.controls().heights_asked() > 0
}

pub fn speech(state: &AppState) -> String {
    let (round, hears_moves) = match state.activity() {
        Activity::Home | Activity::Lobby(_) | Activity::Challenged(_) => return String::new(),
        Activity::Result(it) => return display::result_speech(&it.round, state.lang()),
        Activity::Playing(round) => (round, is_by_ear(state)),
        Activity::Watching(viewer, _) => (viewer.round(), false),
        Activity::Visiting(stay) => match stay.venue.round() {
            Some(round) => (round, is_by_ear(state)),
            None => return String::new(),
        },
    };
    let (heights_asked, advice) = (state.controls().heights_asked(), state.coaching().advice().flatten());
    display::speech(round, Listener { lang: state.lang(), hears_moves, heights_asked, advice })
}
