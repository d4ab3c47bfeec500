//! Hints, rewinds and copies of a game, and what they cost it in the records.

use profile::Table;
use replay::{Marks, fragment_of};

use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Route};

#[test]
fn any_aid_first_banks_what_was_earned_without_it() {
    for key in ["KeyH", "Backspace"] {
        let mut tab = Tab::playing_well("?rules=modern", 30);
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
    let mut tab = Tab::playing_well("", 12);
    tab.keys("KeyH KeyH");
    tab.answer_all();
    tab.keys("KeyH");
    tab.send(Command::CoachFailed);
    tab.play_to_ready();
    assert_eq!((tab.run().marks, tab.best()), (Marks::empty(), tab.game().tally().score));
}

#[test]
fn a_continued_game_that_takes_a_hint_has_its_whole_replay() {
    let mut tab = Tab::playing_well("", 12);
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
        let mut tab = Tab::playing_well("?rules=modern", 12);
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
    let mut tab = Tab::playing_well("?rules=modern", 12);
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
fn an_aid_that_would_cost_the_streak_says_so_and_needs_a_second_press() {
    for key in ["KeyH", "Backspace"] {
        let mut tab = Tab::playing_well("?rules=modern&mode=daily", 3);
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
fn rewinds_leave_one_replay_with_help_beside_the_one_without() {
    let mut tab = Tab::new("");
    tab.play_to_ready();
    for _ in 0..4 {
        tab.keys("Backspace");
        tab.play_to_ready();
    }
    let marks: Vec<_> = tab.records().entries().iter().map(|entry| entry.marks).collect();
    assert_eq!((marks, tab.disk.under("v2.replay.").len()), (vec![Marks::empty(), Marks::REWOUND], 2));
}

#[test]
fn a_hint_in_a_copy_marks_the_game_that_it_was_taken_from() {
    let mut tab = Tab::playing("?rules=modern", 3);
    tab.send(Command::Fragment(fragment_of(&tab.run())));
    tab.keys("End Enter KeyP KeyP KeyH");
    tab.answer_all();
    let games = tab.context().profile().games.all();
    assert!(
        games.len() == 2 && games.iter().all(|game| game.entry.marks.contains(Marks::HINTED)),
        "{games:?}"
    );
}
