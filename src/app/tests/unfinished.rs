//! Whatever replaces a game puts it on the list, whole.

use profile::store::Selection;
use profile::{Setting, Table};
use replay::{Marks, fragment_of};

use crate::app::checking::Checking;
use crate::app::tests::tab::{TODAY, Tab, assert_says};
use crate::app::{Command, Effect, Route, Status};
use crate::screens::home::Home;
use crate::screens::import::ImportMessage;
use crate::screens::replay::ReplayMessage;
use crate::text::Described;

fn long_game(address: &str, pieces: u32) -> Tab {
    let mut tab = Tab::new(address);
    tab.play_well(40, |game| game.tally().pieces == pieces);
    tab
}

fn friends_link() -> String {
    let mut friend = Tab::on_device(1, "?rules=modern");
    friend.play_well(40, |game| game.tally().pieces == 30);
    fragment_of(&friend.run())
}

#[test]
fn a_slip_after_restart_leaves_the_long_game_to_continue_and_to_rank() {
    let mut tab = long_game("", 30);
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
        let mut tab = long_game(&format!("?mode={mode}"), 3);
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
    let mut tab = long_game("", 12);
    tab.import(source.export());
    tab.restart_to_ready();
    tab.play(2);
    tab.restart_to_ready();
    let mut tab = tab.reopened();
    tab.send(Route::Continue(source.run().id));
    assert_eq!(tab.game().board(), source.game().board());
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
fn any_aid_first_banks_what_was_earned_without_it() {
    for key in ["KeyH", "Backspace"] {
        let mut tab = long_game("?rules=modern", 30);
        let earned = tab.game().tally().score;
        tab.keys(key);
        tab.answer_all();
        assert!(!tab.run().marks.is_unaided());
        tab.play_well(40, |game| game.tally().pieces == 50);
        tab.play_to_ready();
        assert_eq!(
            (tab.best(), tab.records().recent().len(), tab.saved_games().len()),
            (earned, 2, 0),
            "{key}"
        );
        assert_eq!(tab.records().top(tab.state.category(), Table::Ranked)[0].tally.score, earned);
    }
}

#[test]
fn a_hint_that_never_appeared_marks_nothing() {
    let mut tab = long_game("", 12);
    tab.keys("KeyH KeyH");
    tab.answer_all();
    tab.keys("KeyH");
    tab.send(Command::CoachFailed);
    tab.play_to_ready();
    assert_eq!((tab.run().marks, tab.best()), (Marks::empty(), tab.game().tally().score));
}

#[test]
fn a_continued_game_that_takes_a_hint_has_its_whole_replay() {
    let mut tab = long_game("", 12);
    tab.restart_to_ready();
    tab.keys("Enter KeyH");
    tab.answer_all();
    tab.play_to_ready();
    let (whole, latest) = (tab.run(), tab.records().recent()[0].id);
    tab.send(Route::Watch(latest));
    assert_eq!(tab.run(), whole);
}

#[test]
fn a_game_whose_coming_pieces_were_seen_in_a_copy_comes_back_marked() {
    let copies: [fn(&mut Tab); 3] = [
        |tab| tab.keys("Enter Backspace"),
        |tab| {
            tab.send(Route::Replay);
            tab.keys("End Enter");
        },
        |tab| tab.send(Route::Race(tab.run().id)),
    ];
    for copy in copies {
        let mut tab = long_game("?rules=modern", 12);
        let earned = tab.game().tally().score;
        tab.restart_to_ready();
        copy(&mut tab);
        tab.play_well(40, |game| game.tally().pieces == 15);
        tab.quit();
        let games = tab.reopened().context().profile().games.clone();
        assert!(!games.all().is_empty() && games.all().iter().all(|game| !game.entry.marks.is_empty()));
        assert_eq!(tab.records().top(games.all()[0].entry.category, Table::Ranked)[0].tally.score, earned);
    }
}

#[test]
fn a_copy_that_shows_nothing_new_leaves_the_game_its_right_to_a_record() {
    let mut tab = long_game("?rules=modern", 12);
    let id = tab.run().id;
    tab.restart_to_ready();
    tab.send(Route::Replay);
    tab.keys("Home Enter");
    tab.play(3);
    tab.quit();
    tab.keys("Enter");
    assert_eq!((tab.run().id, tab.run().marks), (id, Marks::empty()));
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
        let mut tab = long_game(&format!("?rules=modern&mode={mode}"), 8);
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
    let mut tab = long_game("?rules=modern&mode=sprint", 10);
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
    let mut tab = long_game("", 20);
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
    let mut first = long_game("?rules=modern&mode=daily", 12);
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
fn an_aid_that_would_cost_the_streak_says_so_and_needs_a_second_press() {
    for key in ["KeyH", "Backspace"] {
        let mut tab = long_game("?rules=modern&mode=daily", 3);
        tab.keys(key);
        tab.answer_all();
        assert_says(&tab.notices(), "streak");
        assert_eq!((tab.run().marks, tab.pieces()), (Marks::empty(), 3));
        tab.keys(key);
        tab.answer_all();
        assert!(!tab.run().marks.is_empty() && tab.notices().is_empty());
    }
}

#[test]
fn the_players_own_handling_applies_from_the_moment_that_they_play() {
    let mut friend = Tab::on_device(1, "?rules=modern&mode=sprint");
    [Setting::Das, Setting::Arr].into_iter().for_each(|setting| friend.set(setting, 0));
    friend.play(3);
    let mut tab = Tab::new(&fragment_of(&friend.run()));
    tab.keys("End Enter Space");
    let column = tab.game().piece().unwrap().x;
    tab.hold("ArrowLeft");
    tab.wait(40);
    tab.send(Command::ReleaseAll);
    assert_eq!(tab.game().piece().unwrap().x, column - 1);
    tab.keys("Backspace");
    assert_eq!(tab.game().handling(), tab.context().settings().handling());
    assert_eq!(tab.run().play().map(|game| game.digest()), Ok(tab.game().digest()));

    tab.send(Command::Fragment(fragment_of(&friend.run())));
    tab.send(ReplayMessage::Race);
    tab.set(Setting::Das, 99);
    tab.keys("KeyR");
    assert_eq!((tab.game().handling().delay.get(), tab.round().is_contest()), (99, true));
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
