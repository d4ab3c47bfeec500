//! Storage as the store needs it. It never writes over a later release's value, makes room when it
//! can, and holds in memory what would not fit.

use super::names::{self, PREFIX, numbered};
use super::problem::{Problem, Subject};
use crate::envelope::{self, Checksum, Fault};
use crate::replay::Run;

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

/// Its names are keys without the [`PREFIX`].
pub struct StorageArea {
    storage: Box<dyn Storage>,
    /// What could not be stored lasts as long as the tab.
    in_memory: Vec<(String, String)>,
    /// The ids of the replays, in the order in which they give way.
    pub replays: Vec<(u32, Owner)>,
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
        Self { storage, in_memory: Vec::new(), replays: Vec::new(), problems: Vec::new(), told: Vec::new() }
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

    /// The numbers that follow `stem` in the names.
    pub fn numbers(&self, stem: &str) -> Vec<u32> {
        let (stem, mut numbers) = (key(stem), Vec::new());
        for key in self.storage.keys().into_iter().chain(self.in_memory.iter().map(|(name, _)| key(name))) {
            let number = key.strip_prefix(&stem).and_then(|number| number.parse().ok());
            numbers.extend(number.filter(|number| !numbers.contains(number)));
        }
        numbers
    }

    /// Whether everything that was set is really stored.
    pub fn is_all_stored(&self) -> bool {
        self.in_memory.iter().all(|(name, _)| name.starts_with(names::TAKEN))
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
        self.remember(name, value);
    }

    /// Holds a value for this tab alone.
    pub fn remember(&mut self, name: &str, value: String) {
        self.forget(name);
        self.in_memory.push((name.into(), value));
    }

    /// Drops this tab's own copy of a value, so that the stored one shows.
    pub fn forget(&mut self, name: &str) -> Option<String> {
        Some(self.in_memory.remove(self.in_memory.iter().position(|(other, _)| other == name)?).1)
    }

    /// Stores whatever now fits of what is only in memory.
    pub fn store_remembered(&mut self) {
        for (name, value) in std::mem::take(&mut self.in_memory) {
            let may_store = !name.starts_with(names::TAKEN) && !self.is_newer_than(&name, &value);
            if !(may_store && self.storage.set(&key(&name), &value)) {
                self.in_memory.push((name, value));
            }
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.forget(name);
        self.storage.remove(&key(name));
    }

    /// Reports a value that cannot be read. A later release's stays as it is. Any other moves to a
    /// key of its own, where nothing writes over it.
    pub fn set_aside(&mut self, name: &str, subject: Subject, fault: Fault) {
        self.tell_once(Problem::Unreadable(subject, fault));
        if fault != Fault::Newer {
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

    fn is_newer_than(&self, name: &str, value: &str) -> bool {
        let stored = self.storage.peek(&key(name), TAG_LENGTH).and_then(|start| version_of(&start));
        stored.zip(version_of(value)).is_some_and(|(stored, own)| stored > own.max(FIRST_VERSION_HERE))
    }

    /// What may give way to `name`, the first to go first.
    fn expendable(&self, name: &str, owner: Owner) -> Vec<(String, Owner)> {
        let mut names = vec![(names::OLD_RIVAL.into(), Owner::Other)];
        names.extend(
            self.numbers(names::RIVAL).into_iter().map(|it| (numbered(names::RIVAL, it), Owner::Other)),
        );
        for stem in [names::OLD_REPLAY, names::REPLAY] {
            let unlisted =
                self.numbers(stem).into_iter().filter(|id| self.replays.iter().all(|it| it.0 != *id));
            names.extend(unlisted.map(|id| (numbered(stem, id), Owner::Other)));
        }
        // One replay pushes out only those that matter less.
        for &(id, whose) in self.replays.iter().take_while(|(id, _)| numbered(names::REPLAY, *id) != name) {
            if whose == Owner::Other || owner == Owner::Player {
                names.extend([names::OLD_REPLAY, names::REPLAY].map(|stem| (numbered(stem, id), whose)));
            }
        }
        names
    }

    fn set_in_place_of_others(&mut self, name: &str, value: &str, owner: Owner) -> bool {
        let (mut removed, mut own_replays) = (Vec::new(), 0);
        for (other, whose) in self.expendable(name, owner) {
            let other = key(&other);
            let Some(old) = self.storage.get(&other).filter(|old| Run::decode(old) != Err(Fault::Newer))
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
