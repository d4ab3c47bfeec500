//! Which game is in progress, and which tab has it.

use super::area::{Owner, StorageArea};
use super::document::{Document, Writer};
use super::names::CURRENT;

const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Current {
    pub stamp: Stamp,
    /// `None` once the game has ended or been left.
    pub game: Option<u32>,
    /// By the player, so that it stays paused when it is opened again.
    pub is_paused: bool,
}

/// Tells one save from the next without trusting any clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub counter: u32,
    pub tab: u32,
}

impl Current {
    /// It holds nothing of the player's: without it, every game is still on the list.
    pub fn load(area: &StorageArea) -> Option<Self> {
        let document = Document::parse(&area.get(CURRENT)?, VERSION);
        let stamp = Stamp { counter: document.number("counter")?, tab: document.number("tab")? };
        Some(Self { stamp, game: document.number("game"), is_paused: document.number("paused")? > 0 })
    }

    /// What `tab` writes to make `game` the one in progress.
    pub fn next(area: &StorageArea, tab: u32, game: Option<u32>, is_paused: bool) -> Self {
        let counter = Self::load(area).map_or(0, |current| current.stamp.counter).wrapping_add(1);
        Self { stamp: Stamp { counter, tab }, game, is_paused }
    }

    pub fn save(self, area: &mut StorageArea) {
        let mut writer = Writer::new(VERSION);
        writer.number("counter", self.stamp.counter);
        writer.number("tab", self.stamp.tab);
        if let Some(id) = self.game {
            writer.number("game", id);
        }
        writer.number("paused", self.is_paused.into());
        area.set(CURRENT, writer.finish(), Owner::Player);
    }
}
