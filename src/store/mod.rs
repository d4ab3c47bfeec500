//! What is kept between visits, as strings. `docs/formats.md` describes each value.
//!
//! Settings, records, games and replays have keys of their own, so one bad value takes no other
//! with it. A value that cannot be read is kept aside and reported as a [`Problem`].

mod document;
mod rival;
mod shelf;
mod slot;

pub use document::Document;
pub use shelf::{PREFIX, Storage};
pub use slot::SavedGame;

use document::Writer;
use shelf::{REPLAY, Shelf};
use slot::Stamp;

use crate::coach::protocol::Speed;
use crate::envelope::Fault;
use crate::replay::{Recording, Run};
use crate::state::{Records, Settings};

pub const SETTINGS: &str = "settings";
pub const RECORDS: &str = "records";
pub const GAME: &str = "game";
pub const RIVAL: &str = "rival";
const DISPLACED: &str = "displaced";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The name of the value, and what is wrong with it.
    Unreadable(&'static str, Fault),
    Corrected(Vec<&'static str>),
}

pub struct Store {
    shelf: Shelf,
    tab: u32,
    /// The stamp of the game that this tab last read or wrote.
    seen: Stamp,
    owns_game: bool,
    /// The stored settings as this tab last read or left them.
    seen_settings: Option<String>,
    pub problems: Vec<Problem>,
}

fn replay_name(id: u32) -> String {
    format!("{REPLAY}{id}")
}

impl Store {
    /// `tab` tells this tab's saves from those of others.
    pub fn new(storage: Box<dyn Storage>, tab: u32) -> Self {
        Self {
            shelf: Shelf::new(storage),
            tab,
            seen: Stamp::default(),
            owns_game: false,
            seen_settings: None,
            problems: Vec::new(),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.shelf.has_failed
    }

    pub fn load_settings(&mut self) -> Settings {
        let (document, intact) = self.load_document(SETTINGS);
        if !intact {
            self.save_settings(&document.settings);
        }
        self.seen_settings = self.shelf.get(SETTINGS);
        document.settings
    }

    /// Whether another tab has stored settings since this one last read or wrote them.
    pub fn has_newer_settings(&self) -> bool {
        let stored = self.shelf.get(SETTINGS);
        stored.is_some() && stored != self.seen_settings
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        let mut writer = Writer::new();
        writer.settings(settings);
        self.shelf.set(SETTINGS, &writer.finish());
        self.seen_settings = self.shelf.get(SETTINGS);
    }

    /// Merges the stored records into `records`, and stores the result if it differs.
    pub fn merge_records(&mut self, records: &mut Records) {
        let (stored, intact) = self.load_document(RECORDS);
        records.merge(&stored.records);
        let kept: Vec<_> = records.replays().into_iter().map(replay_name).collect();
        for name in std::mem::replace(&mut self.shelf.replays, kept) {
            if !self.shelf.replays.contains(&name) {
                self.shelf.remove(&name);
            }
        }
        // Tabs may order equal dates differently; were that a change, they would answer each other for ever.
        let mut with_ours = stored.records.clone();
        with_ours.merge(records);
        if !intact || with_ours != stored.records {
            let mut writer = Writer::new();
            writer.records(records);
            self.shelf.set(RECORDS, &writer.finish());
        }
    }

    /// Whether another tab has saved a game since this one last read or wrote it.
    pub fn has_newer_game(&self) -> bool {
        // Not `>`: the counter starts again when the value is cleared or kept aside.
        self.stored_stamp().is_some_and(|stamp| stamp != self.seen)
    }

    /// Whether either slot holds an unfinished game.
    pub fn has_unfinished_game(&self) -> bool {
        self.has_displaced()
            || self.shelf.peek(GAME, slot::STAMP_LENGTH).is_some_and(|start| slot::has_run(&start))
    }

    /// Whether this tab was the last to start or resume the game.
    pub fn owns_game(&self) -> bool {
        self.owns_game
    }

    /// `None` if nothing readable is stored, and `Some(None)` if the last game is over.
    pub fn load_game(&mut self) -> Option<Option<SavedGame>> {
        let text = self.shelf.get(GAME)?;
        let (stamp, game) = self.or_keep_aside(GAME, &text, slot::decode(&text))?;
        (self.seen, self.owns_game) = (stamp, stamp.tab == self.tab);
        Some(game)
    }

    /// Saves a game, or that there is none, and makes this tab its owner.
    pub fn claim_game(&mut self, run: Option<&Run>, paused: bool) {
        self.owns_game = true;
        self.write_game(self.next_stamp(), run, paused);
        // The game that has just left the slot may have been what filled the storage.
        self.shelf.store_remembered();
    }

    /// Saves unless another tab has moved on. A tab that only read the game can change nothing but
    /// `paused`, and does not take the game from its owner by that.
    pub fn save_game(&mut self, run: &Run, paused: bool) {
        if self.has_newer_game() {
            return;
        }
        self.write_game(if self.owns_game { self.next_stamp() } else { self.seen }, Some(run), paused);
    }

    pub fn has_displaced(&self) -> bool {
        self.shelf.has(DISPLACED)
    }

    pub fn load_displaced(&mut self) -> Option<Recording> {
        let text = self.shelf.get(DISPLACED)?;
        self.or_keep_aside(DISPLACED, &text, Run::decode(&text).and_then(Recording::resume))
    }

    pub fn save_displaced(&mut self, run: Option<&Run>) {
        if let Some(old) = self.shelf.get(DISPLACED) {
            self.or_keep_aside(DISPLACED, &old, Run::decode(&old));
        }
        match run {
            Some(run) => self.shelf.set_or_remember(DISPLACED, run.encode()),
            None => self.shelf.remove(DISPLACED),
        }
    }

    /// The run that the game in progress races, and the coach's speed if it is the coach's.
    pub fn load_rival(&mut self) -> Option<(Run, Option<Speed>)> {
        let text = self.shelf.get(RIVAL)?;
        self.or_keep_aside(RIVAL, &text, rival::decode(&text))
    }

    pub fn save_rival(&mut self, run: &Run, coach: Option<Speed>) {
        self.shelf.set(RIVAL, &rival::encode(run, coach));
    }

    pub fn forget_rival(&mut self) {
        self.shelf.remove(RIVAL);
    }

    pub fn has_replay(&self, id: u32) -> bool {
        self.shelf.has(&replay_name(id))
    }

    pub fn load_replay(&self, id: u32) -> Option<Result<Run, Fault>> {
        self.shelf.get(&replay_name(id)).map(|text| Run::decode(&text))
    }

    /// Only a replay that the records name is kept.
    pub fn save_replay(&mut self, run: &Run) {
        let name = replay_name(run.id);
        if self.shelf.replays.contains(&name) {
            self.shelf.set_or_remember(&name, run.encode());
        }
    }

    /// Everything, as the text of one file.
    pub fn export(&self, settings: &Settings, records: &Records, game: Option<&Run>) -> String {
        let mut writer = Writer::new();
        writer.settings(settings);
        writer.records(records);
        // An import refuses a file with any damage, so none is passed on.
        let sound = |name: &str| self.shelf.get(name).filter(|text| Run::decode(text).is_ok());
        for text in [game.map(Run::encode), sound(DISPLACED)].iter().flatten() {
            writer.field("game", text);
        }
        for text in self.shelf.replays.iter().rev().filter_map(|name| sound(name)) {
            if writer.has_room_for(&text) {
                writer.field("replay", &text);
            }
        }
        writer.finish()
    }

    fn stored_stamp(&self) -> Option<Stamp> {
        let start = self.shelf.peek(GAME, slot::STAMP_LENGTH)?;
        // What cannot be read counts as newer, so that it is kept aside and not written over.
        let unseen = Stamp { counter: self.seen.counter.wrapping_add(1), tab: 0 };
        Some(slot::read_stamp(&start).map_or(unseen, |(stamp, _)| stamp))
    }

    fn next_stamp(&self) -> Stamp {
        let counter = self.stored_stamp().map_or(0, |stamp| stamp.counter).max(self.seen.counter);
        Stamp { counter: counter.wrapping_add(1), tab: self.tab }
    }

    fn write_game(&mut self, stamp: Stamp, run: Option<&Run>, paused: bool) {
        let written = self.shelf.set(GAME, &slot::encode(stamp, run, paused));
        if !written && run.is_none() {
            // An old save of a game that has ended must not come back.
            self.shelf.remove(GAME);
        }
        self.seen = if written { stamp } else { self.stored_stamp().unwrap_or_default() };
    }

    /// The document, and whether it needed no repair.
    fn load_document(&mut self, name: &'static str) -> (Document, bool) {
        let Some(text) = self.shelf.get(name) else { return (Document::default(), true) };
        let mut document = Document::parse(&text);
        let corrected = std::mem::take(&mut document.corrected);
        let intact = document.fault.is_none() && corrected.is_empty();
        if !intact {
            self.shelf.keep_aside(name, &text);
        }
        self.problems.extend(document.fault.map(|fault| Problem::Unreadable(name, fault)));
        if !corrected.is_empty() {
            self.problems.push(Problem::Corrected(corrected));
        }
        (document, intact)
    }

    fn or_keep_aside<T>(&mut self, name: &'static str, text: &str, read: Result<T, Fault>) -> Option<T> {
        if let Err(fault) = read {
            self.shelf.keep_aside(name, text);
            self.problems.push(Problem::Unreadable(name, fault));
        }
        read.ok()
    }
}
