//! Converts what earlier releases stored, once. Their keys go only when all that they held is stored anew.

use encoding::envelope::ReadError;
use replay::Run;

use super::current::Current;
use super::document::Document;
use super::game::SavedGame;
use super::names::{self, numbered};
use super::problem::{Problem, Subject};
use super::{Store, games, records, replays, settings, version1};
use crate::{DeviceTotals, ExtraFields, Totals};

/// Version 1 stored these under their bare names.
const VALUES: [(&str, Subject, Convert); 4] = [
    ("settings", Subject::Settings, convert_settings),
    ("records", Subject::Records, convert_records),
    ("displaced", Subject::Game, convert_displaced),
    ("game", Subject::Game, convert_game),
];
const RIVAL: &str = "rival";
const REPLAY: &str = "replay.";
/// Version 2 left those keys in place, and kept here the start of each as it had converted it.
const CONVERTED: &str = "v2.taken.";

/// Takes a value's text, and the date that a game is given.
type Convert = fn(&mut Store, &str, u64) -> Result<(), ReadError>;

impl Store {
    pub(super) fn load_and_upgrade(&mut self, when: u64) {
        let is_first_visit = !self.area.has(names::TOTALS);
        for id in self.area.numbers(REPLAY) {
            match replays::has(&self.area, id) {
                true => self.area.remove(&numbered(REPLAY, id)),
                false => self.area.rename(&numbered(REPLAY, id), &numbered(names::REPLAY, id)),
            }
        }
        self.refresh();
        self.convert_version_1(when);
        if is_first_visit {
            self.upgrade_games();
        }
    }

    fn convert_version_1(&mut self, when: u64) {
        for (name, subject, convert) in VALUES {
            let Some(text) = self.area.get(name) else { continue };
            let converted = [CONVERTED, name].concat();
            if self.area.get(&converted).is_none_or(|start| start.is_empty() || !text.starts_with(&start))
                && let Err(error) = convert(self, &text, when)
            {
                self.area.set_aside(name, subject, error);
            } else if self.area.is_all_stored() {
                self.area.remove(name);
                self.area.remove(&converted);
            }
        }
        if !self.area.has("game") {
            self.area.remove(RIVAL);
        }
    }

    /// Earlier releases counted a game only when it was left, and did not note what they had exported.
    fn upgrade_games(&mut self) {
        let (games, records) = (&self.profile.games, &self.profile.records);
        let items: Vec<_> = games.all().iter().map(|game| game.item()).collect();
        if let Some(game) = Current::load(&self.area).and_then(|current| games.get(current.game?)) {
            let counted = records.entry(game.entry.id).map(Totals::of).unwrap_or_default();
            let uncounted = Totals::of(&game.entry).since(counted);
            self.change_totals(&|totals, _| totals.add(DeviceTotals::SHARED, uncounted));
        }
        if self.area.has(names::TOTALS) {
            self.change_records(&mut |records| records.in_files.clone_from(&items));
        }
    }

    /// Adds it beside any game that it is not a later moment of. Returns its id, unless it has gone further here.
    fn add_old_game(&mut self, mut game: SavedGame) -> Option<u32> {
        loop {
            let (id, run) = (game.run.id, &game.run);
            match games::load(&mut self.area, id).map(|it| it.run).or_else(|| self.load_replay(id)?.ok()) {
                Some(known) if run.continues(&known) => break,
                Some(known) if known.continues(run) => return None,
                Some(_) => game = game.with_id(id.wrapping_add(1)),
                None => break,
            }
        }
        games::save(&mut self.area, &mut self.profile.games, game.to_save(), &ExtraFields::default());
        games::save_rival(&mut self.area, game.to_save());
        Some(game.run.id)
    }
}

fn convert_settings(store: &mut Store, text: &str, _: u64) -> Result<(), ReadError> {
    let loaded = settings::read(&Document::parse(text, 1));
    if loaded.error != Some(ReadError::Newer) && !store.area.has(names::SETTINGS) {
        store.profile.settings.replace(loaded.value);
        store.save_settings();
    }
    if !loaded.corrected.is_empty() {
        store.area.tell(Problem::Corrected(loaded.corrected));
    }
    loaded.error.map_or(Ok(()), Err)
}

fn convert_records(store: &mut Store, text: &str, _: u64) -> Result<(), ReadError> {
    let (loaded, old_totals) = records::read(&Document::parse(text, 1));
    store.change_totals(&|totals, _| totals.raise(DeviceTotals::SHARED, old_totals));
    store.change_records(&mut |records| records.merge(&loaded.value));
    loaded.error.map_or(Ok(()), Err)
}

fn convert_displaced(store: &mut Store, text: &str, when: u64) -> Result<(), ReadError> {
    store.add_old_game(SavedGame::of_run(Run::decode(text)?, None, when));
    Ok(())
}

fn convert_game(store: &mut Store, text: &str, when: u64) -> Result<(), ReadError> {
    let Some((run, is_paused)) = version1::read_slot(text)? else { return Ok(()) };
    let rival = store.area.get(RIVAL).map(|text| version1::read_rival(&text));
    let rival =
        rival.and_then(|it| it.map_err(|error| store.area.set_aside(RIVAL, Subject::Rival, error)).ok());
    let rival = rival.filter(|rival| rival.run.setup.with_handling(run.setup.handling()) == run.setup);
    if let Some(id) = store.add_old_game(SavedGame::of_run(run, rival, when)) {
        Current::next(&store.area, 0, Some(id), is_paused).save(&mut store.area);
    }
    Ok(())
}
