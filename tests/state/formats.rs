//! Values that format version 1 wrote. If one fails, the change loses what players have stored.

use brickfall::input::{Action, Control};
use brickfall::profile::Setting;
use brickfall::state::{MenuCommand, Status};

use crate::storage::Disk;
use crate::tab::Tab;

const REPLAY_ID: u32 = 674876912;

fn assert_whole(mut tab: Tab) {
    assert_eq!((tab.status(), tab.pieces(), tab.notices().as_str()), (Status::Paused, 3, ""));
    assert_eq!((tab.setting(Setting::Volume), tab.best()), (5, 70));
    assert_eq!(tab.state.settings().bindings.action(&Control::key("KeyA"), None), Some(Action::Left));
    assert_eq!((tab.records().entries().len(), tab.records().streak(19_999)), (1, 3));
    tab.send(MenuCommand::Watch(REPLAY_ID));
    tab.keys("End");
    assert_eq!((tab.status(), tab.pieces()), (Status::Watch, 2));
    tab.keys("Escape");
    tab.play_to_ready();
    tab.keys("Enter");
    assert_eq!((tab.run().id, tab.pieces()), (REPLAY_ID, 2));
}

#[test]
fn the_stored_keys_of_version_1_open_whole() {
    let disk = Disk::default();
    disk.contents().tabs_opened = 100;
    disk.write("settings", include_str!("../formats/1/settings.txt"));
    disk.write("records", include_str!("../formats/1/records.txt"));
    disk.write("game", include_str!("../formats/1/game.txt"));
    disk.write("displaced", include_str!("../formats/1/displaced.txt"));
    disk.write(&format!("replay.{REPLAY_ID}"), include_str!("../formats/1/replay.txt"));
    assert_whole(Tab::open(&disk, ""));
}

#[test]
fn the_export_of_version_1_opens_whole() {
    let disk = Disk::default();
    disk.contents().tabs_opened = 100;
    Tab::open(&disk, "").import(include_str!("../formats/1/export.txt"));
    assert_whole(Tab::open(&disk, ""));
}
