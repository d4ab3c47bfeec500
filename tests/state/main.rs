//! The page without a browser: tabs on a fake storage, one module for each topic.

#[path = "../common/mod.rs"]
mod common;

mod address;
mod coaching;
mod controls;
mod damage;
mod formats;
mod gestures;
mod hearing;
mod later_releases;
mod matches;
mod properties;
mod race;
mod records;
mod released;
mod results;
mod short_storage;
mod shown;
mod skill;
mod speech;
mod statuses;
mod storage;
mod tab;
mod transfer;
mod two_players;
mod two_tabs;
mod unfinished;
mod versus;
mod viewer;
