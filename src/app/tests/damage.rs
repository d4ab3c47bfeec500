//! Stored values that cannot be read.

use profile::Setting;
use profile::store::Export;
use testing::storage::Disk;

use crate::app::Status;
use crate::app::tests::tab::{Tab, assert_says};
use crate::input::{Action, Control};

/// Settings, a record, a displaced game and a game in progress.
fn seasoned() -> Tab {
    let mut tab = Tab::playing("", 2);
    tab.set(Setting::Volume, 5);
    tab.restart_to_ready();
    tab.play(1);
    tab
}

#[test]
fn a_bad_value_is_named_kept_aside_and_takes_no_other_with_it() {
    let harms: [fn(&str) -> String; 3] = [|it| it[..it.len() - 6].into(), |_| "{}".into(), |_| String::new()];
    for name in ["settings", "records", "game"] {
        for (harm, cause) in harms.into_iter().zip(["cut short", "not Brickfall", "empty"]) {
            let tab = seasoned();
            let number = if name == "game" { format!(".{}", tab.run().id) } else { String::new() };
            let (disk, bad) = (&tab.disk, tab.disk.change(&format!("v2.{name}{number}"), harm));
            let mut tab = Tab::open(disk, "");
            assert_says(&tab.notices(), name);
            assert_says(&tab.notices(), cause);
            assert_eq!(disk.under("aside."), [bad]);
            assert!(name == "settings" || tab.setting(Setting::Volume) == 5);
            assert!(name == "records" || tab.best() > 0);
            assert!(name == "game" || tab.pieces() == 1);
            tab.play(1);
            assert_eq!((tab.status(), tab.reopened().notices().as_str()), (Status::Fall, ""));
        }
    }
}

#[test]
fn a_bad_value_of_version_1_is_named_once_and_kept_aside() {
    for name in ["settings", "records", "game", "displaced"] {
        let disk = Disk::default();
        disk.write(name, "{}");
        assert_says(&Tab::open(&disk, "").notices(), "not Brickfall");
        assert_eq!(Tab::open(&disk, "").notices(), "");
        assert_eq!((disk.read(name), disk.under("aside.")), (None, vec!["{}".into()]));
    }
}

#[test]
fn without_the_note_of_which_game_is_in_progress_every_game_is_on_the_list() {
    let tab = seasoned();
    tab.disk.write("v2.current", "{}");
    assert_eq!(tab.reopened().saved_games().len(), 2);
}

#[test]
fn settings_cut_anywhere_leave_the_keys_bound() {
    let text = seasoned().disk.read("v2.settings").unwrap();
    for length in 0..text.len() {
        let disk = Disk::default();
        disk.write("v2.settings", &text[..length]);
        let action = Tab::open(&disk, "").context().settings().bindings.action(&Control::key("Space"), None);
        assert_eq!(action, Some(Action::HardDrop), "{length}");
    }
}

#[test]
fn settings_out_of_range_are_corrected_with_a_notice() {
    let disk = Disk::default();
    disk.write("settings", "bf1;volume=900;level=0;shell=tartan;lines=4;end;");
    let tab = Tab::open(&disk, "");
    assert_says(&tab.notices(), "corrected: volume, level, shell");
    let settings = [Setting::Volume, Setting::Level, Setting::Shell, Setting::Lines];
    assert_eq!(settings.map(|it| tab.context().settings().text(it)), ["100", "1", "yellow", "4"]);
}

#[test]
fn a_stored_field_cannot_start_a_section_of_the_export() {
    let disk = Disk::default();
    disk.write("v2.settings", "bf2;volume=5;section=game,2;end;");
    let export = Export::read(&Tab::open(&disk, "").export(), 0).unwrap();
    assert_eq!(export.settings.text(Setting::Volume), "5");
}

#[test]
fn the_counter_can_run_over() {
    let disk = Disk::default();
    disk.write("v2.current", &format!("bf2;counter={};tab=9;paused=0;end;", u32::MAX - 1));
    let mut tab = Tab::open(&disk, "");
    tab.play(3);
    assert_eq!((tab.reopened().pieces(), tab.notices().as_str()), (3, ""));
}

#[test]
fn values_that_were_kept_aside_are_in_the_export_as_they_were_found() {
    let disk = Disk::numbered(1);
    let damaged = "bf2;section=settings,2;\nmy game, é %41;end;";
    disk.write("v2.game.7", damaged);
    let mut tab = Tab::open(&disk, "");
    tab.play_to_ready();
    let (file, mut other) = (tab.export(), Tab::on_device(2, ""));
    assert_says(&file, damaged);
    other.import(file);
    assert_eq!((other.records().entries().len(), other.notices().as_str()), (1, "Imported."));
}
