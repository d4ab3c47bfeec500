//! Every lesson on the page: by the player's keys, and by Show.

use engine::{Button, RuleSet};

use super::visiting::solution;
use crate::app::Status;
use crate::app::tests::tab::Tab;
use crate::screens::learn::content::{Course, CourseStars, Exercise};

fn lesson_positions() -> impl Iterator<Item = Exercise> {
    Course::all().filter(|it| matches!(it, Course::Lesson(_))).flat_map(Course::exercises)
}

#[test]
fn drop_leads_through_every_lesson_and_on_to_the_packs() {
    let mut tab = Tab::new("#learn");
    for exercise in lesson_positions() {
        tab.keys("Space");
        assert_eq!(tab.fragment().unwrap(), format!("#{}-{}", exercise.course.name(), exercise.index + 1));
        assert_eq!((tab.status(), tab.verdict()), (Status::Ready, None));
        tab.keys("Space");
        tab.key_in(&solution(exercise));
        assert_eq!((tab.verdict(), tab.instructions().stars), (Some(true), 3), "{exercise:?}");
        assert_eq!(tab.instructions().words.contains("All"), exercise.next().is_none());
    }
    tab.keys("Space");
    assert_eq!(tab.fragment(), Some("#pack-first-1"));
    let other = tab.reopened();
    assert!(lesson_positions().all(|it| other.progress().stars.of(it) == 3));
    assert!(other.records().entries().is_empty() && other.saved_games().is_empty());
}

#[test]
fn show_plays_each_position_to_its_end_and_earns_nothing() {
    for exercise in lesson_positions() {
        let mut tab = Tab::new(&format!("#{}-{}", exercise.course.name(), exercise.index + 1));
        tab.keys("KeyH");
        tab.answer_all();
        assert!(tab.instructions().keys.iter().all(|key| !key.1) && tab.status() == Status::Fall);
        tab.wait(60_000);
        assert!(tab.instructions().keys.iter().all(|key| key.1) && tab.status() == Status::Ready);
        assert_eq!(tab.pieces() as usize, solution(exercise).len(), "{exercise:?}");
        assert_eq!((tab.progress().stars.of(exercise), tab.is_at_rest()), (0, true));
    }
}

#[test]
fn a_handheld_lesson_is_shown_with_the_buttons_that_a_phone_has() {
    for exercise in
        lesson_positions().filter(|it| it.puzzle().unwrap().position.rule_set == RuleSet::Handheld)
    {
        let steps = solution(exercise);
        assert!(steps.iter().flat_map(|it| &it.keys).all(|key| key.0 != Button::RotateCcw), "{exercise:?}");
    }
}

/// The browser's tests play by that file.
#[test]
fn the_listed_keys_are_the_solutions() {
    let line = |exercise: Exercise| {
        let keys = solution(exercise).into_iter().flat_map(|step| step.keys);
        let names = keys.map(|(button, steps)| format!(" {button:?}{}", if steps > 1 { "~" } else { "" }));
        format!("{}-{}{}\n", exercise.course.name(), exercise.index + 1, names.collect::<String>())
    };
    let keys: String = lesson_positions().map(line).collect();
    assert!(keys == include_str!("lesson-keys.txt"), "lesson-keys.txt should be:\n{keys}");
}
