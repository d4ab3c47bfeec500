//! An import: what the player chooses from a file, what that will do, and the doing of it.

use super::{AppState, Dialog};
use crate::text;
use engine::Mode;
use profile::store::{Export, ImportPlan, ImportReport, Selection};
use profile::{Settings, Summary};
use round::Pause;

#[derive(Debug)]
pub struct Importing {
    pub export: Export,
    pub selection: Selection,
    /// Of that selection.
    pub report: ImportReport,
}

pub fn open(state: &mut AppState, export: Export) {
    // Only the settings replace anything, so they are left out for a player who has made their own.
    let settings = state.settings().is_like(&Settings::default());
    let selection = Selection { settings, ..Selection::ALL };
    state.open_dialog(Dialog::Import(Box::new(Importing {
        export,
        selection,
        report: ImportReport::default(),
    })));
    choose(state, selection);
}

/// Returns the plan, and whether it is what the player has been shown.
pub fn choose(state: &mut AppState, selection: Selection) -> Option<(ImportPlan, bool)> {
    let Some(Dialog::Import(importing)) = &mut state.dialog else { return None };
    let plan = state.store.plan_import(&importing.export, selection, state.host.unix_ms());
    let is_as_shown = (importing.selection, &importing.report) == (selection, &plan.report);
    (importing.selection, importing.report) = (selection, plan.report.clone());
    Some((plan, is_as_shown))
}

pub fn carry_out(state: &mut AppState) {
    let Some(Dialog::Import(importing)) = &state.dialog else { return };
    let (selection, corrected) = (importing.selection, importing.export.corrected.join(", "));
    let Some((plan, is_as_shown)) = choose(state, selection) else { return };
    if plan.report.obstacle.is_some() && is_as_shown {
        return;
    }
    let in_play =
        |state: &AppState| Some(state.profile().games.get(state.activity.playing()?.run().id)?.item());
    let (before, settings) = (in_play(state), state.settings().clone());
    if !is_as_shown || !state.store.import(&plan) {
        return state.notices.tell(text::IMPORT_HAS_CHANGED);
    }
    state.notices.withdraw(text::IMPORT_HAS_CHANGED);
    if !selection.settings {
        state.address.carry_over(&settings, state.store.settings_mut());
    } else if !corrected.is_empty() {
        state.notices.quote(text::CORRECTED, corrected);
    }
    state.close_dialog();
    // The other device has played on from it, or finished it.
    if in_play(state) != before {
        state.activity.take_own_round();
        state.coaching.start_afresh();
    }
    // A player who is at nothing else goes on where the file left off, but never with an earlier day's Daily.
    let is_stale = |it: &Summary| it.entry.category.mode == Mode::Daily && it.seed != state.host.today();
    let newest = plan.newest_game.and_then(|id| state.profile().games.get(id)).filter(|game| !is_stale(game));
    let is_free = state.activity.playing().is_none() && state.activity.venue().is_none();
    if let Some(id) = newest.map(|game| game.entry.id).filter(|_| is_free) {
        state.continue_game(id, Pause::ByPlayer);
    }
    state.notices.tell(text::IMPORTED);
}
