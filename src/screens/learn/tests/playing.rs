//! The ways into Learn and out of it, and playing a puzzle.

use testing::storage::Disk;

use super::visiting::{link, solution};
use crate::app::tests::tab::{TODAY, Tab, assert_says};
use crate::app::{Command, Status};
use crate::input::Point;
use crate::screens::home::Home;
use crate::screens::learn::content::{Course, CourseStars, Exercise, Lesson, daily_puzzle};
use crate::screens::learn::{FieldMarks, LearnMessage};

const FIRST: Exercise = Exercise { course: Course::Lesson(Lesson::Flat), index: 0 };
const ONE_ROW: &str = "modern,###....###,I,,rows-1";

#[test]
fn a_drop_pressed_while_the_part_loads_starts_the_puzzle_and_drops_nothing() {
    let mut tab = Tab::open_slowly(&Disk::default(), &link(ONE_ROW));
    tab.keys("Space");
    tab.load_parts();
    assert_eq!((tab.status(), tab.pieces()), (Status::Fall, 0));
    tab.keys("Space Space");
    assert_eq!((tab.status(), tab.verdict()), (Status::Ready, Some(true)), "the second Drop only ran on");
    tab.wait(500);
    tab.keys("Space");
    assert!(tab.is_at::<Home>());
    assert_eq!(tab.fragment(), Some(""));
}

#[test]
fn a_failure_says_why_and_a_retry_or_a_look_costs_stars() {
    for (keys, stars) in [("KeyR", 2), ("Backspace", 2), ("KeyH", 1)] {
        let mut tab = Tab::new("#lesson-flat");
        tab.keys("ArrowLeft Space");
        assert_eq!(tab.verdict(), Some(false));
        assert_says(&tab.instructions().words, "covered a gap");
        assert_eq!(tab.read(FieldMarks::of).unwrap().marked, [(3, 0), (3, 1)]);
        tab.keys(keys);
        if tab.answer() {
            tab.keys("KeyR");
        }
        assert_eq!((tab.status(), tab.pieces()), (Status::Fall, 0));
        tab.key_in(&solution(FIRST));
        assert_eq!((tab.instructions().stars, tab.progress().stars.of(FIRST)), (stars, stars));
    }
}

#[test]
fn a_cut_link_is_named_and_the_game_goes_on() {
    let (mut tab, link) = (Tab::playing("?rules=modern", 2), link(ONE_ROW));
    let run = tab.run().id;
    tab.follow_link(&link[..link.len() - 6]);
    assert_says(&tab.notices(), "cut");
    assert_eq!((tab.status(), tab.run().id, tab.fragment()), (Status::Fall, run, Some("")));

    tab.follow_link(&link);
    tab.keys("Space Space");
    tab.send(Command::Back);
    assert_eq!((tab.status(), tab.run().id, tab.pieces()), (Status::Paused, run, 2));
}

#[test]
fn any_three_marks_are_turned_away_as_a_link_or_a_file() {
    let marks = ["", "#", "-", ".", "!", "%", "@", "1", "é", " "];
    for index in 0..1000 {
        let text = ["#", marks[index / 100], marks[index / 10 % 10], marks[index % 10]].concat();
        assert_eq!(Tab::new(&text).status(), Status::Ready, "{text}");
        let mut tab = Tab::new("");
        tab.open_file(text.as_str());
        assert_says(&tab.notices(), "file");
    }
}

#[test]
fn a_link_is_found_however_it_is_typed_or_pasted() {
    for fragment in ["#Lesson-Flat-2", "#lesson-flat-2.", "#%20lesson-flat-２"] {
        assert_eq!(Tab::new(fragment).instructions().title, "A flat stack (2/4)", "{fragment}");
    }
    assert_eq!(Tab::new("#lesson-flat-99").instructions().title, "A flat stack (1/4)");
    assert_says(&Tab::new("#lesson-none").notices(), "link");
    let mut tab = Tab::new("");
    tab.open_file(format!("\u{feff}Try this: https://example.org/{} !\r\n", link(ONE_ROW)));
    assert_eq!(tab.instructions().goal, "Clear a row.");
}

#[test]
fn back_steps_to_the_hub_and_then_home() {
    let mut tab = Tab::new("");
    tab.visit("#learn");
    tab.send(LearnMessage::GoOn);
    assert_eq!(tab.state.back_steps(), 2);
    tab.keys("Escape");
    assert!(tab.is_at_hub() && tab.fragment() == Some("#learn"));
    tab.keys("Escape");
    assert_eq!((tab.state.back_steps(), tab.fragment()), (0, Some("")));
}

#[test]
fn a_pad_plays_and_reaches_the_buttons_by_pausing() {
    let [rotate_ccw, start, drop] = [1, 9, 12];
    let press = |tab: &mut Tab, bit: u32| [1 << bit, 0].into_iter().for_each(|down| tab.pad(down));
    let mut tab = Tab::new("#lesson-finesse-3");
    [start, start].into_iter().for_each(|bit| press(&mut tab, bit));
    assert_eq!((tab.status(), tab.instructions().others[0].1), (Status::Ready, LearnMessage::Show));
    [start, rotate_ccw, drop, rotate_ccw].into_iter().for_each(|bit| press(&mut tab, bit));
    assert_eq!(tab.verdict(), Some(true));
    tab.wait(500);
    press(&mut tab, rotate_ccw);
    assert!(tab.is_at_hub());
}

#[test]
fn the_daily_puzzle_keeps_a_streak_which_an_export_carries() {
    let disk = Tab::new("").disk;
    for day in 0..2 {
        disk.contents().days_later = day.into();
        let (mut tab, daily) = (Tab::open(&disk, "?mode=puzzle"), daily_puzzle(TODAY + day));
        tab.keys("Space");
        tab.key_in(&daily.puzzle.steps(&daily.line).unwrap());
        assert_says(&tab.instructions().words, &format!("in a row: {}", day + 1));
    }
    let mut other = Tab::new("");
    other.import(Tab::open(&disk, "").export());
    assert_eq!(other.records().streak(TODAY + 1), 2);
}

#[test]
fn a_drag_is_one_press_and_taps_are_several() {
    let mut tab = Tab::new("#lesson-finesse-1");
    tab.send(Command::SwipeStart { point: Point { x: 300, y: 100, time: 0 }, cell: 20, is_on_left: false });
    for step in 1..=8 {
        tab.wait(60);
        tab.send(Command::SwipeMove(Point { x: 300 - 15 * step, y: 100, time: 60 * step }));
    }
    tab.send(Command::SwipeEnd(Some(500)));
    assert_eq!(tab.instructions().progress, "Presses: 1 of 1");
    tab.keys("Space");
    assert_eq!(tab.verdict(), Some(true));
    tab.keys("KeyR ArrowLeft ArrowLeft");
    assert_eq!(tab.verdict(), Some(false));
}

#[test]
fn free_play_has_hints_and_goes_on_with_the_same_pieces_after_a_retry() {
    let mut tab = Tab::new(&link("modern,###....###,T,,free"));
    let previews = tab.game().previews().to_vec();
    tab.keys("KeyH");
    tab.answer_all();
    assert_eq!(tab.cells("hint"), 4);
    tab.keys("Space Space Space Backspace");
    assert_eq!((tab.pieces(), tab.status()), (2, Status::Fall));
    tab.keys("KeyR");
    assert_eq!((tab.pieces(), tab.game().previews()), (0, &previews[..]));
}

#[test]
fn show_says_when_there_is_no_solution_or_no_coach() {
    let mut tab = Tab::new(&link("modern,###....###,O,,rows-1"));
    tab.keys("KeyH");
    tab.send(Command::CoachFailed);
    assert_says(&tab.notices(), "coach");
    assert_eq!(tab.instructions().goal, "Clear a row.");
    tab.keys("KeyH");
    tab.answer_all();
    assert_says(&tab.instructions().words, "no solution");
}

#[test]
fn a_puzzle_that_cannot_be_played_fails_at_its_start() {
    let blocked = format!("modern,{},T,,dig", ["#########."; 24].join("/"));
    for puzzle in ["modern,###....###,,,rows-1", &blocked] {
        let mut tab = Tab::new(&link(puzzle));
        tab.keys("ArrowLeft");
        assert_eq!(tab.verdict(), Some(false), "{puzzle}");
        tab.keys("KeyH");
        tab.answer_all();
        assert_says(&tab.instructions().words, "no solution");
    }
}

#[test]
fn a_try_or_a_look_is_remembered_through_a_reload_until_a_day_after_it_is_solved() {
    for (keys, stars) in [("ArrowLeft Space", 2), ("KeyH", 1)] {
        let mut first = Tab::new("#lesson-flat-1");
        first.keys(keys);
        first.answer_all();
        for (days_later, stars) in [(1, stars), (1, stars), (2, 3)] {
            first.disk.contents().days_later = days_later;
            let mut tab = Tab::open(&first.disk, "#lesson-flat-1");
            tab.send(LearnMessage::Start);
            tab.key_in(&solution(FIRST));
            assert_eq!((tab.instructions().stars, tab.progress().stars.of(FIRST)), (stars, stars));
        }
    }
}

#[test]
fn a_daily_puzzle_that_was_shown_adds_nothing_to_the_streak() {
    let carved = daily_puzzle(TODAY);
    let mut tab = Tab::new("#puzzle");
    assert_says(&tab.instructions().words, "does not count for your streak");
    tab.keys("KeyH");
    let mut tab = Tab::open(&tab.disk, "#puzzle");
    tab.send(LearnMessage::Start);
    tab.key_in(&carved.puzzle.steps(&carved.line).unwrap());
    assert_eq!((tab.verdict(), tab.records().streak(TODAY)), (Some(true), 0));
}
