//! Small components that several screens use.

mod button;
mod confetti;
mod delete;
mod files;
mod group;
mod list;
mod meter;
mod mini;
mod plot;
mod send_link;
mod setting;
mod unfinished;

pub use button::{SendButton, plain_button};
pub use confetti::Confetti;
pub use delete::DeleteButton;
pub use files::{FilePicker, open_file, transfer};
pub use group::group;
pub use list::{List, SettingList};
pub use meter::{MeterBar, WaitingRows};
pub use mini::Mini;
pub use plot::AreaPlot;
pub use send_link::SendLink;
pub use setting::SettingRow;
pub use unfinished::{Offers, main_tray};
