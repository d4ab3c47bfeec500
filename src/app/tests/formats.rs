//! Values that each format version wrote. If one fails, the change loses what players have stored.

use profile::{Orientation, Setting, Spot, TouchControls};
use testing::storage::Disk;

use crate::app::tests::tab::{TODAY, Tab};
use crate::app::{Route, Status};
use crate::input::{Action, Control};
use crate::screens::challenge::ChallengeOffer;

const REPLAY_ID: u32 = 674876912;
const GAMES_OF_VERSION_2: [u32; 4] = [2011359321, 3971544157, 1471537198, 3609104984];

fn assert_whole(mut tab: Tab) {
    assert_eq!((tab.status(), tab.pieces(), tab.notices().as_str()), (Status::Paused, 3, ""));
    assert_eq!((tab.setting(Setting::Volume), tab.best()), (5, 70));
    assert_eq!(tab.context().settings().bindings.action(&Control::key("KeyA"), None), Some(Action::Left));
    assert_eq!((tab.records().entries().len(), tab.records().streak(19_999)), (1, 3));
    tab.send(Route::Watch(REPLAY_ID));
    tab.keys("End");
    assert_eq!((tab.status(), tab.pieces()), (Status::Watch, 2));
    tab.keys("Escape");
    tab.play_to_ready();
    tab.keys("Enter");
    assert_eq!((tab.run().id, tab.pieces()), (REPLAY_ID, 2));
}

#[test]
fn the_stored_keys_of_version_1_open_whole() {
    let disk = Disk::numbered(1);
    disk.write("settings", include_str!("../../../tests/formats/1/settings.txt"));
    disk.write("records", include_str!("../../../tests/formats/1/records.txt"));
    disk.write("game", include_str!("../../../tests/formats/1/game.txt"));
    disk.write("displaced", include_str!("../../../tests/formats/1/displaced.txt"));
    disk.write(&format!("replay.{REPLAY_ID}"), include_str!("../../../tests/formats/1/replay.txt"));
    assert_whole(Tab::open(&disk, ""));
}

#[test]
fn the_export_of_version_1_opens_whole() {
    let disk = Disk::numbered(1);
    Tab::open(&disk, "").import(include_str!("../../../tests/formats/1/export.txt"));
    assert_whole(Tab::open(&disk, ""));
}

/// One player's data, with a game under each referee and against each kind of rival.
fn assert_whole_in_version_2(mut tab: Tab) {
    assert_eq!(tab.setting(Setting::Volume), 5);
    assert_eq!(tab.context().settings().bindings.action(&Control::key("KeyA"), None), Some(Action::Left));
    assert_eq!((tab.records().entries().len(), tab.records().streak(TODAY)), (4, 1));
    tab.send(Route::Watch(tab.records().entries()[0].id));
    tab.keys("End");
    assert_eq!((tab.status(), tab.game().tally().lines), (Status::Watch, 40));
    let open = |id| {
        tab.send(Route::Continue(id));
        (tab.pieces(), tab.round().rival().is_some(), tab.round().challenge().is_some())
    };
    let games: Vec<_> = GAMES_OF_VERSION_2.into_iter().map(open).collect();
    assert_eq!(games, [(1, false, false), (2, true, false), (3, true, false), (4, false, true)]);
    assert_eq!(tab.notices(), "");
}

#[test]
fn the_stored_keys_of_version_2_open_whole() {
    let disk = Disk::numbered(1);
    disk.contents().values =
        serde_json::from_str(include_str!("../../../tests/formats/2/storage.json")).unwrap();
    let tab = Tab::open(&disk, "");
    assert_eq!((tab.status(), tab.pieces()), (Status::Paused, 4));
    assert_whole_in_version_2(tab);
}

#[test]
fn the_export_of_version_2_opens_whole() {
    let disk = Disk::numbered(1);
    Tab::open(&disk, "").import(include_str!("../../../tests/formats/2/export.txt"));
    assert_whole_in_version_2(Tab::open(&disk, ""));
}

#[test]
fn the_challenge_of_version_2_opens_whole() {
    let tab = Tab::new(&format!("#{}", include_str!("../../../tests/formats/2/challenge.txt").trim()));
    let challenge = tab.screen::<ChallengeOffer>().challenge;
    assert_eq!(
        (challenge.setup.seed(), challenge.figures.lines, challenge.figures.time),
        (TODAY, 40, 28_098)
    );
}

#[test]
fn the_rival_of_version_1_opens() {
    let disk = Disk::default();
    disk.write("game", include_str!("../../../tests/formats/1/racing-game.txt"));
    disk.write("rival", include_str!("../../../tests/formats/1/rival.txt"));
    assert_eq!(Tab::open(&disk, "").round().lead(), Some(-3));
}

#[test]
fn the_touch_settings_of_version_3_open_whole() {
    let disk = Disk::default();
    disk.write("v2.settings", include_str!("../../../tests/formats/3/touch.txt"));
    let tab = Tab::open(&disk, "");
    let settings = tab.context().settings();
    assert_eq!(
        (settings.touch, settings.sensitivity.get(), settings.tap_both_ways),
        (TouchControls::Buttons, 150, false)
    );
    assert_eq!(
        (settings.spots(Orientation::Portrait)[0], tab.notices().as_str()),
        (Spot::new(65, 195, 72), "")
    );
}
