//! Storage as the store needs it: it makes room when it can, and remembers what would not fit.

use crate::envelope::Checksum;

/// Sites on one host share their storage, so every key carries this.
pub const PREFIX: &str = "brickfall.";
pub const REPLAY: &str = "replay.";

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

/// Its names are keys without the [`PREFIX`].
pub struct Shelf {
    storage: Box<dyn Storage>,
    /// What could not be stored lasts as long as the tab.
    remembered: Vec<(String, String)>,
    /// The names of the replays in the order in which they give way. Unlisted ones go first.
    pub replays: Vec<String>,
    pub has_failed: bool,
}

fn key(name: &str) -> String {
    [PREFIX, name].concat()
}

impl Shelf {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, remembered: Vec::new(), replays: Vec::new(), has_failed: false }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let remembered = self.remembered.iter().find(|(other, _)| other == name);
        remembered.map(|(_, value)| value.clone()).or_else(|| self.storage.get(&key(name)))
    }

    pub fn peek(&self, name: &str, length: u32) -> Option<String> {
        self.storage.peek(&key(name), length)
    }

    pub fn has(&self, name: &str) -> bool {
        self.remembered.iter().any(|(other, _)| other == name) || self.peek(name, 1).is_some()
    }

    pub fn set(&mut self, name: &str, value: &str) -> bool {
        let stored = self.storage.set(&key(name), value) || self.set_in_place_of_replays(name, value);
        self.has_failed |= !stored;
        stored
    }

    /// For a value of which the page holds no other copy.
    pub fn set_or_remember(&mut self, name: &str, value: String) {
        self.remembered.retain(|(other, _)| other != name);
        if !self.set(name, &value) {
            self.remembered.push((name.into(), value));
        }
    }

    /// Stores whatever now fits of what was only remembered.
    pub fn store_remembered(&mut self) {
        self.remembered.retain(|(name, value)| !self.storage.set(&key(name), value));
    }

    pub fn remove(&mut self, name: &str) {
        self.remembered.retain(|(other, _)| other != name);
        self.storage.remove(&key(name));
    }

    /// Moves a value that cannot be read to a key of its own, where nothing writes over it.
    pub fn keep_aside(&mut self, name: &str, value: &str) {
        self.remove(name);
        let aside = ["aside.", name, ".", &Checksum::default().extended(value).to_hex()].concat();
        if !self.set(&aside, value) {
            self.storage.set(&key(name), value);
        }
    }

    fn set_in_place_of_replays(&mut self, name: &str, value: &str) -> bool {
        let (listed, replay): (Vec<_>, _) =
            (self.replays.iter().map(|name| key(name)).collect(), key(REPLAY));
        let mut candidates = self.storage.keys();
        candidates.retain(|key| key.starts_with(&replay) && !listed.contains(key));
        // One replay pushes out only those that matter less.
        candidates.extend(listed.into_iter().take_while(|other| *other != key(name)));

        let mut removed = Vec::new();
        for candidate in candidates {
            let Some(old) = self.storage.get(&candidate) else { continue };
            // Storage that refuses even what it holds is not full but broken: making room cannot help.
            if !self.storage.set(&candidate, &old) {
                break;
            }
            self.storage.remove(&candidate);
            if self.storage.set(&key(name), value) {
                return true;
            }
            removed.push((candidate, old));
        }
        for (key, old) in removed {
            self.storage.set(&key, &old);
        }
        false
    }
}
