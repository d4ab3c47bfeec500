//! Most commands in a game only move the piece. This finds those, so that the panels are not
//! worked out again for them.

use super::overlay::is_calling_out;
use crate::state::{AppState, Command, Setting, Status};

/// All that a routine command can change on the panels during an ordinary game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steady {
    run: u32,
    score: u64,
    counts: [u32; 5],
    flags: [bool; 4],
}

/// Whether [`steady`] accounts for everything that this command can do.
pub fn is_routine(command: &Command) -> bool {
    use Command::{ButtonDown, KeyDown, Pad, Release, Save, SwipeEnd, SwipeMove, SwipeStart, Tick};
    matches!(
        command,
        Tick | Save
            | KeyDown { .. }
            | ButtonDown { .. }
            | Release(_)
            | Pad(_)
            | SwipeStart { .. }
            | SwipeMove(_)
            | SwipeEnd(_)
    )
}

/// If this is `Some` and the same before and after a routine command, only the field and the
/// buttons that are down can look different.
pub fn steady(state: &AppState) -> Option<Steady> {
    let (game, run) = (state.game()?, state.run()?);
    let (mode, tally) = (run.setup.mode, game.tally());
    let follows_the_piece = state.coaching.hinting
        || state.rival.is_some()
        || state.heights_asked() > 0
        || state.settings().by_ear(mode);
    let is_ready_go = game.now() < mode.lead_in();
    // The stopwatch shows tenths, and Ultra's runs down, so it turns over a millisecond later.
    let [up, down] = [0, 99].map(|late| if mode.is_timed() { (game.now() + late) / 100 } else { 0 });
    (state.status() == Status::Fall && !follows_the_piece && !is_ready_go).then(|| Steady {
        run: run.id,
        score: tally.score,
        counts: [tally.pieces, state.drops, state.notices.shown.len() as u32, up, down],
        flags: [
            game.piece().is_some(),
            game.may_hold(),
            is_calling_out(game),
            state.settings().is_on(Setting::Sound),
        ],
    })
}
