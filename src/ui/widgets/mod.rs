//! Small components that several screens use.

mod button;
mod confetti;
mod files;
mod list;
mod meter;
mod mini;
mod plot;
mod send_link;
mod setting;
mod unfinished;

pub use button::SendButton;
pub use confetti::Confetti;
pub use files::{FilePicker, open_file, transfer};
pub use list::{List, SettingList};
pub use meter::{MeterBar, WaitingRows};
pub use mini::Mini;
pub use plot::AreaPlot;
pub use send_link::SendLink;
pub use setting::SettingRow;
pub use unfinished::{Offers, UnfinishedButtons};
