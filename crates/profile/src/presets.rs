//! Named things that a player keeps for training. They lie among the records' extra fields, which merge as a set.

use encoding::envelope;
use encoding::typed::is_invisible;
use serde::{Deserialize, Serialize};

use crate::store::Store;
use crate::{ItemKind, Records, identity};

/// In characters.
const LONGEST_NAME: usize = 40;

/// Its name and its content together are its identity, so two of one name from two devices are both kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preset {
    pub name: String,
    pub content: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum PresetList {
    /// The content is a custom game's link.
    #[strum(serialize = "custom-game")]
    CustomGames,
    /// The content is a fumen.
    #[strum(serialize = "opener")]
    Openers,
}

/// The last thing that happened to one preset. Of two, the later counts.
#[derive(Serialize, Deserialize)]
struct Change {
    identity: u64,
    when: u64,
    /// `None` once it is deleted. A new deletion is stored as a [removal](crate::Removals).
    preset: Option<Preset>,
}

impl Preset {
    /// A link may hold anything, so a name is cut short, and loses whatever could reorder the words around it.
    pub fn cleaned_name(name: &str) -> String {
        let is_kept = |&c: &char| matches!(c, ' ' | '\u{200d}') || !(c.is_control() || is_invisible(c));
        name.chars().filter(is_kept).take(LONGEST_NAME).collect()
    }

    fn identity(&self) -> u64 {
        identity(self.name.len() as u32, self.name.bytes().chain(self.content.bytes()).map(u32::from))
    }
}

impl PresetList {
    /// A merge may leave more, and then none can be added until some are deleted.
    pub const MOST: usize = 50;

    /// Oldest first.
    pub fn of(self, records: &Records) -> Vec<Preset> {
        self.changes(records).into_iter().filter_map(|change| change.preset).collect()
    }

    /// Returns false, and changes nothing, if the list is full.
    pub fn add(self, preset: &Preset, store: &mut Store, when: u64) -> bool {
        let listed = self.of(&store.profile().records);
        let has_room = listed.len() < Self::MOST || listed.contains(preset);
        if has_room {
            self.note(preset, true, store, when);
        }
        has_room
    }

    pub fn delete(self, preset: &Preset, store: &mut Store, when: u64) {
        self.note(preset, false, store, when);
    }

    fn note(self, preset: &Preset, is_kept: bool, store: &mut Store, when: u64) {
        let (name, identity) = (self.into(), preset.identity());
        store.change_records(&mut |records| {
            let mut changes = self.changes(records);
            // Whatever the clock says, this comes after all that this device knows of.
            let when = changes.last().map_or(when, |last| when.max(last.when.saturating_add(1)));
            changes.retain(|change| change.identity != identity);
            changes.push(Change { identity, when, preset: is_kept.then(|| preset.clone()) });
            records.extra.remove(|other| other == name);
            for change in changes {
                match change.preset {
                    Some(_) => records.extra.keep(name, &envelope::pack(&change)),
                    // A file may hold any numbers here, and a document only those of 63 bits.
                    None => {
                        let [identity, when] =
                            [change.identity, change.when].map(|it| it.min(i64::MAX as u64));
                        records.removals.delete(ItemKind::Preset.item(identity), when);
                    }
                }
            }
        });
    }

    /// The latest for each preset, in order of time.
    fn changes(self, records: &Records) -> Vec<Change> {
        let fields = records.extra.iter().filter(|&(name, _)| name == <&str>::from(self));
        let removals = records.removals.all().iter().filter(|it| it.item.kind == ItemKind::Preset);
        let deletions = removals.map(|it| Change { identity: it.item.identity, when: it.when, preset: None });
        let mut changes: Vec<Change> = Vec::new();
        for change in fields.filter_map(|(_, value)| envelope::unpack::<Change>(value)).chain(deletions) {
            let rank = |it: &Change| (it.when, it.identity, it.preset.is_some());
            if !changes.iter().any(|it| it.identity == change.identity && rank(it) >= rank(&change)) {
                changes.retain(|it| it.identity != change.identity);
                changes.insert(changes.partition_point(|it| rank(it) < rank(&change)), change);
            }
        }
        changes
    }
}
