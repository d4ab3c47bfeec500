//! Storage as the store needs it. It never writes over a later release's value, makes room when it
//! can, and holds in memory what would not fit.

use encoding::envelope::{self, Checksum, ReadError};
use replay::Run;

use super::names::{self, PREFIX, numbered};
use super::problem::{Problem, Subject};

/// Enough of a value to hold its version tag.
const TAG_LENGTH: u32 = 16;
/// A received run of version 1 is stored as it came, and may replace one of this version.
const FIRST_VERSION_HERE: u32 = 2;

/// `localStorage`, or a stand-in for it. When it is denied, it is empty and refuses every `set`.
pub trait Storage: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    /// At most the first `length` characters of a value, which may be far longer.
    fn peek(&self, key: &str, length: u32) -> Option<String>;
    /// Returns false if the value was not stored.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Whose a value is. Other people's runs never push out the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Player,
    Other,
}

/// A name, and its new value or none.
pub type Change = (String, Option<String>);

/// Its names are keys without the [`PREFIX`].
pub struct StorageArea {
    pub storage: Box<dyn Storage>,
    /// What could not be stored lasts as long as the tab.
    in_memory: Vec<(String, String)>,
    /// The ids of the replays, in the order in which they give way.
    pub replays: Vec<(u32, Owner)>,
    /// How many of them come before the first of a record.
    pub ordinary_replays: usize,
    problems: Vec<Problem>,
    /// The problems that last, and so are told once.
    told: Vec<Problem>,
}

fn key(name: &str) -> String {
    [PREFIX, name].concat()
}

fn version_of(value: &str) -> Option<u32> {
    let tag = value.split([';', '.']).next()?;
    Some(envelope::read_tag(tag, ';', u32::MAX).ok()?.0)
}

impl StorageArea {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let (in_memory, replays, ordinary_replays, problems, told) = Default::default();
        Self { storage, in_memory, replays, ordinary_replays, problems, told }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.remembered(name).map(String::from).or_else(|| self.storage.get(&key(name)))
    }

    pub fn peek(&self, name: &str, length: u32) -> Option<String> {
        let start = self.remembered(name).map(|value| value.chars().take(length as usize).collect());
        start.or_else(|| self.storage.peek(&key(name), length))
    }

    pub fn has(&self, name: &str) -> bool {
        self.peek(name, 1).is_some()
    }

    /// What follows `stem` in the names that start with it.
    pub fn endings(&self, stem: &str) -> Vec<String> {
        let (stem, mut endings) = (key(stem), Vec::new());
        for key in self.storage.keys().into_iter().chain(self.in_memory.iter().map(|(name, _)| key(name))) {
            endings.extend(key.strip_prefix(&stem).map(String::from).filter(|it| !endings.contains(it)));
        }
        endings
    }

    /// Those that are numbers.
    pub fn numbers(&self, stem: &str) -> Vec<u32> {
        self.endings(stem).iter().filter_map(|ending| ending.parse().ok()).collect()
    }

    /// Whether everything that was set is really stored.
    pub fn is_all_stored(&self) -> bool {
        self.in_memory.is_empty()
    }

    pub fn set(&mut self, name: &str, value: String, owner: Owner) {
        self.forget(name);
        if !self.is_newer_than(name, &value) {
            if self.storage.set(&key(name), &value) || self.set_in_place_of_others(name, &value, owner) {
                return;
            }
            self.tell_once(if owner == Owner::Other {
                Problem::NoRoomForReceived
            } else {
                Problem::CannotSave
            });
        }
        self.in_memory.push((name.into(), value));
    }

    /// Drops this tab's own copy of a value, so that the stored one shows.
    pub fn forget(&mut self, name: &str) -> Option<String> {
        Some(self.in_memory.remove(self.in_memory.iter().position(|(other, _)| other == name)?).1)
    }

    /// Stores whatever now fits of what is only in memory.
    pub fn store_remembered(&mut self) {
        for (name, value) in std::mem::take(&mut self.in_memory) {
            if self.is_newer_than(&name, &value) || !self.storage.set(&key(&name), &value) {
                self.in_memory.push((name, value));
            }
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.forget(name);
        self.storage.remove(&key(name));
    }

    /// Needs no room for a second copy. Where storage takes nothing, the old name stays.
    pub fn rename(&mut self, old: &str, new: &str) {
        let Some(value) = self.get(old) else { return };
        if self.storage.set(&key(old), &value) {
            self.storage.remove(&key(old));
            if self.storage.set(&key(new), &value) {
                return;
            }
            self.storage.set(&key(old), &value);
        }
        self.in_memory.push((new.into(), value));
    }

    /// How many more characters storage would hold after `change`.
    pub fn growth(&self, (name, value): &Change) -> i64 {
        let size = |value: Option<&String>| value.map_or(0, |value| (key(name).len() + value.len()) as i64);
        size(value.as_ref()) - size(self.storage.get(&key(name)).as_ref())
    }

    /// How many more characters fit, if that is less than `wanted`. Only a write can tell.
    pub fn room(&mut self, wanted: usize) -> usize {
        let (probe, mut fits, mut too_many) = (key(names::PROBE), 0, wanted + 1);
        let mut tried = wanted;
        while fits < tried {
            match self.storage.set(&probe, &" ".repeat(tried)) {
                true => fits = tried,
                false => too_many = tried,
            }
            self.storage.remove(&probe);
            tried = fits.midpoint(too_many);
        }
        fits
    }

    /// Makes every change or none, and pushes nothing out for them.
    pub fn change_all(&mut self, changes: &[Change]) -> bool {
        let mut undo: Vec<Change> = Vec::new();
        // Whatever frees room goes first.
        let (shrinking, growing): (Vec<_>, Vec<_>) = changes.iter().partition(|it| self.growth(it) <= 0);
        for change in shrinking.into_iter().chain(growing) {
            undo.push((change.0.clone(), self.storage.get(&key(&change.0))));
            if !self.change(change) {
                undo.iter().rev().for_each(|change| _ = self.change(change));
                return false;
            }
        }
        changes.iter().for_each(|(name, _)| drop(self.forget(name)));
        true
    }

    fn change(&mut self, (name, value): &Change) -> bool {
        match value {
            Some(value) => return self.storage.set(&key(name), value),
            None => self.storage.remove(&key(name)),
        }
        true
    }

    /// Reports a value that cannot be read. A later release's stays as it is. Any other moves to a
    /// key of its own, where nothing writes over it.
    pub fn set_aside(&mut self, name: &str, subject: Subject, error: ReadError) {
        self.tell_once(Problem::Unreadable(subject, error));
        if error != ReadError::Newer {
            self.move_aside(name);
        }
    }

    pub fn move_aside(&mut self, name: &str) {
        let Some(value) = self.get(name) else { return };
        // First, because there may be no room for two copies.
        self.remove(name);
        if !self.copy_aside(name, &value) {
            self.storage.set(&key(name), &value);
        }
    }

    pub fn copy_aside(&mut self, name: &str, value: &str) -> bool {
        let aside = [names::ASIDE, name, ".", &Checksum::default().extended(value).to_hex()].concat();
        self.storage.set(&key(&aside), value) || self.set_in_place_of_others(&aside, value, Owner::Player)
    }

    pub fn tell(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    pub fn tell_once(&mut self, problem: Problem) {
        if !self.told.contains(&problem) {
            self.told.push(problem.clone());
            self.tell(problem);
        }
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }

    fn remembered(&self, name: &str) -> Option<&str> {
        self.in_memory.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    pub fn is_newer_than(&self, name: &str, value: &str) -> bool {
        let stored = self.storage.peek(&key(name), TAG_LENGTH).and_then(|start| version_of(&start));
        stored.zip(version_of(value)).is_some_and(|(stored, own)| stored > own.max(FIRST_VERSION_HERE))
    }

    /// What may give way to `name`, the first to go first.
    fn expendable(&self, name: &str, owner: Owner) -> Vec<(String, Owner)> {
        let is_unlisted = |id: &u32| self.replays.iter().all(|it| it.0 != *id);
        let all = |stem| self.numbers(stem).into_iter().map(move |key| numbered(stem, key));
        let strays =
            self.numbers(names::REPLAY).into_iter().filter(is_unlisted).map(|id| numbered(names::REPLAY, id));
        let mut names: Vec<_> = all(names::REVIEW).chain(strays).map(|name| (name, Owner::Other)).collect();
        let mut kept: Vec<_> =
            self.replays.iter().map(|&(id, whose)| (numbered(names::REPLAY, id), whose)).collect();
        // A rival is part of a game of the player's.
        for rival in all(names::RIVAL).filter(|_| owner == Owner::Player) {
            kept.insert(self.ordinary_replays, (rival, Owner::Other));
        }
        // One replay pushes out only those that matter less.
        for (other, whose) in kept.into_iter().take_while(|(other, _)| other != name) {
            if whose == Owner::Other || owner == Owner::Player {
                names.push((other, whose));
            }
        }
        names
    }

    fn set_in_place_of_others(&mut self, name: &str, value: &str, owner: Owner) -> bool {
        let (mut removed, mut own_replays) = (Vec::new(), 0);
        for (other, whose) in self.expendable(name, owner) {
            let other = key(&other);
            let Some(old) = self.storage.get(&other).filter(|old| Run::decode(old) != Err(ReadError::Newer))
            else {
                continue;
            };
            // Storage that refuses even what it holds is not full but broken: making room cannot help.
            if !self.storage.set(&other, &old) {
                break;
            }
            self.storage.remove(&other);
            own_replays += u32::from(whose == Owner::Player);
            if self.storage.set(&key(name), value) {
                self.problems.extend((own_replays > 0).then_some(Problem::ReplaysRemoved(own_replays)));
                return true;
            }
            removed.push((other, old));
        }
        for (key, old) in removed {
            self.storage.set(&key, &old);
        }
        false
    }
}
