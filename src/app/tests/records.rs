//! What playing leaves in the records: replays, bests, the streak and the totals.

use engine::{Mode, RuleSet, Setup};
use replay::{Marks, Recording};
use testing::bot::Bot;
use testing::storage::Disk;

use crate::app::tests::tab::{TODAY, Tab};

#[test]
fn stored_replays_go_with_their_results() {
    let mut tab = Tab::new("?mode=sprint");
    (0..23).for_each(|_| tab.play_to_ready());
    assert_eq!((tab.records().entries().len(), tab.disk.under("v2.replay.").len()), (20, 20));
}

#[test]
fn a_finished_daily_is_a_record_and_starts_a_streak() {
    let mut recording = Recording::new(1, Setup::new(RuleSet::Modern, Mode::Daily, TODAY), Marks::default());
    Bot::INSTANT.play_until(&mut recording, |_| false);
    let disk = Disk::default();
    disk.write("game", &format!("bf1;1;1;playing;{}", recording.run().encode()));
    let mut tab = Tab::open(&disk, "?rules=modern&mode=daily");
    tab.wait(5000);
    assert!(tab.result().standing.is_record);
    assert_eq!(tab.reopened().records().streak(TODAY), 1);
    let mut other = Tab::new("");
    other.import(tab.export());
    assert_eq!(other.disk.under("v2.replay."), [recording.run().encode()]);
}

#[test]
fn the_largest_score_can_be_stored_and_read_again() {
    let mut tab = Tab::new("");
    tab.import(format!("bf1;best=handheld,marathon,{};end;", i64::MAX));
    assert_eq!(tab.reopened().best(), i64::MAX as u64);
}

#[test]
fn totals_outlive_the_results_and_count_each_piece_once() {
    let mut tab = Tab::new("?mode=zen");
    for _ in 0..25 {
        tab.play(2);
        tab.restart_to_ready();
    }
    tab.delete_result(tab.records().entries()[0].id);
    assert_eq!(tab.records().entries().len(), 24);
    tab.keys("Enter");
    tab.play(1);
    tab.restart_to_ready();
    let totals = tab.reopened().totals();
    assert_eq!((totals.games, totals.pieces), (25, 51));

    let (file, mut other) = (tab.export(), Tab::new(""));
    for _ in 0..2 {
        other.import(file.clone());
        assert_eq!(other.totals(), totals);
    }
}

#[test]
fn deleting_a_zen_best_brings_back_the_one_before_it_however_old() {
    let mut tab = Tab::new("?rules=modern&mode=zen");
    tab.leave_games(1, 20);
    let second = tab.best();
    tab.leave_games(25, 1);
    tab.leave_games(1, 40);
    assert!(tab.best() > second);
    tab.delete_result(tab.run().id);
    assert_eq!(tab.best(), second);
}
