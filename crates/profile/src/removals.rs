//! What has been deleted or replaced. A merge is a union, so without this list it would bring them back.

/// Something that a player keeps, by its [`identity`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Item {
    pub kind: ItemKind,
    pub identity: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ItemKind {
    Result,
    Game,
    Drawing,
    /// A replay from another game.
    Imported,
    /// A named custom game or opener.
    Preset,
}

impl ItemKind {
    pub fn item(self, identity: u64) -> Item {
        Item { kind: self, identity }
    }
}

/// Names one version of an item: its id, and a hash of what it then held. Files depend on it, so it
/// never changes. It has 63 bits, since stored numbers are read as signed ones.
pub fn identity(id: u32, content: impl IntoIterator<Item = u32>) -> u64 {
    let mix = |hash: u32, value: u32| (hash ^ value).wrapping_mul(0x0100_0193).rotate_left(13);
    u64::from(id) << 31 | u64::from(content.into_iter().fold(0x811c_9dc5, mix) >> 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Removal {
    /// In milliseconds since 1970.
    pub when: u64,
    pub item: Item,
    /// How often it has been deleted or brought back, so it is gone while this is odd. Of two copies of a
    /// removal the one with more changes is the later, whatever the devices' clocks say.
    pub changes: u32,
}

impl Removal {
    /// The `changes` of an item that has a later version, and so is never brought back.
    const REPLACED: u32 = u32::MAX;
}

/// Sorted by item.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Removals(Vec<Removal>);

impl Removals {
    /// Far more than years of play leave. It keeps them from filling the storage, or a file from taking long.
    pub(crate) const MOST: usize = 20_000;

    pub fn all(&self) -> &[Removal] {
        &self.0
    }

    pub fn is_gone(&self, item: Item) -> bool {
        self.changes(item) % 2 == 1
    }

    /// By the player, who may bring it back.
    pub fn is_deleted(&self, item: Item) -> bool {
        self.is_gone(item) && self.changes(item) != Removal::REPLACED
    }

    pub fn delete(&mut self, item: Item, when: u64) {
        self.add(Removal { when, item, changes: self.changes(item) | 1 });
    }

    pub fn bring_back(&mut self, item: Item, when: u64) {
        if self.is_deleted(item) {
            self.add(Removal { when, item, changes: self.changes(item) + 1 });
        }
    }

    /// For a game that was played on or finished, its result so far, or a drawing that was changed.
    pub fn replace(&mut self, item: Item, when: u64) {
        self.add(Removal { when, item, changes: Removal::REPLACED });
    }

    pub fn add(&mut self, removal: Removal) {
        let lateness = |it: Removal| (it.changes, it.when);
        match self.place(removal.item) {
            Ok(place) if lateness(self.0[place]) < lateness(removal) => self.0[place] = removal,
            Ok(_) => {}
            Err(place) => self.0.insert(place, removal),
        }
    }

    pub(super) fn prune(&mut self) {
        // Ordinary play replaces items all the time, and must not make a deletion be forgotten.
        let worth = |it: Removal| (it.changes != Removal::REPLACED, it.when);
        while self.0.len() > Self::MOST {
            self.0.remove((0..self.0.len()).min_by_key(|&place| worth(self.0[place])).unwrap_or(0));
        }
    }

    fn changes(&self, item: Item) -> u32 {
        self.place(item).map_or(0, |place| self.0[place].changes)
    }

    fn place(&self, item: Item) -> Result<usize, usize> {
        self.0.binary_search_by_key(&item, |removal| removal.item)
    }
}
