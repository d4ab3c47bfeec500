//! What a player keeps, as typed values. [`store`] turns them into text and back.

mod choices;
mod drawing;
mod entry;
mod extra;
pub mod keys;
mod ladder;
pub mod progress;
mod records;
mod removals;
mod saved_games;
mod seats;
mod settings;
pub mod store;
mod totals;
mod value;

pub use choices::{ByEar, Language, Layout, Named, OpponentChoice, Shell, TuneChoice};
pub use drawing::SavedDrawing;
pub use entry::{Category, Entry, Table};
pub use extra::ExtraFields;
pub use records::{Records, Standing};
pub use removals::{Item, ItemKind, Removal, Removals, identity};
pub use saved_games::{Origin, SavedGames, Summary};
pub use seats::HANDLING;
pub use settings::{DEFAULT_VOLUME, DropGuard, Section, Setting, Settings};
pub use totals::{DeviceTotals, Totals};
pub use value::{Form, Misread, Value};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub settings: Settings,
    pub records: Records,
    pub totals: DeviceTotals,
    pub games: SavedGames,
}
