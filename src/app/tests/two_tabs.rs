//! Saving, and tabs that share what is saved.

use profile::Setting;

use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Status};

#[test]
fn a_killed_browser_loses_only_the_falling_pieces_moves() {
    let mut tab = Tab::playing("", 4);
    tab.keys("ArrowLeft");
    let later = tab.reopened();
    assert_eq!((later.game().board(), later.pieces()), (tab.game().board(), 4));
}

#[test]
fn a_game_that_has_not_changed_is_not_saved_again() {
    let mut tab = Tab::playing("", 1);
    tab.keys("KeyP");
    let saved = tab.disk.values();
    [Command::Away, Command::Shown { focused: true }, Command::Save].into_iter().for_each(|it| tab.send(it));
    assert_eq!(tab.disk.values(), saved);
}

#[test]
fn an_old_tab_never_writes_over_the_newer_game() {
    let deeds: [fn(&mut Tab); 5] = [
        |old| old.send(Command::Away),
        |old| old.send(Command::Shown { focused: false }),
        |old| old.keys("KeyP"),
        |old| old.play(1),
        Tab::hear_storage,
    ];
    for deed in deeds {
        let mut old = Tab::playing("", 1);
        let mut new = old.reopened();
        new.play(3);
        let saved = new.disk.under("v2.game.");
        deed(&mut old);
        assert_eq!((old.status(), old.pieces(), old.disk.under("v2.game.")), (Status::Paused, 4, saved));
    }
}

#[test]
fn the_tab_that_resumes_takes_the_game() {
    let mut old = Tab::playing("", 1);
    let mut new = old.reopened();
    new.play(1);
    old.hear_storage();
    assert_says(&old.notices(), "another tab");
    new.play(1);
    old.play(0);
    new.hear_storage();
    assert_eq!((old.status(), old.pieces(), new.status()), (Status::Fall, 3, Status::Paused));
}

#[test]
fn a_game_that_ends_unaware_of_a_newer_one_leaves_it() {
    let mut old = Tab::playing("?rules=modern&mode=ultra", 0);
    old.wait(100);
    let pieces_to_top_out = Tab::playing("?rules=modern&mode=ultra", 1000).pieces();
    old.play(pieces_to_top_out - 1);
    let mut new = Tab::open(&old.disk, "?mode=marathon");
    new.play(2);
    old.keys("Space");
    assert_eq!(old.status(), Status::Over);
    assert_eq!(old.reopened().run().id, new.run().id);
}

#[test]
fn a_game_begun_after_the_storage_was_cleared_is_the_newer() {
    let mut old = Tab::playing("", 5);
    old.disk.contents().values.clear();
    let mut new = old.reopened();
    new.play(1);
    old.send(Command::Away);
    assert_eq!(old.reopened().run().id, new.run().id);
}

#[test]
fn a_game_that_ended_elsewhere_does_not_come_back() {
    let mut old = Tab::playing("", 1);
    old.send(Command::Away);
    let mut new = old.reopened();
    new.play_to_ready();
    old.send(Command::Shown { focused: true });
    assert_eq!((old.status(), old.best()), (Status::Ready, new.best()));
}

#[test]
fn a_tab_that_missed_the_events_keeps_the_newer_settings() {
    let mut old = Tab::new("");
    old.reopened().set(Setting::Volume, 5);
    old.send(Command::Shown { focused: true });
    old.play(0);
    assert_eq!(old.reopened().setting(Setting::Volume), 5);
}
