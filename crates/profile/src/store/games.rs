//! The unfinished games, each under a key of its own. The game in progress is one of them, so
//! nothing has to be moved, and nothing can be lost, when another takes its place.

use encoding::envelope::ReadError;
use replay::{Marks, Run};

use super::area::{Owner, StorageArea};
use super::document::Document;
use super::game::{self, GameToSave, Rival, SUMMARY_LENGTH, SavedGame, VERSION};
use super::names::{GAME, RIVAL, numbered};
use super::problem::{Problem, Subject};
use crate::{ExtraFields, SavedGames};

/// Reads the start of each game.
pub fn list(area: &mut StorageArea) -> SavedGames {
    let mut games = SavedGames::default();
    for id in area.numbers(GAME) {
        match game::read_summary(&start_of(area, id)) {
            Ok(summary) if summary.entry.id == id => games.put(summary),
            Ok(_) => set_aside(area, id, ReadError::Damaged),
            Err(error) => set_aside(area, id, error),
        }
    }
    games
}

pub fn load(area: &mut StorageArea, id: u32) -> Option<SavedGame> {
    let document = Document::parse(&area.get(&numbered(GAME, id))?, VERSION);
    let mut game = game::read(&document).map_err(|error| set_aside(area, id, error)).ok()?;
    if let Some(name) = game::rival_key(&document).map(|key| numbered(RIVAL, key)) {
        match area.get(&name).map(|text| Run::decode(&text)) {
            Some(Ok(run)) => game.rival = Some(Rival { run, coach: None }),
            Some(Err(error)) => area.set_aside(&name, Subject::Rival, error),
            None => area.tell_once(Problem::RivalRemoved),
        }
    }
    Some(game)
}

/// The text of a game's run, which is not checked.
pub fn run_text(area: &StorageArea, id: u32) -> Option<String> {
    Document::parse(&area.get(&numbered(GAME, id))?, VERSION).get("run").map(String::from)
}

pub fn extra_fields(area: &StorageArea, id: u32) -> ExtraFields {
    let text = area.get(&numbered(GAME, id)).unwrap_or_default();
    game::extra_fields(&Document::parse(&text, VERSION))
}

/// Stores a game as the newest of `games`.
pub fn save(area: &mut StorageArea, games: &mut SavedGames, mut game: GameToSave, extra: &ExtraFields) {
    game.summary.entry.order = games.newest_order(game.run.id);
    save_in_order(area, games, game, extra);
}

/// A marked game has a new id, so that what it earned before stays in the records under the old one.
pub fn mark(area: &mut StorageArea, games: &mut SavedGames, id: u32, mark: Marks) {
    let (Some(game), extra) = (load(area, id), extra_fields(area, id)) else { return };
    let mut game = game.with_id(!id);
    game.run.marks |= mark;
    game.summary.entry.marks |= mark;
    game.summary.entry = game.summary.entry.identified();
    remove(area, games, id);
    save_in_order(area, games, game.to_save(), &extra);
}

fn save_in_order(area: &mut StorageArea, games: &mut SavedGames, game: GameToSave, extra: &ExtraFields) {
    games.put(game.summary);
    area.set(&numbered(GAME, game.run.id), game::text(game, extra), Owner::of(game.run.marks));
}

/// Stores the replay that a game races, unless it is there already.
pub fn save_rival(area: &mut StorageArea, game: GameToSave) {
    if let Some((run, None)) = game.rival {
        let name = numbered(RIVAL, game::key_of_rival(run));
        if !area.has(&name) {
            area.set(&name, run.encode(), Owner::Other);
        }
    }
}

pub fn remove(area: &mut StorageArea, games: &mut SavedGames, id: u32) {
    games.remove(id);
    area.remove(&numbered(GAME, id));
}

pub fn remove_unused_rivals(area: &mut StorageArea) {
    let used: Vec<_> = area.numbers(GAME).into_iter().map(|id| start_of(area, id)).collect();
    // A later release's game may name a rival in a way that is not known here.
    let may_use =
        |game: &Document, key| game.error == Some(ReadError::Newer) || game::rival_key(game) == Some(key);
    for key in area.numbers(RIVAL) {
        if !used.iter().any(|game| may_use(game, key)) {
            area.remove(&numbered(RIVAL, key));
        }
    }
}

pub fn set_aside(area: &mut StorageArea, id: u32, error: ReadError) {
    area.set_aside(&numbered(GAME, id), Subject::Game, error);
}

fn start_of(area: &StorageArea, id: u32) -> Document {
    Document::parse(&area.peek(&numbered(GAME, id), SUMMARY_LENGTH).unwrap_or_default(), VERSION)
}
