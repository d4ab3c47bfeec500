//! What becomes of a link, a replay or a saved game once it has been played through.

use super::opening::{Opening, Purpose, Source};
use super::venue::{self, Happening};
use super::{Activity, AppState};
use crate::text;
use encoding::envelope::Fault;
use profile::Entry;
use replay::{Linked, Marks};
use round::{Against, Pause, Round, Seat};

pub fn open_linked(state: &mut AppState, linked: Result<Linked, Fault>, source: Source) {
    match linked {
        Ok(Linked::Run(run)) => open(state, Opening::new(run, Purpose::Watch(source))),
        Ok(Linked::Challenge(challenge)) => {
            venue::tell(state, Happening::Leaving);
            state.pause(Pause::Interrupted);
            state.close_dialog();
            state.openings.clear();
            state.coaching.start_afresh();
            state.activity = Activity::Challenged(challenge);
        }
        Err(fault) => refuse(state, source, fault),
    }
}

/// A short run is open by the time that this returns.
pub fn open(state: &mut AppState, opening: Opening) {
    if !matches!(opening.purpose, Purpose::TakeUp(_)) {
        state.pause(Pause::Interrupted);
    }
    state.openings.push(opening);
    go_on_opening(state);
}

pub fn go_on_opening(state: &mut AppState) {
    let is_free = !state.awaits_versus();
    let Some(opening) = state.openings.first_mut().filter(|_| is_free) else { return };
    let checked = opening.go_on();
    if checked == Ok(false) {
        return;
    }
    let opening = state.openings.remove(0);
    match (checked, opening.purpose) {
        (Ok(_), _) => use_opened(state, opening),
        (Err(fault), Purpose::Watch(source)) => refuse(state, source, fault),
        (Err(fault), Purpose::Race) => refuse(state, Source::Own, fault),
        (Err(fault), Purpose::TakeUp(_) | Purpose::Continue(_)) => {
            state.store.set_game_aside(opening.timeline.run().id, fault);
        }
    }
}

fn use_opened(state: &mut AppState, opening: Opening) {
    let matchmaker = state.versus.matchmaker.filter(|_| opening.is_of_match());
    let Opening { purpose, timeline, against, rival_fault, .. } = opening;
    rival_fault.into_iter().for_each(|fault| state.notices.explain(text::BAD_REPLAY, fault));
    match purpose {
        Purpose::Watch(source) => {
            if source != Source::Link {
                state.effects.extend(state.address.leave_link());
            }
            let (run, end) = (timeline.run(), Entry::of(timeline.run(), timeline.last(), 0));
            let is_own = source == Source::Own || state.store.is_own_run(run, &end);
            let origin = if is_own { Marks::empty() } else { Marks::RECEIVED };
            state.watch(Seat::of_replay(timeline, origin), against);
        }
        Purpose::Race => state.race(Seat::of_replay(timeline, Marks::empty())),
        Purpose::TakeUp(pause) | Purpose::Continue(pause) => {
            let own = timeline.into_recording();
            let mut round = match (against, matchmaker) {
                (Against::Rival(other), Some(matchmaker)) => matchmaker.resume(state, own, *other),
                (against, _) => Round::new(Seat::of_player(own), against),
            };
            // A save made at a lock may have keys down, which this lets go of.
            round.pause(pause);
            if purpose == Purpose::TakeUp(pause) { state.adopt(round) } else { state.begin(round) }
        }
    }
}

fn refuse(state: &mut AppState, source: Source, fault: Fault) {
    state.notices.explain(source.complaint(), fault);
    if source == Source::Link {
        state.effects.extend(state.address.refuse_link(fault));
    }
}
