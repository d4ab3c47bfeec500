//! Today's three tasks, and their one streak.

use engine::Mode;
use profile::DailyTask;
use profile::progress::{PracticeCard, Progress};
use profile::store::Store;

use crate::app::tests::finished::finish_on;
use crate::app::tests::tab::{TODAY, Tab};
use crate::app::{Command, Route};
use crate::screens::home::Home;
use crate::screens::learn::content::daily_puzzle;
use crate::screens::result::Advice;
use crate::text;

fn solve_puzzle(tab: &mut Tab, day: u32) {
    let daily = daily_puzzle(day);
    tab.keys("Space");
    tab.key_in(&daily.puzzle.steps(&daily.line).unwrap());
}

/// A mistake of yesterday's, which is due today.
fn tab_with_mistake() -> Tab {
    let disk = Tab::new("").disk;
    let position = engine::Position::parse(engine::RuleSet::Modern, "", "TIO", "").unwrap();
    Progress::change(&mut Store::open(Box::new(disk.clone()), 1, 0), |progress| {
        progress.practice.miss(&PracticeCard { position: position.clone(), techniques: 0 }, TODAY - 1)
    });
    Tab::open(&disk, "")
}

#[test]
fn finishing_one_task_offers_the_next() {
    let mut tab = finish_on(&tab_with_mistake().disk, Mode::Daily, TODAY);
    assert_eq!(Advice::of(tab.result(), tab.context()), Some(Advice::GoOn(DailyTask::Puzzle)));
    tab.send(Route::Today(DailyTask::Puzzle));
    solve_puzzle(&mut tab, TODAY);
    assert_eq!(tab.instructions().main.unwrap().0, text::ON_TO_MISTAKES);
    tab.keys("Enter");
    assert_eq!(tab.instructions().title, "Practice (1/1)");
}

#[test]
fn the_puzzle_leads_on_to_the_daily_or_back_to_home() {
    let mut tab = Tab::new("");
    tab.send(Route::Today(DailyTask::Puzzle));
    tab.send(Command::Back);
    assert!(tab.is_at::<Home>());
    tab.send(Route::Today(DailyTask::Puzzle));
    solve_puzzle(&mut tab, TODAY);
    tab.keys("Enter");
    assert_eq!((tab.run().setup.mode(), tab.run().setup.seed()), (Mode::Daily, TODAY));
}

#[test]
fn any_task_keeps_the_streak_going_and_a_day_without_one_ends_it() {
    let mut tab = tab_with_mistake();
    tab.send(Route::Today(DailyTask::Practice));
    tab.keys("Enter Space");
    tab.answer_all();
    assert_eq!(tab.records().streak(TODAY), 1);

    tab.disk.contents().days_later = 1;
    let mut tab = tab.reopened();
    tab.send(Route::Today(DailyTask::Puzzle));
    solve_puzzle(&mut tab, TODAY + 1);

    tab.disk.contents().days_later = 2;
    let tab = finish_on(&tab.disk, Mode::Daily, TODAY + 2).reopened();
    assert_eq!([2, 3, 4].map(|later| tab.records().streak(TODAY + later)), [3, 3, 0]);
}

#[test]
fn both_streaks_of_an_earlier_release_carry_into_the_one() {
    let (disk, [first, second, third, last]) = (Tab::new("").disk, [5, 3, 2, 1].map(|ago| TODAY - ago));
    disk.write("v2.records", &format!("bf2;daily={first},{second};puzzle-days={third},{last};end;"));
    let tab = Tab::open(&disk, "");
    assert_eq!(tab.records().streak(TODAY), 5);
    assert!(
        tab.records().is_to_do(DailyTask::Puzzle, TODAY)
            && !tab.records().is_to_do(DailyTask::Puzzle, TODAY - 1)
    );
}
