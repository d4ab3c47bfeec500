//! Stored values that cannot be read.

use brickfall::input::Action;
use brickfall::state::{Setting, Status};
use brickfall::store::Document;

use crate::tab::{Tab, assert_says};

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
    let harms: [fn(&str) -> String; 4] = [
        |it| it[..it.len() - 6].into(),
        |_| "{}".into(),
        |_| String::new(),
        |it| it.replacen("bf1", "bf2", 1),
    ];
    for name in ["settings", "records", "game"] {
        for (harm, cause) in harms.into_iter().zip(["cut short", "not Brickfall", "cut short", "newer"]) {
            let disk = seasoned().disk;
            let bad = harm(&disk.read(name).unwrap());
            disk.write(name, &bad);
            let mut tab = Tab::open(&disk, "");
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
fn a_bad_second_slot_is_kept_aside_before_it_is_used_again() {
    let mut tab = seasoned();
    tab.disk.write("displaced", "bf2.later");
    tab.keys("KeyR");
    assert_eq!(tab.disk.under("aside."), ["bf2.later"]);
}

#[test]
fn settings_cut_anywhere_leave_the_keys_bound() {
    let text = seasoned().disk.read("settings").unwrap();
    for length in 0..text.len() {
        let bindings = Document::parse(&text[..length]).settings.bindings;
        assert_eq!(bindings.action("Space", None), Some(Action::Drop), "{length}");
    }
}

#[test]
fn settings_out_of_range_are_corrected_with_a_notice() {
    let disk = Tab::new("").disk;
    disk.write("settings", "bf1;volume=900;level=0;shell=tartan;lines=4;end;");
    let tab = Tab::open(&disk, "");
    assert_says(&tab.notices(), "corrected: volume, level, shell");
    let settings = [Setting::Volume, Setting::Level, Setting::Shell, Setting::Lines];
    assert_eq!(settings.map(|it| tab.setting(it)), [100, 1, 0, 4]);
}

#[test]
fn the_counter_can_run_over() {
    let disk = Tab::new("").disk;
    disk.write("game", &format!("bf1;{};9;playing;none", u32::MAX - 1));
    let mut tab = Tab::open(&disk, "");
    tab.play(3);
    assert_eq!((tab.reopened().pieces(), tab.notices().as_str()), (3, ""));
}
