//! A stand-in for `localStorage`, which several tabs can share.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use profile::store::{PREFIX, Storage};

#[derive(Default)]
pub struct Contents {
    pub values: BTreeMap<String, String>,
    /// In bytes of keys and values. At 0 the storage is denied.
    pub quota: Option<usize>,
    /// Each key that was changed, in order: the storage events.
    pub changes: Vec<String>,
    pub tabs_opened: u32,
    /// What the device's calendar says, from the tests' usual day.
    pub days_later: i64,
}

impl Contents {
    fn size(&self) -> usize {
        self.values.iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<Contents>>);

impl Disk {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    /// Another device, whose ids and seeds are its own.
    pub fn numbered(number: u32) -> Self {
        Self(Arc::new(Mutex::new(Contents { tabs_opened: number * 10_000, ..Contents::default() })))
    }

    /// The same values on another device.
    pub fn copy(&self) -> Self {
        let contents = Contents { values: self.values(), tabs_opened: 1000, ..Contents::default() };
        Self(Arc::new(Mutex::new(contents)))
    }

    pub fn read(&self, name: &str) -> Option<String> {
        self.get(&[PREFIX, name].concat())
    }

    pub fn write(&self, name: &str, value: &str) {
        self.contents().values.insert([PREFIX, name].concat(), value.into());
    }

    pub fn values(&self) -> BTreeMap<String, String> {
        self.contents().values.clone()
    }

    /// The values whose names start with `start`.
    pub fn under(&self, start: &str) -> Vec<String> {
        let start = [PREFIX, start].concat();
        self.values().into_iter().filter(|(key, _)| key.starts_with(&start)).map(|(_, value)| value).collect()
    }

    /// Changes the first value whose name starts with `start`, and returns its new text.
    pub fn change(&self, start: &str, change: impl Fn(&str) -> String) -> String {
        let (start, mut contents) = ([PREFIX, start].concat(), self.contents());
        let (_, value) = contents.values.iter_mut().find(|(key, _)| key.starts_with(&start)).unwrap();
        *value = change(value);
        value.clone()
    }

    pub fn leave_room(&self, bytes: usize) {
        let mut contents = self.contents();
        contents.quota = Some(contents.size() + bytes);
    }
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.contents().values.get(key).cloned()
    }

    fn peek(&self, key: &str, length: u32) -> Option<String> {
        Some(self.contents().values.get(key)?.chars().take(length as usize).collect())
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let mut contents = self.contents();
        let others = contents.size() - contents.values.get(key).map_or(0, |old| key.len() + old.len());
        let fits = contents.quota.is_none_or(|quota| others + key.len() + value.len() <= quota);
        if fits && contents.values.insert(key.into(), value.into()).as_deref() != Some(value) {
            contents.changes.push(key.into());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        let mut contents = self.contents();
        if contents.values.remove(key).is_some() {
            contents.changes.push(key.into());
        }
    }

    fn keys(&self) -> Vec<String> {
        self.contents().values.keys().cloned().collect()
    }
}
