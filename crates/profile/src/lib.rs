//! What a player keeps, such as settings, records and unfinished games, and how it is stored, merged and
//! exported. `docs/reference/formats.md` describes the stored text.
//!
//! Start at [`Profile`] for the values, and at [`store::Store`] for saving and loading them. The caller
//! supplies the date and a [`store::Storage`]. This crate must never know about the browser or the screens.
//!
//! ```
//! use profile::store::Store;
//! use testing::storage::Disk;
//!
//! // `Disk` stands in for the browser's `localStorage`, which all tabs share.
//! let (disk, date) = (Disk::default(), 1_800_000_000_000);
//! let mut first_tab = Store::open(Box::new(disk.clone()), 1, date);
//! first_tab.settings_mut().left_handed = true;
//! first_tab.save_settings();
//!
//! let second_tab = Store::open(Box::new(disk), 2, date);
//! assert!(second_tab.profile().settings.left_handed);
//! ```

mod arrangement;
mod choices;
mod days;
mod drawing;
mod drills;
mod entry;
mod extra;
mod history;
pub mod keys;
mod ladder;
mod medals;
mod presets;
pub mod progress;
mod records;
mod removals;
mod saved_games;
mod seats;
mod settings;
pub mod store;
mod today;
mod totals;
mod value;

pub use arrangement::{Arrangement, Orientation, Spot, Spots, TOUCH_BUTTONS};
pub use choices::{ByEar, Language, Layout, Named, OpponentChoice, Shell, TouchControls, TuneChoice};
pub use days::Days;
pub use drawing::SavedDrawing;
pub use drills::{DrillScore, DrillScores, Troubles};
pub use entry::{Category, Entry, Table};
pub use extra::ExtraFields;
pub use history::{History, Row, RowKind, Sums};
pub use medals::Medal;
pub use presets::{Preset, PresetList};
pub use records::{Records, Standing};
pub use removals::{Item, ItemKind, Removal, Removals, identity};
pub use saved_games::{Origin, SavedGames, Summary};
pub use seats::HANDLING;
pub use settings::{DEFAULT_VOLUME, DropGuard, Section, Setting, Settings};
pub use today::DailyTask;
pub use totals::{DeviceTotals, Totals};
pub use value::{BadValue, Form, Value};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub settings: Settings,
    pub records: Records,
    pub totals: DeviceTotals,
    pub games: SavedGames,
}
