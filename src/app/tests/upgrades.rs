//! What earlier releases stored is converted once, and opens whole.

use engine::{Mode, RuleSet};
use profile::progress::Progress;
use profile::store::Store;
use profile::{Category, Setting, Table};
use testing::storage::Disk;

use crate::app::tests::tab::{TODAY, Tab};
use crate::app::{Route, Status};

const ZEN: Category = Category::new(RuleSet::Modern, Mode::Zen);

fn planted(storage: &str) -> Disk {
    let disk = Disk::numbered(1);
    disk.contents().values = serde_json::from_str(storage).unwrap();
    disk
}

fn seasoned_player() -> Disk {
    planted(include_str!("../../../tests/formats/1/written/storage.json"))
}

#[test]
fn the_values_of_version_1_are_converted_once_and_their_keys_go() {
    let disk = seasoned_player();
    let replays = disk.under("replay.");
    let mut tab = Tab::open(&disk, "");
    assert_eq!((tab.records().entries().len(), tab.saved_games().len(), tab.notices().as_str()), (22, 2, ""));
    assert_eq!(disk.under("v2.replay."), replays);
    assert_eq!(disk.under("v2.").len(), disk.values().len());
    tab.set(Setting::Volume, 5);
    tab.play_to_ready();
    let later = tab.reopened();
    assert_eq!(
        (later.status(), later.saved_games().len(), later.setting(Setting::Volume)),
        (Status::Ready, 1, 5)
    );
}

#[test]
fn what_version_2_had_converted_already_is_not_converted_again() {
    let disk = seasoned_player();
    for name in ["settings", "records", "game", "displaced"] {
        let start: String = disk.read(name).unwrap().chars().take(160).collect();
        disk.write(&format!("v2.taken.{name}"), &start);
    }
    let tab = Tab::open(&disk, "");
    assert_eq!((tab.records().entries().len(), tab.saved_games().len()), (0, 0));
    assert_eq!(disk.under("v2.replay.").len(), disk.values().len());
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

/// 23 games were played: a Zen whose result has aged out, 21 of Handheld, one on a chosen seed, and then a
/// Sprint was begun. One drawing replaced another.
fn assert_is_seasoned_player_of_version_2(disk: &Disk) {
    let tab = Tab::open(disk, "");
    assert_eq!((tab.status(), tab.pieces(), tab.saved_games().len()), (Status::Paused, 20, 2));
    assert_eq!((tab.totals().games, tab.totals().pieces), (23 + 1, 267 + 20));
    let best = tab.records().best(ZEN, Table::Ranked).unwrap();
    assert_eq!((best.tally.score, tab.context().store.has_replay(best)), (2218, false));
    assert_eq!(tab.records().entries().iter().filter(|it| it.category.mode == Mode::Marathon).count(), 22);
}

#[test]
fn version_2_keeps_its_totals_its_drawings_and_a_best_whose_result_is_gone() {
    let disk = planted(include_str!("../../../tests/formats/2/seasoned/storage.json"));
    let drawings = ["v2.drawing", "v2.drawing-before"].map(|name| disk.read(name).unwrap());
    for _ in 0..2 {
        assert_is_seasoned_player_of_version_2(&disk);
        let listed = Store::open(Box::new(disk.clone()), 1, 0).drawings();
        assert!(listed.iter().map(|it| &it.text).eq(&drawings));
        // Its own export adds nothing.
        Tab::open(&disk, "").import(include_str!("../../../tests/formats/2/seasoned/export.txt"));
    }
    assert!(Tab::open(&disk, "").export().contains("not a game: é"));
}

#[test]
fn the_export_of_version_2_keeps_the_same() {
    let disk = Disk::numbered(1);
    Tab::open(&disk, "").import(include_str!("../../../tests/formats/2/seasoned/export.txt"));
    assert_is_seasoned_player_of_version_2(&disk);
    assert_eq!(Store::open(Box::new(disk), 1, 0).drawings().len(), 1);
}

#[test]
fn files_of_version_2_with_a_sprint_that_went_two_ways_give_both_results_in_any_order() {
    let files = [
        include_str!("../../../tests/formats/2/seasoned/export.txt"),
        include_str!("../../../tests/formats/2/seasoned/export-quick-sprint.txt"),
        include_str!("../../../tests/formats/2/seasoned/export-slow-sprint.txt"),
    ];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [2, 1, 0], [1, 2, 0]] {
        let mut tab = Tab::new("");
        order.iter().chain(&order).for_each(|&file| tab.import(files[file]));
        let top = tab.records().top(Category::new(ZEN.rule_set, Mode::Sprint), Table::Ranked);
        assert_eq!(top.iter().map(|it| it.time).collect::<Vec<_>>(), [19_678, 29_858], "{order:?}");
        let sprints = tab.records().entries().iter().filter(|it| it.category.mode == Mode::Sprint).count();
        assert_eq!((sprints, tab.saved_games().len(), tab.totals().games), (2, 1, 24), "{order:?}");
        tab.send(Route::Watch(top[1].id));
        tab.keys("End");
        assert_eq!(tab.game().elapsed(), 29_858);
    }
}

/// Two devices have played and merged. One result and one drawing were deleted, and a lesson was tried.
fn assert_is_player_of_version_3(disk: &Disk) {
    let tab = Tab::open(disk, "");
    assert_eq!((tab.status(), tab.pieces(), tab.notices().as_str()), (Status::Paused, 20, ""));
    assert_eq!((tab.totals().games, tab.context().profile().totals.rows().len()), (26, 3));
    let removals = &tab.records().removals;
    assert_eq!(removals.all().iter().filter(|it| removals.is_deleted(it.item)).count(), 2);
    assert!(Progress::of(tab.records()).attempts.help("lesson-flat-1", TODAY).was_shown);
    let drawings = Store::open(Box::new(disk.clone()), 1, 0).drawings();
    assert_eq!(drawings.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["开局; 👩‍💻"]);
}

#[test]
fn version_3_opens_whole_from_storage_and_from_its_export() {
    assert_is_player_of_version_3(&planted(include_str!("../../../tests/formats/3/storage.json")));
    let disk = Disk::numbered(1);
    Tab::open(&disk, "").import(include_str!("../../../tests/formats/3/export.txt"));
    assert_is_player_of_version_3(&disk);
}
