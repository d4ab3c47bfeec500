//! From a review to practice, and back.

use coach::Placement;
use coach::protocol::{MadeMove, Mistake, Review};
use coach::puzzle::{Puzzle, PuzzleGoal};
use profile::progress::is_practice_due;
use replay::fragment_of;

use crate::app::tests::tab::{TODAY, Tab, assert_says};
use crate::app::{Command, Route, Status};
use crate::screens::analysis::{Analysis, AnalysisMessage};
use crate::screens::learn::FieldMarks;
use crate::screens::learn::content::Lesson;

/// Twelve pieces, each after `keys`, and all in the middle.
fn badly_played(rules: &str, keys: &str) -> Tab {
    let mut tab = Tab::playing(&format!("?rules={rules}&mode=zen&seed=1"), 0);
    while tab.status() == Status::Fall && tab.pieces() < 12 {
        tab.keys(keys);
        tab.play(1);
    }
    tab.restart_to_ready();
    tab
}

fn reviewed(tab: &mut Tab) -> Review {
    tab.send(Route::Analysis(0));
    tab.answer_all();
    let reviewing = tab.screen::<Analysis>();
    reviewing.review().unwrap().clone()
}

fn practise(tab: &mut Tab) {
    tab.send(AnalysisMessage::Practise);
}

fn make(tab: &mut Tab, mistake: &Mistake, MadeMove { piece, spin, .. }: MadeMove) {
    let puzzle = Puzzle { position: mistake.position.clone(), goal: PuzzleGoal::Free };
    tab.keys("KeyR");
    tab.key_in(&puzzle.steps(&[Placement { piece, spin }]).unwrap());
    tab.answer_all();
}

#[test]
fn practice_hides_the_answer_judges_each_try_and_leads_back() {
    for (rules, keys) in [("handheld", "KeyS"), ("colour", "KeyS"), ("modern", "KeyC")] {
        let mut tab = badly_played(rules, keys);
        let review = reviewed(&mut tab);
        assert!(!review.mistakes.is_empty(), "{rules}");
        practise(&mut tab);
        for mistake in &review.mistakes {
            assert_eq!((tab.game().board(), tab.cells("hint")), (&mistake.position.board, 0));
            assert!(tab.state.dialog().is_none() && tab.is_at_rest());
            make(&mut tab, mistake, mistake.played);
            assert_eq!(tab.verdict(), Some(false), "{rules}");
            assert_says(&tab.instructions().words, "This move ");
            assert_eq!(tab.read(FieldMarks::of).unwrap().marked, mistake.objection.cells);
            make(&mut tab, mistake, mistake.better);
            assert_eq!(tab.verdict(), Some(true), "{rules}");
            tab.keys("Enter");
        }
        assert!(tab.is_at::<Analysis>() && tab.screen::<Analysis>().review() == Some(&review));
        assert_eq!(tab.progress().practice.count(), review.mistakes.len());
    }
}

#[test]
fn a_shown_position_comes_back_tomorrow_and_a_passed_one_is_not_kept() {
    let mut tab = badly_played("modern", "KeyS");
    let mistakes = reviewed(&mut tab).mistakes;
    practise(&mut tab);
    make(&mut tab, &mistakes[0], mistakes[0].better);
    tab.keys("Enter KeyH");
    tab.wait(20_000);
    assert_eq!(tab.game().last_lock().unwrap().piece, mistakes[1].better.piece);
    assert!(!is_practice_due(tab.records(), TODAY) && is_practice_due(tab.records(), TODAY + 1));
    tab.keys("Escape");
    let early = Tab::open(&tab.disk, "#practice");
    assert!(early.is_at_hub() && early.state.dialog().is_some());

    tab.disk.contents().days_later = 1;
    let mut shown = Tab::open(&tab.disk, "#practice");
    let mut passed = Tab::open(&tab.disk, "#practice");
    assert_eq!(
        (passed.instructions().title.as_str(), passed.game().board()),
        ("Practice (1/1)", &mistakes[1].position.board)
    );
    make(&mut passed, &mistakes[1], mistakes[1].better);
    assert_says(&passed.instructions().words, "1 of 1");
    assert_eq!([3, 4].map(|days| is_practice_due(passed.records(), TODAY + days)), [false, true]);

    shown.keys("KeyH");
    shown.answer_all();
    shown.wait(20_000);
    assert!(shown.pieces() == 1 && is_practice_due(shown.records(), TODAY + 2));
}

#[test]
fn only_the_players_own_games_are_kept() {
    let mut own = badly_played("modern", "KeyS");
    assert!(own.pieces() >= 10, "a shorter game has no part in the trend");
    let mut friend = Tab::new(&fragment_of(&own.run()));
    for (tab, kept) in [(&mut own, 1), (&mut friend, 0)] {
        let mistake = reviewed(tab).mistakes.remove(0);
        practise(tab);
        make(tab, &mistake, mistake.played);
        assert_eq!((tab.progress().practice.count(), tab.progress().accuracy.games().len()), (kept, kept));
        assert_eq!(tab.instructions().progress.contains("tomorrow"), kept == 1);
    }
}

#[test]
fn a_habits_lesson_leads_back_to_the_review() {
    let mut tab = badly_played("handheld", "KeyS");
    let habit = reviewed(&mut tab).habit.unwrap();
    let lesson = Lesson::on(habit);
    tab.send(Route::Lesson(habit));
    assert_says(&tab.instructions().title, tab.state.lang().say(lesson.title()));
    tab.send(Command::Back);
    assert!(tab.is_at::<Analysis>());
}

#[test]
fn a_reload_keeps_a_reviews_practice_where_it_stood_and_leaving_ends_it() {
    let mut tab = badly_played("modern", "KeyS");
    let mistakes = reviewed(&mut tab).mistakes;
    practise(&mut tab);
    make(&mut tab, &mistakes[0], mistakes[0].better);
    tab.keys("Enter");
    let mut reloaded = Tab::open(&tab.disk, "#practice");
    assert_eq!(
        (reloaded.instructions(), reloaded.game().board()),
        (tab.instructions(), &mistakes[1].position.board)
    );
    make(&mut reloaded, &mistakes[1], mistakes[1].better);
    assert_eq!(reloaded.verdict(), Some(true));
    reloaded.send(Command::Back);
    assert!(Tab::open(&tab.disk, "#practice").is_at_hub());
}
