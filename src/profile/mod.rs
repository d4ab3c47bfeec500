//! What a player keeps, as typed values. [`store`](crate::store) turns them into text and back.

mod choices;
mod entry;
mod extra;
mod ladder;
mod records;
mod saved_games;
mod seats;
mod settings;
mod totals;
mod value;

pub use choices::{ByEar, Language, Layout, OpponentChoice, Shell, TuneChoice};
pub use entry::{Category, Entry};
pub use extra::ExtraFields;
pub use records::{Records, Standing};
pub use saved_games::{SavedGames, Summary};
pub use seats::HANDLING;
pub use settings::{DropGuard, Section, Setting, Settings};
pub use totals::Totals;
pub use value::{Form, Misread, Value};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub settings: Settings,
    pub records: Records,
    pub games: SavedGames,
}
