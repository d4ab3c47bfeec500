//! The components that several screens use.

mod button;
mod confetti;
mod delete;
mod field;
mod files;
mod group;
mod lazy;
mod list;
mod match_result;
mod menu;
mod meter;
mod mini;
mod pause;
mod plot;
mod send_link;
mod setting;
mod unfinished;

pub use button::{SendButton, plain_button};
pub use confetti::Confetti;
pub use delete::DeleteButton;
pub use field::grid;
pub use files::{FilePicker, open_file, send_file_command};
pub use group::group;
pub use lazy::{lazy, lazy_beside_play, loading, not_loaded};
pub use list::{List, SettingList};
pub use match_result::{MatchScore, Reviews, SidesTable, next_length, next_rules};
pub use menu::{PageLink, menu_tabs};
pub use meter::{MeterBar, WaitingRows};
pub use mini::Mini;
pub use pause::pause_card;
pub use plot::AreaPlot;
pub use send_link::SendLink;
pub use setting::SettingRow;
pub use unfinished::{Offers, main_tray};
