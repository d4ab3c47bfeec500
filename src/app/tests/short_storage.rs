//! Storage that is denied or full, or that the browser may clear.

use profile::{Setting, Table};
use replay::fragment_of;

use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Effect, Route, Status};
use crate::screens::replay::ReplayMessage;

#[test]
fn when_denied_all_works_within_the_tab_and_it_is_said_once() {
    let mut tab = Tab::new("");
    tab.disk.leave_room(0);
    tab.set(Setting::Volume, 5);
    assert_says(&tab.notices(), "cannot save");
    tab.send(Command::Dismiss(0));
    tab.play(2);
    tab.restart_to_ready();
    tab.send(Command::Shown { focused: true });
    tab.keys("Enter");
    assert_eq!((tab.pieces(), tab.setting(Setting::Volume), tab.notices().as_str()), (2, 5, ""));
    tab.send(Route::Watch(tab.run().id));
    assert_eq!(tab.status(), Status::Watch);
}

#[test]
fn replays_give_way_to_the_game_and_the_figures() {
    let mut tab = Tab::new("");
    (0..8).for_each(|_| tab.play_to_ready());
    let best = tab.records().top(tab.state.category(), Table::Ranked)[0].id;
    tab.disk.leave_room(0);
    tab.play_to_ready();
    tab.play(3);
    assert_says(&tab.notices(), "Replays of yours removed");
    let later = tab.reopened();
    assert_eq!((later.pieces(), later.records().entries().len()), (3, 9));
    assert!(tab.disk.under("v2.replay.").len() < 8);
    assert!(tab.disk.read(&format!("v2.replay.{best}")).is_some());
}

#[test]
fn restart_and_continue_need_no_room_for_a_second_copy() {
    let mut tab = Tab::playing("?mode=zen", 2);
    (0..500).for_each(|_| tab.keys("ArrowLeft ArrowRight"));
    tab.keys("KeyP");
    let run = tab.run();
    tab.disk.leave_room(200);
    tab.restart_to_ready();
    let mut later = tab.reopened();
    later.keys("Enter");
    assert_eq!(later.reopened().run(), run);
}

#[test]
fn a_game_that_ended_after_the_storage_broke_does_not_come_back() {
    let mut tab = Tab::playing("", 2);
    tab.disk.contents().quota = Some(0);
    tab.play_to_ready();
    assert_eq!(tab.reopened().status(), Status::Ready);
}

#[test]
fn a_long_run_of_someone_elses_pushes_out_no_replay_of_the_players() {
    let mut friend = Tab::on_device(1, "?mode=zen");
    friend.play(2);
    (0..2000).for_each(|_| friend.keys("ArrowLeft ArrowRight"));
    for command in [ReplayMessage::Race, ReplayMessage::TakeOver] {
        let mut tab = Tab::new("");
        (0..100).for_each(|_| tab.play_to_ready());
        tab.disk.leave_room(1000);
        let replays = tab.disk.under("v2.replay.");
        tab.send(Command::Fragment(fragment_of(&friend.run())));
        tab.keys("End");
        tab.send(command);
        tab.play(1);
        assert_says(&tab.notices(), "lasts only as long as the tab");
        assert_eq!(tab.disk.under("v2.replay."), replays);
    }
}

#[test]
fn a_rival_outlasts_the_players_ordinary_replays() {
    let mut friend = Tab::on_device(1, "");
    friend.play_well(40, |game| game.tally().pieces == 60);
    let mut tab = Tab::new("");
    (0..20).for_each(|_| tab.play_to_ready());
    tab.send(Command::Fragment(fragment_of(&friend.run())));
    tab.send(ReplayMessage::Race);
    tab.disk.leave_room(0);
    tab.play(3);
    let later = tab.reopened();
    assert!(later.round().rival().is_some() && later.disk.under("v2.replay.").len() < 20);
}

#[test]
fn a_rival_gives_way_before_the_replay_of_a_record_and_its_game_goes_on_alone() {
    let mut friend = Tab::on_device(1, "");
    friend.play_well(40, |game| game.tally().pieces == 60);
    let mut tab = Tab::new("");
    tab.play_to_ready();
    tab.send(Command::Fragment(fragment_of(&friend.run())));
    tab.send(ReplayMessage::Race);
    tab.disk.leave_room(0);
    tab.play(3);
    let later = tab.reopened();
    assert_eq!((later.pieces(), later.disk.under("v2.replay.").len()), (3, 1));
    assert_says(&later.notices(), "goes on alone");
}

#[test]
fn the_browser_is_asked_to_keep_storage_once_there_is_something_in_it() {
    let mut tab = Tab::playing("", 0);
    tab.quit();
    tab.play(2);
    assert!(!tab.effects.contains(&Effect::KeepStorage));
    tab.quit();
    assert!(tab.effects.contains(&Effect::KeepStorage));
}

#[test]
fn a_browser_that_will_not_keep_storage_is_told_of_once_and_not_in_a_game() {
    let mut tab = Tab::on_device(1, "");
    let asked = |tab: &Tab| tab.effects.iter().filter(|it| **it == Effect::KeepStorage).count();
    tab.play(3);
    assert_eq!(asked(&tab), 0);
    tab.play_to_ready();
    tab.play(1);
    tab.send(Command::StorageNotPromised);
    assert_eq!((asked(&tab), tab.notices().as_str()), (1, ""));
    tab.play_to_ready();
    assert_eq!(tab.context().notices.place_of_offer(), Some(0));
    tab.export();
    let mut later = tab.reopened();
    later.send(Command::StorageNotPromised);
    assert_eq!([tab.notices(), later.notices()], ["", ""]);
}
