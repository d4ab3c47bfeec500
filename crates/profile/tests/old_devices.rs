//! Two devices of version 2, whose counts do not say where each game was played.

use encoding::envelope::Checksum;
use engine::{Mode, RuleSet};
use profile::store::{Export, Selection, Store};
use profile::{Category, Totals};
use testing::storage::Disk;

/// The id and the score of a Marathon of 10 pieces. All were played on one day.
type Game = (u32, u64);

/// `forgotten` counts the games that are in the totals but have no result any more.
fn device(number: u32, games: &[Game], forgotten: usize) -> Store {
    let count = games.len() + forgotten;
    let mut text = format!("bf2;totals={count},0,{},0,{count};", 10 * count);
    for (id, score) in games {
        let result =
            format!("handheld,marathon,1728086400000,{score},{id},{id},0,0,1000,0,1,10,10,0,0,0,0,0,0,0");
        text += &format!("result={result},{};", Checksum::default().extended(&result).to_hex());
    }
    let disk = Disk::default();
    disk.write("v2.records", &(text + "end;"));
    Store::open(Box::new(disk), number, 0)
}

/// Twice, because the second time must change nothing.
fn swap_files(devices: &mut [Store; 2]) {
    for _ in 0..2 {
        let files = devices.each_mut().map(|store| Export::read(&store.export().0, 0).unwrap());
        for (store, file) in devices.iter_mut().zip(files.iter().rev()) {
            let plan = store.plan_import(file, Selection::ALL, 0);
            assert!(store.import(&plan));
        }
    }
}

fn games_and_pieces(store: &Store) -> (u32, u32) {
    let Totals { games, pieces, .. } = store.profile().totals.sum();
    (games, pieces)
}

fn games_and_points_of_the_week(store: &mut Store) -> (u64, u64) {
    let weeks = store.history().weeks(Category::new(RuleSet::Handheld, Mode::Marathon));
    let [(_, sums)] = weeks[..] else { panic!("not one week: {weeks:?}") };
    (sums.games, sums.figures)
}

#[test]
fn different_games_add_up_and_one_that_both_hold_counts_once() {
    let mut devices = [device(1, &[(1, 1000), (2, 10)], 0), device(2, &[(2, 10), (3, 20), (4, 30)], 0)];
    swap_files(&mut devices);
    for store in &mut devices {
        assert_eq!((games_and_pieces(store), games_and_points_of_the_week(store)), ((4, 40), (4, 1060)));
    }
}

#[test]
fn a_game_that_went_two_ways_is_one_game_in_the_totals() {
    let mut devices = [device(1, &[(1, 10)], 0), device(2, &[(1, 20)], 0)];
    swap_files(&mut devices);
    assert_eq!(devices[0].profile().records.entries().len(), 2);
    assert_eq!(devices.each_ref().map(games_and_pieces), [(1, 10); 2]);
}

#[test]
fn a_result_that_may_be_among_the_other_devices_forgotten_games_is_not_added_to_them() {
    let mut devices = [device(1, &[(1, 10)], 5), device(2, &[(2, 10)], 0)];
    swap_files(&mut devices);
    assert_eq!(devices.each_ref().map(games_and_pieces), [(6, 60); 2]);
}

#[test]
fn a_mean_never_divides_one_devices_points_by_the_others_games() {
    let mut devices = [device(1, &[(1, 1000)], 0), device(2, &[(2, 10), (3, 20)], 0)];
    // The first import stores the sums, which then outlive the result.
    let own_file = Export::read(&devices[0].export().0, 0).unwrap();
    let plan = devices[0].plan_import(&own_file, Selection::ALL, 0);
    assert!(devices[0].import(&plan));
    devices[0].delete_result(1, 0);
    swap_files(&mut devices);
    assert_eq!(devices.each_mut().map(games_and_points_of_the_week), [(2, 30); 2]);
}
