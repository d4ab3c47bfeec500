//! The page without a browser: tabs on a fake storage, one module for each topic.

#[path = "../common/mod.rs"]
mod common;

mod address;
mod coaching;
mod controls;
mod countdowns;
mod damage;
mod devices;
mod formats;
mod gestures;
mod hearing;
mod later_releases;
mod matches;
mod merging;
mod properties;
mod race;
mod records;
mod results;
mod short_storage;
mod shown;
mod skill;
mod speech;
mod statuses;
mod storage;
mod tab;
mod transfer;
mod truth;
mod two_players;
mod two_tabs;
mod unfinished;
mod upgrades;
mod versus;
mod viewer;
