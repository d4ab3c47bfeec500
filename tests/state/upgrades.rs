//! A tab of the first release, which goes on writing beside this one. It is played here by writing what
//! it would; `tests/browser/released.spec.js` has the real one.

use std::collections::BTreeMap;

use brickfall::profile::Setting;
use brickfall::state::{Command, Status};

use crate::storage::Disk;
use crate::tab::Tab;

fn seasoned_player() -> Disk {
    let disk = Disk::default();
    let values: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../formats/1/written/storage.json")).unwrap();
    disk.contents().values = values;
    disk
}

fn write_slot(tab: &mut Tab, run: &str) {
    tab.disk.write("game", &format!("bf1;7;7;playing;{run}"));
    tab.send(Command::Stored(Some("brickfall.game".into())));
}

#[test]
fn its_values_are_taken_in_once_and_left_as_they_are() {
    let disk = seasoned_player();
    let before = disk.values();
    let mut tab = Tab::open(&disk, "");
    assert_eq!((tab.records().entries().len(), tab.saved_games().len(), tab.notices().as_str()), (22, 2, ""));
    tab.set(Setting::Volume, 5);
    tab.play_to_ready();
    let later = tab.reopened();
    assert_eq!(
        (later.status(), later.saved_games().len(), later.setting(Setting::Volume)),
        (Status::Ready, 1, 5)
    );
    for name in ["settings", "records", "game", "displaced"] {
        assert_eq!(disk.read(name).as_ref(), before.get(&format!("brickfall.{name}")));
    }
}

#[test]
fn with_no_room_to_move_in_all_of_it_opens_every_time() {
    let disk = seasoned_player();
    disk.contents().quota = Some(0);
    for _ in 0..2 {
        let tab = Tab::open(&disk, "");
        assert_eq!(
            (tab.status(), tab.records().entries().len(), tab.setting(Setting::Volume)),
            (Status::Paused, 22, 35)
        );
    }
}

#[test]
fn only_the_settings_that_it_changes_change() {
    let disk = seasoned_player();
    Tab::open(&disk, "").set(Setting::Volume, 5);
    disk.change("settings", |text| text.replace("level=3", "level=8"));
    let tab = Tab::open(&disk, "");
    assert_eq!((tab.setting(Setting::Volume), tab.setting(Setting::Level)), (5, 8));
}

#[test]
fn its_game_becomes_the_one_in_progress_and_this_tabs_waits() {
    let mut tab = Tab::playing("", 3);
    let own = tab.run().id;
    write_slot(&mut tab, include_str!("../formats/1/displaced.txt"));
    assert_eq!((tab.status(), tab.pieces()), (Status::Paused, 2));
    assert_eq!(tab.saved_games(), [tab.run().id, own]);
}

#[test]
fn an_earlier_moment_of_the_game_changes_nothing_and_another_course_of_it_is_kept_too() {
    let mut tab = Tab::playing("", 2);
    tab.keys("KeyP");
    let (earlier, mut elsewhere) = (tab.run(), Tab::open(&tab.disk.copy(), ""));
    tab.play(3);
    write_slot(&mut tab, &earlier.encode());
    assert_eq!((tab.status(), tab.pieces(), tab.saved_games().len()), (Status::Fall, 5, 1));

    elsewhere.keys("KeyP ArrowLeft");
    for _ in 0..2 {
        elsewhere.play(1);
        write_slot(&mut tab, &elsewhere.run().encode());
    }
    let pieces: Vec<_> = tab.state.profile().games.all().iter().map(|game| game.entry.tally.pieces).collect();
    assert_eq!(pieces, [4, 5]);
}

#[test]
fn a_game_that_ended_there_does_not_come_back() {
    let (mut there, mut tab) = (Tab::playing("", 2), Tab::open(&Disk::default().copy(), ""));
    write_slot(&mut tab, &there.run().encode());
    assert_eq!(tab.saved_games(), [there.run().id]);
    there.play(1000);
    tab.disk.write(&format!("replay.{}", there.run().id), &there.run().encode());
    write_slot(&mut tab, "none");
    assert_eq!((tab.saved_games(), tab.reopened().status()), (vec![], Status::Ready));
}
