//! The export file, out and in.

use encoding::envelope::MAX_BYTES;
use encoding::typed::plain;
use engine::{MAX_GAME_MS, Random};
use profile::store::{Export, Owner, Selection, Store};
use profile::{SavedDrawing, Setting};
use proptest::prelude::any;
use proptest::sample::{Index, select};
use replay::Marks;
use testing::forge::forge;
use testing::games::for_any;
use testing::mangle::{any_mix, mangled};
use testing::storage::Disk;

use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Status};
use crate::input::Action;
use crate::screens::import::{Import, ImportMessage};

/// From another device, with a result and two unfinished games.
fn exported() -> (Tab, String) {
    let mut tab = Tab::on_device(1, "?rules=modern");
    tab.set(Setting::Volume, 5);
    tab.play(2);
    tab.restart_to_ready();
    tab.play(3);
    tab.keys("KeyP");
    let text = tab.export();
    (tab, text)
}

#[test]
fn a_file_loads_the_same_however_it_was_saved() {
    let (_, text) = exported();
    let marked = format!("\u{feff}{text}");
    let forms =
        [text.clone(), marked, text.replace('\n', "\r\n"), format!("\n {} \t", text.replace('=', " = "))];
    for form in forms {
        let mut tab = Tab::new("");
        tab.import(form);
        assert_eq!(tab.reopened().export(), text);
    }
}

#[test]
fn any_mix_of_manglings_opens_the_same_export_and_none_hides_a_change_to_a_run() {
    let texts = vec![exported().1, include_str!("../../../tests/formats/1/export.txt").into()];
    for_any(400, (select(texts), any_mix(), any::<Index>()), |(text, mix, place)| {
        let opened = |text: &str| {
            let mut tab = Tab::new("");
            tab.open_file(mangled(text, &mix));
            assert_eq!(tab.status(), Status::Ready);
            tab.state.screen::<Import>().map(|it| (it.export.records.clone(), it.export.settings.clone()))
        };
        let export = Export::read(&text, 0).unwrap();
        assert_eq!(Export::find(&plain(&mangled(&text, &mix)), 0).as_ref(), Ok(&export), "{mix:?}");
        assert_eq!(opened(&text), Some((export.records, export.settings)));
        let start = text.rfind("=bf").unwrap() + 1;
        let index = start + place.index(text[start..].find(';').unwrap());
        let mut altered = text.clone();
        altered.replace_range(index..=index, if text[index..].starts_with('x') { "y" } else { "x" });
        assert_eq!(opened(&altered), None);
    });
}

#[test]
fn an_altered_digit_in_the_settings_the_removals_the_totals_or_the_sums_is_refused() {
    let (mut source, _) = exported();
    source.delete_result(source.records().entries()[0].id);
    let text = source.export();
    for field in ["\nvolume=", "\nremovals-result=", "\nrow=", "\ndays="] {
        let start = text.find(field).unwrap();
        let digit = start + text[start..].find(';').unwrap() - 1;
        let mut altered = text.clone();
        altered.replace_range(digit..=digit, if text[digit..].starts_with('9') { "8" } else { "9" });
        let mut tab = Tab::new("");
        let before = tab.disk.values();
        tab.import(altered);
        assert_says(&tab.notices(), "altered");
        assert_eq!(tab.disk.values(), before);
    }
}

#[test]
fn no_stored_field_upsets_the_checksum() {
    let disk = Disk::default();
    disk.write("v2.settings", "bf2;volume=5;checksum=0;note=*%41*;end;");
    let mut tab = Tab::new("");
    tab.import(Tab::open(&disk, "").export());
    assert_eq!(tab.setting(Setting::Volume), 5);
}

#[test]
fn a_link_opens_from_words_that_look_like_an_export() {
    let run = Tab::playing("", 2).run();
    let mut tab = Tab::new("");
    tab.open_file(format!("bf1; score=3; https://games.example/#{}", run.encode()));
    assert_eq!((tab.status(), tab.run().id), (Status::Watch, run.id));
}

#[test]
fn a_file_that_is_not_ours_is_called_so_up_to_the_limit() {
    let mut random = Random::new(1, 0);
    let photo: Vec<u8> = (0..600_000).map(|_| random.below(u8::MAX)).collect();
    for size in [1000, 600_000] {
        let mut tab = Tab::new("");
        tab.open_file(String::from_utf8_lossy(&photo[..size]));
        assert_says(&tab.notices(), "not Brickfall");
    }
}

#[test]
fn an_import_merges_spares_the_own_game_and_changes_nothing_the_second_time() {
    let (source, text) = exported();
    let mut tab = Tab::new("");
    tab.play_to_ready();
    tab.play(1);
    let id = tab.run().id;
    tab.import(text.clone());
    assert_eq!((tab.run().id, tab.setting(Setting::Volume), tab.records().entries().len()), (id, 5, 4));
    assert!(source.saved_games().iter().all(|id| tab.saved_games().contains(id)));
    let once = tab.disk.values();
    tab.import(text);
    assert_eq!(tab.disk.values(), once);
}

#[test]
fn an_import_keeps_the_choices_that_its_form_does_not_list_and_fills_in_the_missing() {
    let [mut here, mut there] = [
        "custom-rules=mine;nickname=mine;own-name=mine;opener-side=mine;rung=7;",
        "custom-rules=theirs;nickname=theirs;last-opener=theirs;rung=2;first-to=3;volume=5;",
    ]
    .map(|fields| {
        let mut tab = Tab::new("");
        tab.set(Setting::BotLevel, 1);
        tab.disk.change("v2.settings", |text| text.replace("end;", &format!("{fields}end;")));
        tab.reopened()
    });
    here.open_file(there.export());
    here.send(ImportMessage::Import);
    let later = here.reopened();
    let names = ["custom-rules", "nickname", "own-name", "opener-side", "last-opener"];
    let remembered = names.map(|name| later.context().settings().remembered(name).unwrap_or_default());
    assert_eq!(remembered, ["mine", "mine", "mine", "mine", "theirs"]);
    assert_eq!([Setting::BotLevel, Setting::FirstTo, Setting::Volume].map(|it| later.setting(it)), [7, 3, 5]);
}

#[test]
fn a_bad_file_names_its_cause_and_changes_nothing() {
    let (_, text) = exported();
    let with = |fields: String| text.replace("end;", &(fields + "end;"));
    for (file, cause) in [
        ("name;score\nAda;3".into(), "not Brickfall"),
        ("[]".into(), "not Brickfall"),
        (text[..text.len() - 40].into(), "cut short"),
        (format!("Backup\n{}\nSent from my iPhone", &text[..text.len() - 40]), "cut short"),
        (text[40..].into(), "not Brickfall"),
        (text.replacen("bf3", "bf4", 1), "newer"),
        ("Backup\nbf4;\nother=1;\nend;".into(), "newer"),
        (text.replace("result=", "result=A"), "altered"),
        (with(" ".repeat(MAX_BYTES)), "10 MB"),
        (with("daily=1,2;".repeat(10_000)), "holds too much"),
        (String::new(), "is empty"),
        ("\u{feff}\r\n".into(), "is empty"),
        ("Write to tom100@example.org".into(), "not Brickfall"),
        (with("section=trophies,2;".into()), "newer"),
        (with("section=settings,3;".into()), "newer"),
    ] {
        let mut tab = Tab::playing("", 1);
        let before = tab.disk.values();
        tab.import(file);
        assert_says(&tab.notices(), cause);
        assert_eq!(tab.disk.values(), before);
    }
}

#[test]
fn an_export_leaves_out_the_replays_that_would_make_it_too_large_to_import() {
    let mut tab = Tab::playing("", 1);
    tab.restart_to_ready();
    tab.play(1);
    tab.restart_to_ready();
    // 1.9 million turns, 102 ms apart: 5.7 MB.
    let huge = forge(tab.run().setup, MAX_GAME_MS, &"ggB".repeat(1_900_000));
    for entry in tab.records().entries() {
        tab.disk.write(&format!("v2.replay.{}", entry.id), &huge);
    }
    let export = Export::read(&tab.export(), 0).unwrap();
    assert_eq!((export.records.entries().len(), export.replays.len()), (2, 1));
}

#[test]
fn the_players_own_run_is_theirs_also_once_its_result_has_gone() {
    let mut tab = Tab::playing("", 3);
    tab.send(Command::Tap(Action::Share));
    let file = tab.run().encode();
    tab.send(Command::CloseDialog);
    tab.play_to_ready();
    tab.delete_result(tab.run().id);
    let mut phone = Tab::on_device(1, "");
    phone.import(tab.export());
    for (mut tab, origin) in [(tab, Marks::empty()), (phone, Marks::empty()), (Tab::new(""), Marks::RECEIVED)]
    {
        tab.open_file(&file);
        assert_eq!((tab.status(), tab.round().seat().origin()), (Status::Watch, origin));
    }
}

#[test]
fn an_import_takes_only_what_is_chosen() {
    let mut source = Tab::on_device(1, "");
    source.set(Setting::Volume, 5);
    source.play_to_ready();
    source.play(2);
    let file = source.export();
    for [records, games, settings] in [[true, false, false], [false, true, false], [false, false, true]] {
        let mut tab = Tab::new("");
        let before = tab.disk.values();
        tab.open_file(file.clone());
        assert_eq!(tab.disk.values(), before, "nothing changes before the choice");
        tab.send(ImportMessage::Choose(Selection { records, games, settings, ..Selection::ALL }));
        tab.send(ImportMessage::Import);
        let taken = (tab.best() > 0, !tab.saved_games().is_empty(), tab.setting(Setting::Volume) == 5);
        assert_eq!(taken, (records, games, settings));
    }
}

#[test]
fn an_export_of_too_many_drawings_says_so_and_can_still_be_imported() {
    let mut tab = Tab::new("");
    let mut store = Store::open(Box::new(tab.disk.clone()), 1, 0);
    for id in 0..1800 {
        let mut drawing = SavedDrawing { id, text: "bf2.AA".into(), ..Default::default() };
        store.save_drawing(&mut drawing, Owner::Player, 0, 5);
    }
    let file = tab.export();
    assert_says(&tab.notices(), "Left out");
    assert!(Export::read(&file, 0).unwrap().drawings.len() > 1500);
}
