//! The page without a browser: tabs on a fake storage, one module for each topic.

mod address;
mod coaching;
mod controls;
mod countdowns;
mod damage;
mod devices;
mod formats;
mod gestures;
mod later_releases;
mod merging;
mod properties;
mod race;
mod records;
mod results;
mod short_storage;
mod shown;
mod skill;
mod sounds;
mod speech;
mod statuses;
pub mod tab;
mod transfer;
mod truth;
mod two_tabs;
mod unfinished;
mod upgrades;
