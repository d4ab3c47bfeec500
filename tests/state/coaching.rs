//! The talk with the real coach, whose answers come when the test lets them.

use brickfall::coach::protocol::{Answer, Answered, Speed};
use brickfall::envelope::to_bytes;
use brickfall::replay::Marks;
use brickfall::screens;
use brickfall::state::{Command, Request, Setting, Status};

use crate::tab::{Tab, assert_says, words};

#[test]
fn a_hint_stays_on_and_keeps_the_run_out_of_the_records() {
    let mut tab = Tab::playing("?rules=modern", 0);
    assert!(tab.questions.is_empty());
    tab.keys("KeyH Space");
    tab.answer();
    assert_eq!(tab.cells("hint"), 0, "that answer was for the piece before");
    tab.answer_all();
    assert_eq!(tab.cells("hint"), 4);
    assert!(tab.reopened().run().marks.contains(Marks::HINTED));
    tab.play_to_ready();
    assert_eq!(tab.best(), 0);
}

#[test]
fn a_failed_coach_is_named_and_can_be_asked_again() {
    for answer in [None, Some(vec![255])] {
        let mut tab = Tab::playing("?rules=modern", 0);
        tab.keys("KeyH");
        tab.send(Command::Answer(answer));
        assert_says(&tab.notices(), "coach");
        assert!(tab.questions.is_empty());
        tab.keys("KeyH");
        tab.answer_all();
        assert_eq!(tab.cells("hint"), 4);
    }
}

#[test]
fn a_coach_that_nobody_asked_for_fails_without_a_word() {
    let mut tab = Tab::playing("?rules=modern", 2);
    tab.restart_to_ready();
    assert_eq!(tab.questions.len(), 1, "the summary asks for its finesse");
    tab.send(Command::Answer(None));
    assert_eq!(tab.notices(), "");
}

#[test]
fn a_review_can_be_cancelled_and_offers_to_try_again() {
    let mut tab = Tab::new("");
    tab.play_to_ready();
    tab.request(Request::Review);
    tab.request(Request::CloseDialog);
    tab.answer();
    assert!(tab.questions.is_empty());
    tab.request(Request::Review);
    tab.answer_all();
    let offer = tab.render().into_iter().find(|request| matches!(request, Request::TryAgain(_)));
    let Some(again @ Request::TryAgain(pieces)) = offer else { panic!("no mistake is listed") };
    tab.request(again);
    assert_eq!((tab.status(), tab.pieces(), tab.run().marks), (Status::Paused, pieces, Marks::TAKEN_OVER));
}

#[test]
fn the_demo_waits_for_a_late_coach_and_can_be_taken_over() {
    let mut tab = Tab::new("");
    tab.request(Request::RaceCoach(Speed::Swift));
    tab.request(Request::WatchCoach);
    for _ in 0..3 {
        tab.wait(5000);
        tab.answer_all();
    }
    let pieces = tab.pieces();
    tab.request(Request::TakeOver);
    assert!(pieces > 3 && tab.run().marks.contains(Marks::COACH));
    assert_eq!((tab.reopened().pieces(), tab.notices().as_str()), (pieces, ""));
}

#[test]
fn the_coach_plays_on_as_a_rival() {
    let mut tab = Tab::new("?rules=modern");
    tab.request(Request::RaceCoach(Speed::Swift));
    tab.answer_all();
    let before = screens::pieces(&tab.state);
    tab.wait(3000);
    assert_ne!(screens::pieces(&tab.state), before);
}

#[test]
fn finesse_is_shown_live_and_in_the_summary() {
    let mut tab = Tab::playing("?rules=modern", 0);
    tab.set(Setting::LiveFinesse, 1);
    tab.keys("ArrowLeft ArrowRight Space");
    tab.answer_all();
    assert_says(&words(&screens::ticker(&tab.state)), "Keys 2, fewest 0");
    tab.restart_to_ready();
    tab.answer_all();
    assert_says(&tab.overlay(), "2/0");
}

#[test]
fn a_hint_with_no_advice_says_no_safe_move() {
    let mut tab = Tab::playing("", 0);
    tab.keys("KeyH");
    tab.send(Command::Answer(Some(to_bytes(&Answered { id: 1, answer: Answer::Hint(None) }))));
    assert_says(&words(&screens::ticker(&tab.state)), "No safe move");
    assert_eq!((tab.cells("hint"), tab.notices().as_str()), (0, ""));
}
