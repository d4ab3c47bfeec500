//! The screens that are open, with Home at the bottom.

use std::any::Any;

use super::{Cover, Screen, ScreenKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenId(u32);

pub struct Entry {
    pub id: ScreenId,
    pub screen: Box<dyn Screen>,
    /// As the screen was last told.
    pub cover: Option<Cover>,
}

pub struct Stack {
    /// Never empty.
    entries: Vec<Entry>,
    changes: u32,
}

impl Stack {
    pub fn new(home: Box<dyn Screen>) -> Self {
        Self { entries: vec![Entry { id: ScreenId(0), screen: home, cover: None }], changes: 0 }
    }

    /// Counts the openings and closings.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    pub fn height(&self) -> usize {
        self.entries.len()
    }

    /// From the bottom.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &dyn Screen> {
        self.entries.iter().map(|entry| &*entry.screen)
    }

    pub fn entries_mut(&mut self) -> &mut [Entry] {
        &mut self.entries
    }

    pub fn ids(&self) -> Vec<ScreenId> {
        self.entries.iter().map(|entry| entry.id).collect()
    }

    pub fn index_of(&self, id: ScreenId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id)
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.entries[self.height() - 1].screen
    }

    pub fn top_id(&self) -> ScreenId {
        self.entries[self.height() - 1].id
    }

    pub fn shown_index(&self) -> usize {
        self.entries.iter().rposition(|entry| entry.screen.kind() != ScreenKind::Dialog).unwrap_or(0)
    }

    pub fn shown(&self) -> &dyn Screen {
        &*self.entries[self.shown_index()].screen
    }

    /// The screen that hints are for. They stay on while a dialog or a replay lies over it.
    pub fn coached_id(&self) -> ScreenId {
        let is_passing = |entry: &Entry| {
            matches!(entry.screen.kind(), ScreenKind::Dialog | ScreenKind::Replay | ScreenKind::Loading)
        };
        self.entries.iter().rfind(|entry| !is_passing(entry)).map_or(ScreenId(0), |entry| entry.id)
    }

    pub fn cover_of(&self, index: usize) -> Option<Cover> {
        match index {
            _ if index + 1 == self.height() => None,
            _ if index < self.shown_index() => Some(Cover::Screen),
            _ => Some(Cover::Dialog),
        }
    }

    pub fn insert(&mut self, index: usize, screen: Box<dyn Screen>) -> ScreenId {
        self.changes += 1;
        let id = ScreenId(self.changes);
        self.entries.insert(index, Entry { id, screen, cover: None });
        id
    }

    /// `None` for Home, which stays.
    pub fn remove(&mut self, index: usize) -> Option<Entry> {
        self.changes += 1;
        (index > 0).then(|| self.entries.remove(index))
    }

    // A view reads its screen, and a message reaches it, by its type. Nothing else looks at a screen's type.

    pub fn find<S: Screen>(&self) -> Option<&S> {
        self.iter().rev().find_map(|screen| (screen as &dyn Any).downcast_ref())
    }

    pub fn find_mut<S: Screen>(&mut self) -> Option<(ScreenId, Option<Cover>, &mut S)> {
        self.entries.iter_mut().rev().find_map(|Entry { id, screen, cover }| {
            Some((*id, *cover, (&mut **screen as &mut dyn Any).downcast_mut()?))
        })
    }
}
