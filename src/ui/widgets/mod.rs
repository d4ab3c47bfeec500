//! Small components that several screens use.

mod button;
mod files;
mod keys;
mod list;
mod mini;
mod plot;
mod unfinished;

pub use button::SendButton;
pub use files::{FilePicker, open_file, transfer};
pub use keys::KeyList;
pub use list::{List, SettingList};
pub use mini::Mini;
pub use plot::AreaPlot;
pub use unfinished::{Offers, UnfinishedButtons};
