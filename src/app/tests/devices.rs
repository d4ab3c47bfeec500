//! Two devices, with files passed between them.

use profile::store::{ImportReport, Obstacle, Selection};
use profile::{Entry, Table};

use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Route, Status};
use crate::screens::home::Home;
use crate::screens::import::{Import, ImportMessage};

fn report(tab: &Tab) -> &ImportReport {
    &tab.screen::<Import>().report
}

fn times(tab: &Tab) -> Vec<u32> {
    tab.records().top(tab.state.category(), Table::Ranked).iter().map(|entry| entry.time).collect()
}

/// A Sprint that is paused after 20 pieces on one device, and has been imported on another.
fn sprint_on_both() -> (Tab, Tab, String) {
    let (mut laptop, mut phone) = (Tab::on_device(1, "?rules=modern&mode=sprint"), Tab::on_device(2, ""));
    laptop.play_well(100, |game| game.tally().pieces == 20);
    laptop.keys("KeyP");
    let file = laptop.export();
    phone.import(&file);
    assert_eq!((phone.status(), phone.pieces()), (Status::Paused, 20));
    (laptop, phone, file)
}

fn finish(tab: &mut Tab, key_ms: u32) -> Entry {
    tab.keys("KeyP");
    tab.play_well(key_ms, |_| false);
    tab.wait(3000);
    *tab.records().recent()[0]
}

#[test]
fn a_game_finished_on_both_is_two_results_and_its_first_part_counts_once() {
    let (mut laptop, mut phone, _) = sprint_on_both();
    let [quick, slow] = [finish(&mut laptop, 20), finish(&mut phone, 60)];
    let files = [laptop.export(), phone.export()];
    for (tab, file) in [(&mut laptop, &files[1]), (&mut phone, &files[0])] {
        tab.import(file);
        assert_eq!((times(tab), tab.saved_games()), (vec![quick.time, slow.time], vec![]));
        assert_eq!(
            (tab.totals().games, tab.totals().pieces),
            (1, quick.tally.pieces + slow.tally.pieces - 20)
        );
        for entry in tab.records().entries() {
            let replay = tab.context().store.load_replay(entry.id).unwrap().unwrap();
            assert_eq!(replay.play().unwrap().elapsed(), entry.time);
        }
    }
}

#[test]
fn a_game_finished_on_the_other_device_stays_finished_even_once_its_replay_is_gone() {
    let (mut laptop, mut phone, old_file) = sprint_on_both();
    let id = finish(&mut phone, 20).id;
    phone.delete_result(id);
    laptop.open_file(phone.export());
    assert_eq!(report(&laptop).games_played_on, 1);
    laptop.send(ImportMessage::Import);
    for tab in [&mut laptop, &mut phone] {
        tab.import(&old_file);
        assert_eq!(
            (tab.saved_games(), tab.status(), tab.reopened().status()),
            (vec![], Status::Ready, Status::Ready)
        );
    }
}

#[test]
fn a_game_played_on_there_replaces_its_earlier_moment_here_and_in_a_second_tab() {
    let (mut laptop, mut phone, _) = sprint_on_both();
    let mut second_tab = laptop.reopened();
    phone.keys("KeyP");
    phone.play_well(20, |game| game.tally().pieces == 30);
    laptop.import(phone.export());
    assert_eq!((laptop.pieces(), laptop.saved_games().len(), laptop.records().entries().len()), (30, 1, 1));
    second_tab.keys("KeyP");
    assert_eq!(second_tab.pieces(), 30);
}

#[test]
fn totals_are_the_sum_of_both_devices_and_a_game_continued_after_twenty_others_counts_once() {
    let (mut laptop, mut phone) = (Tab::on_device(1, "?mode=marathon"), Tab::on_device(2, ""));
    laptop.play(12);
    laptop.wait(2000);
    let topped_out = laptop.totals().pieces;
    laptop.leave_games(1, 30);
    let long = laptop.saved_games()[0];
    laptop.leave_games(29, 2);
    (0..2).for_each(|_| phone.play_to_ready());
    laptop.delete_result(long);
    laptop.send(Route::Continue(long));
    laptop.play(1);
    laptop.restart_to_ready();
    assert_eq!((laptop.totals().games, laptop.totals().pieces), (31, topped_out + 30 + 29 * 2 + 1));
    let pieces = laptop.totals().pieces + phone.totals().pieces;
    for _ in 0..2 {
        phone.import(laptop.export());
        laptop.import(phone.export());
        assert_eq!(
            (phone.totals().games, phone.totals().pieces, laptop.totals()),
            (33, pieces, phone.totals())
        );
    }
    assert!(!laptop.export().contains("device="));
}

#[test]
fn an_import_pushes_no_game_of_the_players_off_a_full_list() {
    let (mut laptop, mut phone) = (Tab::on_device(1, "?mode=zen"), Tab::on_device(2, "?mode=zen"));
    laptop.leave_games(10, 3);
    phone.leave_games(10, 12);
    let (own, theirs) = (laptop.saved_games(), phone.saved_games());
    laptop.import(phone.export());
    let listed = laptop.reopened().saved_games();
    assert!(own.iter().chain(&theirs).all(|id| listed.contains(id)), "{listed:?}");
}

#[test]
fn imported_games_past_their_limit_are_named_beforehand() {
    let mut laptop = Tab::on_device(1, "");
    for number in 2..8 {
        let mut other = Tab::on_device(number, "?mode=zen");
        other.leave_games(10, number);
        laptop.open_file(other.export());
        let left_out: Vec<_> =
            report(&laptop).games_left_out.iter().map(|it| it.entry.tally.pieces).collect();
        // One of the first device's is in progress, and so takes no place.
        assert_eq!(left_out, if number == 7 { vec![2; 9] } else { vec![] });
        laptop.send(ImportMessage::Import);
    }
    assert_eq!(laptop.saved_games().len(), 51);
}

#[test]
fn an_import_does_not_open_an_earlier_days_daily() {
    let mut laptop = Tab::on_device(1, "?mode=daily");
    laptop.play(3);
    let mut phone = Tab::on_device(2, "");
    phone.disk.contents().days_later = 1;
    phone.import(laptop.export());
    assert!(phone.is_at::<Home>());
    assert_eq!(phone.saved_games().len(), 1);
}

#[test]
fn short_storage_is_told_beforehand_and_the_import_is_whole_or_nothing() {
    let mut laptop = Tab::on_device(1, "?mode=zen");
    for _ in 0..4 {
        laptop.play(0);
        (0..400).for_each(|_| laptop.keys("ArrowLeft ArrowRight"));
        laptop.play_to_ready();
    }
    let (file, mut outcomes) = (laptop.export(), Vec::new());
    for room in (0..10_000).step_by(250) {
        let mut phone = Tab::on_device(2, "");
        (0..3).for_each(|_| phone.play_to_ready());
        phone.disk.leave_room(room);
        let (before, own_replays) = (phone.disk.values(), phone.disk.under("v2.replay."));
        phone.open_file(&file);
        let told = report(&phone).clone();
        assert_eq!(phone.disk.values(), before, "a look changes nothing");
        phone.send(ImportMessage::Import);
        if told.obstacle == Some(Obstacle::NoRoom) {
            assert_eq!((phone.disk.values(), phone.notices().as_str()), (before, ""));
        } else {
            let replays = phone.disk.under("v2.replay.");
            assert_eq!(
                (phone.reopened().records().entries().len(), phone.notices().as_str()),
                (7, "Imported.")
            );
            assert_eq!(replays.len(), 7 - told.replays_left_out);
            assert!(own_replays.iter().all(|own| replays.contains(own)));
        }
        outcomes.push(told.obstacle.map_or(told.replays_left_out, |_| 5));
    }
    outcomes.dedup();
    assert_eq!(outcomes, [5, 4, 3, 2, 1, 0]);
}

#[test]
fn storage_that_fills_after_the_look_imports_nothing_and_says_so() {
    let (mut laptop, mut phone) = (Tab::on_device(1, ""), Tab::on_device(2, ""));
    laptop.play_to_ready();
    phone.open_file(laptop.export());
    phone.disk.leave_room(100);
    phone.send(ImportMessage::Import);
    assert_says(&phone.notices(), "Nothing was imported");
    assert_eq!((phone.disk.values().len(), report(&phone).obstacle), (0, Some(Obstacle::NoRoom)));
}

#[test]
fn what_was_deleted_stays_so_on_both_until_an_import_brings_it_back() {
    let (mut laptop, mut phone) = (Tab::on_device(1, "?mode=zen"), Tab::on_device(2, ""));
    laptop.leave_games(1, 3);
    let (id, old_file) = (laptop.saved_games()[0], laptop.export());
    phone.import_only(&old_file, Selection::ALL);
    laptop.delete_result(id);
    laptop.delete_game(id);
    let held = |tab: &Tab| (tab.records().entries().len(), tab.saved_games().len());

    laptop.open_file(&old_file);
    assert_eq!((report(&laptop).deleted_here, report(&laptop).deleted_there), (2, 0));
    laptop.send(ImportMessage::Import);
    let without = laptop.export();
    phone.open_file(&without);
    assert_eq!((report(&phone).deleted_here, report(&phone).deleted_there), (0, 2));
    phone.send(ImportMessage::Import);
    assert_eq!([held(&laptop), held(&phone)], [(0, 0); 2]);

    laptop.import_only(&old_file, Selection { deleted: true, ..Selection::ALL });
    laptop.import(&without);
    phone.import(laptop.export());
    assert_eq!([held(&laptop), held(&phone)], [(1, 1); 2]);
}

#[test]
fn two_ways_that_a_game_went_are_two_results_even_with_the_same_figures() {
    let mut first = Tab::playing("?rules=modern", 3);
    let mut second = Tab::open(&first.disk.copy(), "");
    first = first.reopened();
    for (tab, key) in [(&mut first, "ArrowLeft"), (&mut second, "ArrowRight")] {
        tab.play(0);
        tab.keys(key);
        tab.keys("Space");
        tab.restart_to_ready();
    }
    assert!(first.records().entries()[0].is_same_moment(&second.records().entries()[0]));
    first.import(second.export());
    assert_eq!(first.records().entries().len(), 2);
}
