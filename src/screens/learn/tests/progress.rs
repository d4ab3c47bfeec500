//! What is learnt, through the store.

use engine::{Position, RuleSet};
use profile::progress::{PracticeCard, Progress, ReviewedGame, stars_for};
use profile::store::{Export, Selection, Store};
use testing::storage::Disk;

use crate::screens::learn::content::{Course, CourseStars, Exercise, Lesson, Pack};

const FLAT: Course = Course::Lesson(Lesson::Flat);

fn open(disk: &Disk) -> Store {
    Store::open(Box::new(disk.clone()), 1, 0)
}

fn progress(store: &Store) -> Progress {
    Progress::of(&store.profile().records)
}

fn import(store: &mut Store, file: &str) {
    let plan = store.plan_import(&Export::read(file, 0).unwrap(), Selection::ALL, 0);
    assert!(store.import(&plan));
}

fn flat(index: usize) -> Exercise {
    Exercise { course: FLAT, index }
}

fn card(number: u16) -> PracticeCard {
    let mut position = Position::parse(RuleSet::Modern, "", "TIO", "S").unwrap();
    (0..9).filter(|x| number >> x & 1 == 1).for_each(|x| position.paint((x, 0), Some(3)));
    PracticeCard { position, techniques: 5 }
}

fn reviewed(id: u32, pieces: u32, accuracy: u8) -> ReviewedGame<u8> {
    ReviewedGame { id, when: id.into(), pieces, figure: accuracy }
}

fn study_here(progress: &mut Progress) {
    progress.stars.award(flat(0), 3);
    progress.stars.award(flat(1), 1);

    progress.practice.miss(&card(1), 10);
    progress.accuracy.add(reviewed(1, 50, 80));
}

fn study_there(progress: &mut Progress) {
    progress.stars.award(flat(0), 1);
    progress.stars.award(flat(1), 2);

    progress.practice.miss(&card(2), 11);
    progress.accuracy.add(reviewed(1, 90, 60));
    progress.accuracy.add(reviewed(2, 40, 70));
}

fn assert_has_both(store: &Store) {
    let progress = progress(store);
    assert_eq!((progress.stars.total(FLAT), progress.stars.next()), ((2, 5), Some(flat(2))));

    assert_eq!(progress.practice.due(12), [card(1), card(2)]);
    assert_eq!(progress.accuracy.games(), [reviewed(1, 90, 60), reviewed(2, 40, 70)]);
}

#[test]
fn two_tabs_lose_nothing_of_each_other() {
    let disk = Disk::default();
    let (mut here, mut there) = (open(&disk), open(&disk));
    Progress::change(&mut here, study_here);
    Progress::change(&mut there, study_there);
    here.change_records(&mut |records| records.note_done(profile::DailyTask::Daily, (5, 5)));
    [here, there, open(&disk)].iter().for_each(assert_has_both);
}

#[test]
fn what_a_tab_could_not_store_is_merged_later() {
    let disk = Disk::default();
    let (mut here, mut there) = (open(&disk), open(&disk));
    disk.leave_room(0);
    Progress::change(&mut here, study_here);
    disk.contents().quota = None;
    Progress::change(&mut there, study_there);
    here.make_way_for("v2.records");
    assert_has_both(&open(&disk));
}

#[test]
fn an_import_merges_either_way_and_twice_is_once() {
    let (mut here, mut there) = (open(&Disk::default()), open(&Disk::default()));
    Progress::change(&mut here, study_here);
    Progress::change(&mut there, study_there);
    let files = [here.export().0, there.export().0];
    for store in [&mut here, &mut there] {
        files.iter().chain(&files).for_each(|file| import(store, file));
        assert_has_both(store);
        Progress::change(store, |_| {});
    }
    assert_eq!(here.export().0, there.export().0);
}

#[test]
fn the_stored_fields_of_version_2_open_and_outlast_a_tab_of_the_first_release() {
    let disk = Disk::default();
    disk.write("v2.records", include_str!("../../../../tests/formats/2/learnt.txt"));
    assert_has_both(&open(&disk));
    assert_eq!([12, 13, 14].map(|today| open(&disk).profile().records.streak(today)), [3, 3, 0]);
    disk.write("records", include_str!("../../../../tests/formats/1/records.txt"));
    let store = open(&disk);
    assert_eq!(store.profile().records.entries().len(), 1);
    assert_has_both(&store);
}

#[test]
fn fields_of_a_later_release_and_damaged_ones_are_kept_and_do_no_harm() {
    let fields = "stars=lesson-later,32;stars=pack-rows,9;practice=x,1,1,0,0,AAAA;reviewed=1,2,3,4,5;\
        beaten=modern,3;puzzle-days=4294967295,4294967295;";
    let disk = Disk::default();
    disk.write("v2.records", &format!("bf2;{fields}end;"));
    let mut store = open(&disk);
    Progress::change(&mut store, study_here);
    Progress::change(&mut store, study_there);
    assert_has_both(&store);
    assert!(fields.split_inclusive(';').all(|field| disk.read("v2.records").unwrap().contains(field)));
}

#[test]
fn a_missed_position_is_due_after_a_day_then_three_then_seven_and_no_old_file_brings_it_back() {
    let mut store = open(&Disk::default());
    Progress::change(&mut store, |it| it.practice.miss(&card(1), 100));
    let (old_file, mut due_on) = (store.export().0, Vec::new());
    for today in 100..140 {
        import(&mut store, &old_file);
        due_on.extend((progress(&store).practice.due(today).len() == 1).then_some(today));
        Progress::change(&mut store, |it| it.practice.pass(&card(1).position, today));
    }
    assert_eq!((due_on, progress(&store).practice.count()), (vec![101, 104, 111], 0));
    Progress::change(&mut store, |it| it.practice.miss(&card(1), 140));
    assert_eq!(progress(&store).practice.due(141), [card(1)]);
}

#[test]
fn the_lists_are_bounded_and_keep_the_latest() {
    let (disk, mut all) = (Disk::default(), Progress::default());
    for number in 0..300 {
        let day = u32::from(number);
        all.practice.miss(&card(number), day);
        if number < 150 {
            [1, 4, 11].into_iter().for_each(|wait| all.practice.pass(&card(number).position, day + wait));
        }

        all.accuracy.add(reviewed(day, 10, 50));
    }
    Progress::change(&mut open(&disk), |it| *it = all.clone());
    let kept = progress(&open(&disk));
    assert_eq!(kept.practice.due(999), (200..300).map(card).collect::<Vec<_>>());
    assert_eq!(kept.accuracy.games()[29].id, 299);
    assert_eq!(disk.read("v2.records").unwrap().matches('=').count(), 100 + 100 + 30);
}

#[test]
fn stars_lead_through_the_lessons_to_the_puzzles() {
    assert_eq!([stars_for(false, false), stars_for(true, false), stars_for(true, true)], [3, 2, 1]);
    let mut stars = Progress::default().stars;
    while let Some(next @ Exercise { course: Course::Lesson(_), .. }) = stars.next() {
        stars.award(next, 2);
    }
    assert_eq!(stars.next(), Some(Exercise { course: Course::Pack(Pack::First), index: 0 }));
    assert_eq!((flat(0).next(), flat(FLAT.count() - 1).next()), (Some(flat(1)), None));
}
