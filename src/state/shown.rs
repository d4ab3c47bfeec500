//! Picks out of the state what the field and the live region are given. These are apart from the
//! components so that the native tests can see what a player would.

use super::{Activity, AppState};
use crate::display::{self, Aids, Listener, Picture};
use crate::engine::Rules;

/// The rules that the screen is laid out for.
pub fn rules(state: &AppState) -> &'static Rules {
    state.activity().setup().map_or(state.settings().rule_set.latest(), |setup| setup.rules())
}

pub fn field(state: &AppState) -> Picture {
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

/// What the coach has to say of the game in progress.
pub fn coach_says(state: &AppState) -> Option<String> {
    let coaching = Some(state.coaching()).filter(|_| matches!(state.activity(), Activity::Playing(_)))?;
    display::coach_says(coaching.advice(), coaching.piece_finesse(), state.lang())
}

/// Whether the player has asked to hear the game.
pub fn is_listening(state: &AppState) -> bool {
    state.settings().is_by_ear(state.category().mode) || state.controls().heights_asked() > 0
}

pub fn speech(state: &AppState) -> String {
    let (round, hears_moves) = match state.activity() {
        Activity::Home | Activity::Challenged(_) => return String::new(),
        Activity::Result(it) => return display::result_speech(&it.round.outcome(), state.lang()),
        Activity::Playing(round) => (round, state.settings().is_by_ear(round.run().setup.mode())),
        Activity::Watching(viewer, _) => (viewer.round(), false),
    };
    let (heights_asked, advice) = (state.controls().heights_asked(), state.coaching().advice().flatten());
    display::speech(round, Listener { lang: state.lang(), hears_moves, heights_asked, advice })
}
