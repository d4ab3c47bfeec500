//! The best ten, the history and the streak.

use brickfall::engine::{Mode, RuleSet, Setup};
use brickfall::profile::{Category, Entry, Records, Table};
use brickfall::replay::{Marks, Recording};
use brickfall::state::MenuCommand;
use brickfall::state::TransferCommand;

use crate::common::bot::Bot;
use crate::tab::{TODAY, Tab};

const MARATHON: Category = Category { rule_set: RuleSet::Handheld, mode: Mode::Marathon };

/// `result` is both its score and its time; `id` is also its date.
fn entry(id: u32, category: Category, result: u32) -> Entry {
    let recording = Recording::new(id, Setup::new(category.rule_set, category.mode, 0), Marks::default());
    let mut entry = Entry::of(recording.run(), recording.game(), id.into());
    (entry.cleared_goal, entry.time, entry.tally.score) = (true, result, result.into());
    (entry.was_left, entry.tally.pieces) = (false, 1);
    entry.identified()
}

fn merge(records: &mut Records, other: &Records) {
    records.merge(other);
    records.prune();
}

fn merged(entries: impl Iterator<Item = Entry>) -> Records {
    let (mut all, mut records) = (Records::default(), Records::default());
    entries.for_each(|entry| assert!(all.add(entry)));
    merge(&mut records, &all);
    records
}

#[test]
fn scores_rank_from_the_highest_and_times_from_the_shortest() {
    for (mode, ids) in [(Mode::Marathon, [2, 3, 1]), (Mode::Sprint, [1, 2, 3])] {
        let category = Category { rule_set: RuleSet::Modern, mode };
        let records =
            merged([(1, 5), (2, 9), (3, 9)].into_iter().map(|(id, result)| entry(id, category, result)));
        assert_eq!(
            records.top(category, Table::Ranked).iter().map(|entry| entry.id).collect::<Vec<_>>(),
            ids
        );
    }
}

#[test]
fn the_best_ten_and_the_last_forty_stay_with_the_replays_of_the_last_twenty() {
    let records = merged((0..200).map(|id| entry(id, MARATHON, 1000 - id)));
    assert!(records.entries().iter().map(|entry| entry.id).eq((0..10).chain(160..200)));
    assert!(records.with_replays().iter().map(|entry| entry.id).eq((180..200).chain((0..10).rev())));
}

#[test]
fn merging_gives_the_same_either_way_and_twice() {
    let [even, odd] =
        [0, 1].map(|first| merged((first..150).step_by(2).map(|id| entry(id, MARATHON, id * 37 % 101))));
    let (mut one, mut other) = (even.clone(), odd.clone());
    merge(&mut one, &odd);
    merge(&mut other, &even);
    merge(&mut other, &even);
    assert_eq!(one, other);
}

#[test]
fn stored_replays_go_with_their_results() {
    let mut tab = Tab::new("?mode=sprint");
    (0..23).for_each(|_| tab.play_to_ready());
    assert_eq!((tab.records().entries().len(), tab.disk.under("v2.replay.").len()), (20, 20));
}

#[test]
fn a_streak_joins_days_and_waits_for_today() {
    let mut records = Records::default();
    [5, 7, 6, 2].into_iter().for_each(|day| records.add_daily(day, day));
    assert_eq!([6, 7, 8, 9].map(|today| records.streak(today)), [2, 3, 3, 0]);
}

#[test]
fn a_finished_daily_is_a_record_and_starts_a_streak() {
    let mut recording = Recording::new(1, Setup::new(RuleSet::Modern, Mode::Daily, TODAY), Marks::default());
    Bot::INSTANT.play_until(&mut recording, |_| false);
    let disk = Tab::new("").disk;
    disk.write("game", &format!("bf1;1;1;playing;{}", recording.run().encode()));
    let mut tab = Tab::open(&disk, "?rules=modern&mode=daily");
    tab.wait(5000);
    assert!(tab.result().standing.is_record);
    assert_eq!(tab.reopened().records().streak(TODAY), 1);
    let mut other = Tab::new("");
    other.import(tab.download(TransferCommand::Export));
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
    tab.send(MenuCommand::DeleteResult(tab.records().entries()[0].id));
    assert_eq!(tab.records().entries().len(), 24);
    tab.keys("Enter");
    tab.play(1);
    tab.restart_to_ready();
    let totals = tab.reopened().totals();
    assert_eq!((totals.games, totals.pieces), (25, 51));

    let (file, mut other) = (tab.download(TransferCommand::Export), Tab::new(""));
    for _ in 0..2 {
        other.import(file.clone());
        assert_eq!(other.totals(), totals);
    }
}
