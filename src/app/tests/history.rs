//! The daily sums, from which Records show progress by week.

use engine::{Mode, RuleSet};
use profile::progress::{Progress, ReviewedGame};
use profile::store::Store;
use profile::{Category, Sums};
use testing::storage::Disk;

use crate::app::tests::finished::finish_on;
use crate::app::tests::tab::{TODAY, Tab};
use crate::app::{Command, Page, Route};
use crate::screens::records::RecordsPage;

const SPRINT: Category = Category::new(RuleSet::Modern, Mode::Sprint);
const MARATHON: Category = Category::new(RuleSet::Handheld, Mode::Marathon);
/// [`TODAY`] is a Friday.
const MONDAY: u32 = TODAY - 4;

fn weeks(tab: &Tab, category: Category) -> Vec<(u32, Sums)> {
    let mut tab = tab.reopened();
    tab.send(Route::Menu(Page::Records));
    tab.screen::<RecordsPage>().history.weeks(category)
}

fn games_by_week(tab: &Tab) -> Vec<(u32, u64)> {
    weeks(tab, MARATHON).into_iter().map(|(monday, sums)| (monday, sums.games)).collect()
}

#[test]
fn a_week_has_the_mean_the_best_the_speed_the_finesse_and_the_accuracy() {
    let disk = Disk::default();
    let first = finish_on(&disk, Mode::Sprint, 1);
    let mut tab = finish_on(&disk, Mode::Sprint, 2);
    tab.answer_all();
    let faults = tab.context().coach.run_finesse().unwrap().faults.into();
    for _ in 0..2 {
        tab.send(Route::Analysis(0));
        tab.answer_all();
        tab.send(Command::Back);
    }
    let times = [&first, &tab].map(|it| u64::from(it.game().elapsed()));
    let accuracy = Progress::of(tab.records()).accuracy.games()[0].figure.into();
    let expected = Sums {
        games: 2,
        figures: times[0] + times[1],
        pieces: (first.pieces() + tab.pieces()).into(),
        ms: times[0] + times[1],
        checked_pieces: tab.pieces().into(),
        faults,
        reviews: 1,
        accuracy,
        best: times[0].min(times[1]),
    };
    assert_eq!(weeks(&tab, SPRINT), [(MONDAY, expected)]);
}

#[test]
fn an_accuracy_is_added_once_however_many_reviews_come_between() {
    let mut tab = finish_on(&Disk::default(), Mode::Sprint, 1);
    for _ in 0..2 {
        tab.send(Route::Analysis(0));
        tab.answer_all();
        tab.send(Command::Back);
        let mut store = Store::open(Box::new(tab.disk.clone()), 9, 0);
        let later = |id| ReviewedGame { id, when: u64::MAX / 4, pieces: 10, figure: 50 };
        Progress::change(&mut store, |progress| (100..130).for_each(|id| progress.accuracy.add(later(id))));
        tab.disk.contents().values.retain(|key, _| !key.contains("v2.review."));
        tab.hear_storage();
    }
    assert_eq!(weeks(&tab, SPRINT)[0].1.reviews, 1);
}

#[test]
fn a_game_that_two_devices_review_before_they_merge_adds_one_accuracy() {
    let mut devices = [finish_on(&Disk::default(), Mode::Sprint, 1), Tab::on_device(1, "")];
    let (file, id) = (devices[0].export(), devices[0].run().id);
    devices[1].import(file);
    for tab in &mut devices {
        tab.send(Route::Watch(id));
        tab.send(Route::Analysis(0));
        tab.answer_all();
        tab.send(Command::Back);
        assert_eq!(weeks(tab, SPRINT)[0].1.reviews, 1);
    }
    let (before, file) = (weeks(&devices[0], SPRINT), devices[1].export());
    devices[0].import(file);
    assert_eq!(weeks(&devices[0], SPRINT), before);
}

#[test]
fn the_sums_outlive_the_results_and_a_week_ends_on_sunday() {
    let mut tab = Tab::new("");
    for (days_later, games) in [(0, 60), (2, 1), (3, 2), (400, 1)] {
        tab.disk.contents().days_later = days_later;
        (0..games).for_each(|_| tab.play_to_ready());
    }
    assert!(tab.records().entries().len() < 60);
    assert_eq!(games_by_week(&tab), [(MONDAY, 61), (MONDAY + 7, 2), (MONDAY + 399, 1)]);
}

#[test]
fn a_game_that_is_left_counts_as_it_stands_and_once_in_each_week_that_it_is_played() {
    let as_it_stands = |tab: &Tab| Sums::of(tab.records().recent()[0]).unwrap();
    let mut tab = Tab::playing("", 2);
    tab.restart_to_ready();
    assert_eq!(weeks(&tab, MARATHON), [(MONDAY, as_it_stands(&tab))]);

    tab.keys("Enter");
    tab.play(2);
    tab.quit();
    let first_week = (MONDAY, as_it_stands(&tab));
    assert_eq!((weeks(&tab, MARATHON), first_week.1.pieces), (vec![first_week], 4));

    tab.disk.contents().days_later = 7;
    tab.keys("Enter");
    tab.play_to_ready();
    assert_eq!(weeks(&tab, MARATHON), [first_week, (MONDAY + 7, as_it_stands(&tab))]);
}

#[test]
fn a_game_that_is_finished_on_another_device_counts_once() {
    let (mut phone, mut laptop) = (Tab::playing("", 3), Tab::on_device(1, ""));
    laptop.import(phone.export());
    laptop.play_to_ready();
    assert_eq!(weeks(&laptop, MARATHON), [(MONDAY, Sums::of(laptop.records().recent()[0]).unwrap())]);
}

#[test]
fn a_game_that_goes_on_in_several_ways_counts_as_that_many_whole_games() {
    let mut devices = [1, 2, 3].map(|number| Tab::on_device(number, ""));
    devices[0].play(3);
    let file = devices[0].export();
    devices[1..].iter_mut().for_each(|tab| tab.import(&file));
    for (tab, key) in devices.iter_mut().zip(["ArrowLeft", "ArrowRight", "KeyX"]) {
        tab.play(0);
        tab.keys(key);
        tab.play(1);
        tab.restart_to_ready();
        tab.keys("Enter");
        tab.play_to_ready();
    }
    let points = devices.iter().map(|tab| tab.game().tally().score).sum();
    let pieces = devices.iter().map(|tab| u64::from(tab.pieces())).sum();
    let files = devices.each_mut().map(Tab::export);
    for tab in &mut devices {
        files.iter().chain(&files).for_each(|file| tab.import(file));
        let [(_, sums)] = weeks(tab, MARATHON)[..] else { panic!("not one week") };
        assert_eq!((sums.games, sums.figures, sums.pieces), (3, points, pieces));
    }
}

#[test]
fn a_game_that_goes_on_counts_once_even_if_its_result_was_deleted_or_has_aged_out() {
    for games_between in [0, 45] {
        let mut tab = Tab::playing("", 2);
        let id = tab.run().id;
        tab.restart_to_ready();
        match games_between {
            0 => tab.delete_result(id),
            _ => (0..games_between).for_each(|_| tab.play_to_ready()),
        }
        assert_eq!(tab.records().entry(id), None);
        let mut tab = tab.reopened();
        // This enters the same moment again.
        tab.send(Route::Continue(id));
        tab.quit();
        tab.disk.contents().days_later = 1;
        tab.send(Route::Continue(id));
        tab.play_to_ready();
        assert_eq!(games_by_week(&tab), [(MONDAY, games_between + 1)]);
    }
}

#[test]
fn only_what_was_earned_before_any_help_is_in_them() {
    let mut tab = Tab::playing("", 2);
    tab.keys("Backspace");
    tab.play_to_ready();
    let [(_, sums)] = weeks(&tab, MARATHON)[..] else { panic!("not one week") };
    assert_eq!((sums.games, sums.pieces, sums.best), (1, 2, tab.best()));
}

#[test]
fn two_devices_that_swap_files_again_and_again_count_each_game_once() {
    let (mut phone, mut laptop) = (Tab::new(""), Tab::on_device(1, ""));
    for round in 1..=3 {
        phone.play_to_ready();
        (0..2).for_each(|_| laptop.play_to_ready());
        laptop.import(phone.export());
        phone.import(laptop.export());
        assert_eq!([&phone, &laptop].map(games_by_week), [[(MONDAY, 3 * round)], [(MONDAY, 3 * round)]]);
    }
}

#[test]
fn the_results_of_an_earlier_release_start_the_sums_once() {
    let disk = Disk::numbered(1);
    disk.contents().values =
        serde_json::from_str(include_str!("../../../tests/formats/2/storage.json")).unwrap();
    let mut tab = Tab::open(&disk, "");
    let all_games = |tab: &Tab| {
        Category::all().into_iter().flat_map(|it| weeks(tab, it)).map(|it| it.1.games).sum::<u64>()
    };
    let before = all_games(&tab);
    assert!(before > 0);
    tab.import(include_str!("../../../tests/formats/2/export.txt"));
    assert_eq!(all_games(&finish_on(&disk, Mode::Sprint, 1)), before + 1);
}

#[test]
fn the_sums_of_version_3_open_whole() {
    let tab = Tab::new("");
    tab.disk.write("v2.history", include_str!("../../../tests/formats/3/history.txt"));
    let read = |(monday, sums): (u32, Sums)| {
        (monday, sums.games, sums.figures, sums.faults, sums.accuracy, sums.best)
    };
    let found: Vec<_> = weeks(&tab, SPRINT).into_iter().map(read).collect();
    assert_eq!(found, [(MONDAY, 2, 130_000, 5, 88, 61_000), (MONDAY + 7, 1, 58_000, 0, 0, 58_000)]);
}

#[test]
fn stored_notes_of_two_devices_that_continued_one_game_open_whole() {
    let tab = Tab::new("");
    let fields = [
        "days=handheld,marathon,7/20000,1,150,15,1500,0,0,0,0,150",
        "continued=handheld,marathon,7+20000,1,100,10,1000,0,0,0,0,100,99",
        "days=handheld,marathon,8/20000,0,30,3,300,0,0,0,0,130",
        "continued=handheld,marathon,8+20000,1,100,10,1000,0,0,0,0,100,99",
    ];
    tab.disk.write("v2.history", &format!("bf3;{};end;", fields.join(";")));
    let both = Sums { games: 2, figures: 150 + 130, pieces: 28, ms: 2800, best: 150, ..Sums::default() };
    assert_eq!(weeks(&tab, MARATHON), [(MONDAY, both)]);
}
