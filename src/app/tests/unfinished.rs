//! Whatever replaces a game puts it on the list, whole.

use profile::Table;
use replay::{Marks, fragment_of};

use crate::app::checking::Checking;
use crate::app::tests::tab::{TODAY, Tab, assert_says};
use crate::app::{Command, Route, Status};
use crate::screens::home::Home;
use crate::text::Described;

fn friends_link() -> String {
    let mut friend = Tab::on_device(1, "?rules=modern");
    friend.play_well(40, |game| game.tally().pieces == 30);
    fragment_of(&friend.run())
}

#[test]
fn a_slip_after_restart_leaves_the_long_game_to_continue_and_to_rank() {
    let mut tab = Tab::playing_well("", 30);
    let id = tab.run().id;
    tab.restart_to_ready();
    tab.play(1);
    tab.restart_to_ready();
    tab.keys("Enter");
    assert_eq!((tab.run().id, tab.pieces()), (id, 30));
    tab.play_to_ready();
    assert_eq!(tab.records().top(tab.state.category(), Table::Ranked)[0].tally, *tab.game().tally());
}

#[test]
fn a_friends_game_that_was_taken_over_never_comes_before_ones_own() {
    for mode in ["marathon", "sprint"] {
        let mut tab = Tab::playing_well(&format!("?mode={mode}"), 3);
        let id = tab.run().id;
        tab.send(Command::Fragment(friends_link()));
        tab.keys("End Enter");
        tab.restart_to_ready();
        tab.keys("Enter");
        assert_eq!(
            (tab.run().id, tab.run().marks, tab.saved_games().len()),
            (id, Marks::empty(), 2),
            "{mode}"
        );
    }
}

#[test]
fn an_imported_game_waits_beside_ones_own_through_any_restart() {
    let mut source = Tab::on_device(1, "?rules=colour");
    source.play(3);
    let mut tab = Tab::playing_well("", 12);
    tab.import(source.export());
    tab.restart_to_ready();
    tab.play(2);
    tab.restart_to_ready();
    let mut tab = tab.reopened();
    tab.send(Route::Continue(source.run().id));
    assert_eq!(tab.game().board(), source.game().board());
}

#[test]
fn a_timed_game_that_is_restarted_is_kept_past_half_way() {
    for (lines, is_kept) in [(15, false), (21, true)] {
        let mut tab = Tab::new("?rules=modern&mode=sprint");
        tab.play_well(40, |game| game.tally().lines >= lines);
        let id = tab.run().id;
        tab.keys("KeyR");
        assert_eq!((tab.status(), tab.saved_games().contains(&id)), (Status::Fall, is_kept));
    }
}

#[test]
fn a_timed_game_that_is_restarted_is_kept_after_a_minute() {
    for (ms, is_kept) in [(50_000, false), (65_000, true)] {
        let mut tab = Tab::playing("?rules=modern&mode=sprint", 1);
        tab.wait(ms);
        let id = tab.run().id;
        tab.keys("KeyR");
        assert_eq!((tab.status(), tab.saved_games().contains(&id)), (Status::Fall, is_kept));
    }
}

#[test]
fn every_mode_can_be_quit_and_continued_and_a_timed_one_sets_no_best_by_that() {
    for mode in ["marathon", "sprint", "ultra", "dig", "daily", "zen"] {
        let mut tab = Tab::playing_well(&format!("?rules=modern&mode={mode}"), 8);
        let (run, category) = (tab.run(), tab.state.category());
        tab.quit();
        assert!(tab.is_at::<Home>(), "{mode}");
        assert_eq!(tab.best() == 0, category.mode.is_timed(), "{mode}");
        let mut later = tab.reopened();
        assert_eq!(later.status(), Status::Ready);
        later.keys("Enter");
        assert_eq!(later.run(), run, "{mode}");
    }
}

#[test]
fn the_list_holds_ten_and_the_shortest_leaves_with_a_word_but_never_one_of_the_newest_three() {
    let mut tab = Tab::new("?mode=zen");
    let mut play = |pieces: u32| {
        tab.play_well(0, |game| game.tally().pieces == pieces);
        tab.quit();
        let games = tab.context().profile().games.all().iter().map(|game| game.entry.tally.pieces);
        (games.collect::<Vec<_>>(), tab.notices())
    };
    [14, 11, 15, 5, 16, 17, 18, 19, 1, 2].into_iter().for_each(|pieces| assert_eq!(play(pieces).1, ""));
    assert_eq!(play(3), (vec![3, 2, 1, 19, 18, 17, 16, 15, 11, 14], String::new()));
    let (games, _) = [20, 21, 22].map(&mut play)[2].clone();
    assert_eq!(games, [22, 21, 20, 19, 18, 17, 16, 15, 11, 14]);
    assert_says(&play(1).1, "shortest left it: Handheld · Zen");
}

#[test]
fn a_game_that_leaves_the_list_is_the_newest_replay_and_can_be_taken_over() {
    let mut tab = Tab::playing_well("?rules=modern&mode=sprint", 10);
    tab.quit();
    let id = tab.saved_games()[0];
    (0..20).for_each(|_| tab.play_to_ready());
    assert_eq!(tab.disk.read(&format!("v2.replay.{id}")), None);
    let mut tab = Tab::open(&tab.disk, "?rules=modern&mode=sprint");
    for _ in 0..10 {
        tab.play_well(0, |game| game.tally().pieces == 11);
        tab.quit();
    }
    assert_eq!((tab.saved_games().contains(&id), tab.records().recent()[0].id), (false, id));
    let mut tab = tab.reopened();
    tab.send(Route::Watch(id));
    tab.keys("End Enter");
    tab.play(1);
    assert_eq!(tab.pieces(), 11);
}

#[test]
fn a_game_and_a_result_can_be_deleted_and_another_tab_does_not_bring_them_back() {
    let mut tab = Tab::playing_well("", 20);
    let high = tab.run().id;
    tab.quit();
    tab.play(2);
    tab.quit();
    let mut other = tab.reopened();
    tab.delete_game(high);
    tab.delete_result(high);
    other.play(1);
    other.quit();
    let later = tab.reopened();
    assert_eq!((later.best(), later.records().entry(high), later.saved_games().len()), (2, None, 2));
    assert_eq!(later.disk.read(&format!("v2.replay.{high}")), None);
}

#[test]
fn games_are_listed_in_the_order_of_play_whatever_the_clock_said() {
    let mut tab = Tab::new("?mode=zen");
    tab.disk.contents().days_later = 365;
    (0..20).for_each(|_| tab.play_to_ready());
    tab.play(2);
    tab.quit();
    tab.disk.contents().days_later = 0;
    tab.play(1);
    let id = tab.run().id;
    tab.quit();
    let later = tab.reopened();
    assert_eq!((later.records().recent()[0].id, later.saved_games()[0]), (id, id));
}

#[test]
fn an_old_daily_waits_under_its_date_and_todays_is_offered() {
    let mut first = Tab::playing_well("?rules=modern&mode=daily", 12);
    first.keys("KeyP");
    first.disk.contents().days_later = 1;
    let mut reopened = first.reopened();
    first.send(Command::Shown { focused: true });
    for tab in [&mut first, &mut reopened] {
        assert_eq!(tab.status(), Status::Ready);
        assert_says(&tab.notices(), "Your Daily of 4 Oct waits");
        assert_says(&tab.context().profile().games.all()[0].name(tab.state.lang()), "Daily 4 Oct");
    }
    reopened.finish_well(40);
    assert_eq!((reopened.run().setup.seed(), reopened.records().streak(TODAY + 1)), (TODAY + 1, 1));
    reopened.keys("Enter");
    assert_eq!(reopened.reopened().status(), Status::Paused, "it was chosen today");
    reopened.finish_well(40);
    assert_eq!(reopened.records().streak(TODAY + 1), 2);
}

#[test]
fn a_long_game_is_opened_in_slices_to_resume_or_race() {
    let mut first = Tab::playing("?mode=zen", 2);
    (0..35_000).for_each(|_| first.keys("ArrowLeft ArrowRight"));
    first.play(1);
    first.restart_to_ready();
    let id = first.run().id;
    let open = |tab: &mut Tab| {
        assert!(tab.is_at::<Checking>() && tab.status() == Status::Paused);
        tab.keys("Space");
        tab.wait(1);
        assert!(!tab.is_at::<Checking>());
    };
    let mut tab = first.reopened();
    tab.keys("Enter");
    open(&mut tab);
    assert_eq!(tab.run(), first.run());
    tab.send(Route::Race(id));
    open(&mut tab);
    let mut tab = tab.reopened();
    open(&mut tab);
    assert_eq!(tab.round().rival().unwrap().last_game().tally().pieces, 3);
}

#[test]
fn a_full_list_names_the_game_that_leaves_next_before_it_does() {
    let mut tab = Tab::on_device(1, "?mode=zen");
    tab.leave_games(1, 11);
    let shortest = tab.context().profile().games.all()[0];
    tab.leave_games(9, 14);
    assert_eq!(tab.context().store.next_to_leave(), Some(&shortest));
    assert_says(&tab.notices(), &format!("this one makes way: {}", shortest.name(tab.state.lang())));
    tab.leave_games(1, 14);
    assert!(!tab.saved_games().contains(&shortest.entry.id));
}
