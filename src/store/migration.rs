//! Takes in what version 1 has stored, at the first visit and whenever a tab that still runs it writes
//! again. Its keys are left as they are, for that tab. Each is compared with what it held last time, so
//! that only what changed there changes here.

use strum::VariantArray;

use super::area::{Owner, StorageArea};
use super::current::{Current, OLD_TAB};
use super::document::Document;
use super::game::SavedGame;
use super::names::{self, numbered};
use super::problem::{Problem, Subject};
use super::{games, kept, records, replays, settings, version1};
use crate::envelope::Fault;
use crate::profile::{ExtraFields, Profile, Setting};
use crate::replay::Run;

/// A run's header, which changes with each save, lies within this many characters.
const GAME_START: u32 = 160;
const WHOLE: u32 = u32::MAX >> 1;

type TakeIn = fn(&mut StorageArea, &mut Profile, &Change) -> Result<(), Fault>;

struct Change {
    text: String,
    /// Empty the first time.
    text_before: String,
    when: u64,
}

/// `when` is the date that its games are given.
pub fn take_in_version_1(area: &mut StorageArea, profile: &mut Profile, when: u64) {
    let values: [(&str, Subject, u32, TakeIn); 4] = [
        (names::OLD_SETTINGS, Subject::Settings, WHOLE, take_in_settings),
        (names::OLD_RECORDS, Subject::Records, WHOLE, take_in_records),
        (names::OLD_DISPLACED, Subject::Game, GAME_START, take_in_displaced),
        (names::OLD_GAME, Subject::Game, GAME_START, take_in_game),
    ];
    for (name, subject, compared, take_in) in values {
        let taken = [names::TAKEN, name].concat();
        let text_before = area.get(&taken);
        let Some(start) = area.peek(name, compared).filter(|start| Some(start) != text_before.as_ref())
        else {
            continue;
        };
        let change = Change {
            text: area.get(name).unwrap_or_default(),
            text_before: text_before.unwrap_or_default(),
            when,
        };
        if let Err(fault) = take_in(area, profile, &change) {
            area.tell_once(Problem::Unreadable(subject, fault));
            if fault == Fault::Newer {
                continue;
            }
            area.copy_aside(name, &change.text);
        }
        // What could not be stored is taken in again at the next visit.
        if area.is_all_stored() {
            area.set(&taken, start, Owner::Player);
        } else {
            area.remember(&taken, start);
        }
    }
}

fn take_in_settings(area: &mut StorageArea, profile: &mut Profile, change: &Change) -> Result<(), Fault> {
    let [loaded, before] =
        [&change.text, &change.text_before].map(|text| settings::read(&Document::parse(text, 1)));
    if loaded.fault == Some(Fault::Newer) {
        return Err(Fault::Newer);
    }
    let (theirs, before, own) = (loaded.value, before.value, &mut profile.settings);
    for &setting in Setting::VARIANTS {
        if theirs.text(setting) != before.text(setting) {
            own.copy(setting, &theirs);
        }
    }
    if !theirs.bindings.acts_like(&before.bindings) {
        own.bindings.replace(theirs.bindings);
    }
    kept::save_settings(area, own);
    if !loaded.corrected.is_empty() {
        area.tell(Problem::Corrected(loaded.corrected));
    }
    loaded.fault.map_or(Ok(()), Err)
}

fn take_in_records(area: &mut StorageArea, profile: &mut Profile, change: &Change) -> Result<(), Fault> {
    let [loaded, before] =
        [&change.text, &change.text_before].map(|text| records::read(&Document::parse(text, 1)));
    let mut further = Vec::new();
    kept::change_records(area, &mut profile.records, &mut |own| {
        let known = own.clone();
        own.take_in(&loaded.value, &before.value);
        further = own.entries().iter().filter(|it| known.entry(it.id) != Some(it)).map(|it| it.id).collect();
    });
    // The replay of such a result is version 1's, not one of an earlier moment.
    for id in further.into_iter().filter(|&id| area.has(&numbered(names::OLD_REPLAY, id))).collect::<Vec<_>>()
    {
        area.remove(&numbered(names::REPLAY, id));
    }
    loaded.fault.map_or(Ok(()), Err)
}

fn take_in_displaced(area: &mut StorageArea, profile: &mut Profile, change: &Change) -> Result<(), Fault> {
    let game = SavedGame::of_run(Run::decode(&change.text)?, None, change.when);
    games::take_in(area, &mut profile.games, game, &ExtraFields::default());
    Ok(())
}

/// Its game becomes the one in progress, as when any other tab starts or resumes one.
fn take_in_game(area: &mut StorageArea, profile: &mut Profile, change: &Change) -> Result<(), Fault> {
    let slot = version1::read_slot(&change.text)?;
    remove_games_that_ended_there(area, profile);
    let Some((run, is_paused)) = slot else { return Ok(()) };
    let rival = match area.get(names::OLD_RIVAL).map(|text| (version1::read_rival(&text), text)) {
        Some((Ok(rival), _)) => Some(rival),
        Some((Err(fault), text)) => {
            area.tell_once(Problem::Unreadable(Subject::Rival, fault));
            area.copy_aside(names::OLD_RIVAL, &text);
            None
        }
        None => None,
    };
    let rival = rival.filter(|rival| rival.run.setup.with_handling(run.setup.handling()) == run.setup);
    let game = SavedGame::of_run(run, rival, change.when);
    if let Some(id) = games::take_in(area, &mut profile.games, game, &ExtraFields::default()) {
        Current::next(area, OLD_TAB, Some(id), is_paused).save(area);
    }
    Ok(())
}

/// A copy is out of date once version 1 has a replay that goes further.
fn remove_games_that_ended_there(area: &mut StorageArea, profile: &mut Profile) {
    for id in profile.games.all().iter().map(|game| game.entry.id).collect::<Vec<_>>() {
        if area.has(&numbered(names::OLD_REPLAY, id))
            && let (Some(Ok(replay)), Some(copy)) = (replays::load(area, id), games::load(area, id))
            && replay.continues(&copy.run)
            && replay.end() != copy.run.end()
        {
            games::remove(area, &mut profile.games, id);
        }
    }
}
