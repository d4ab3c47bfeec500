//! The screen, driven as a player would drive it.

use coach::protocol::{Grade, JudgedMove, Reason};
use engine::{Button, Garbage, Input, Mode, RuleSet, Setup};
use profile::progress::Progress;
use replay::{Marks, Recording, fragment_of};

use super::flawed::STRENGTHS;
use super::support::marathon;
use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Effect, Route, Status};
use crate::screens::analysis::{Analysis, AnalysisMessage, Graph, LineChoice};
use crate::text::Lang;

/// The result of a game whose pieces were all dropped where they came.
fn dropped(address: &str) -> Tab {
    let mut tab = Tab::playing(address, 11);
    tab.restart_to_ready();
    tab
}

fn reviewed(mut tab: Tab) -> Tab {
    tab.send(Route::Analysis(0));
    tab.answer_all();
    tab
}

fn fragment(tab: &Tab) -> String {
    let set = |it: &Effect| if let Effect::SetFragment(it) = it { Some(it.clone()) } else { None };
    tab.effects.iter().rev().find_map(set).unwrap()
}

#[test]
fn a_mistake_is_drawn_with_its_better_move_and_its_lines() {
    for rules in ["handheld", "colour", "modern"] {
        let mut tab = reviewed(dropped(&format!("?rules={rules}&mode=zen&seed=1")));
        assert_eq!((tab.status(), tab.screen::<Analysis>().judged()), (Status::Watch, None));
        tab.keys("KeyH");
        tab.answer_all();
        let analysis = tab.screen::<Analysis>();
        let (judged, lines) = (analysis.judged().unwrap().clone(), analysis.lines().unwrap().clone());
        let better = judged.better.unwrap();
        assert!(judged.grade >= Grade::Mistake && tab.cells("hint") > 0, "{rules}");
        assert_eq!((lines.best.len(), lines.best[0].steps[0].made), (3, better.made));
        assert_eq!(analysis.field_marks().crossed, better.objection.cells);
        assert_says(&analysis.about_shown_move(Lang::ENGLISH)[0], "This move ");

        tab.send(AnalysisMessage::ToggleLine(LineChoice::Best(0)));
        let mut cells: Vec<_> = tab.screen::<Analysis>().field_marks().steps.iter().map(|it| it.0).collect();
        cells.sort_unstable();
        cells.dedup();
        assert_eq!((cells.len(), tab.cells("hint")), (4 * lines.best[0].steps.len(), 0));
        assert!(cells.iter().all(|&cell| !tab.game().board().is_filled(cell)));
        tab.keys("ArrowRight");
        assert_eq!(tab.screen::<Analysis>().field_marks().steps, []);
    }
}

#[test]
fn a_line_that_clears_rows_is_drawn_around_them() {
    let mut tab = reviewed(Tab::new(&fragment_of(&STRENGTHS[1].play(marathon(RuleSet::Modern, 1), 24))));
    let mut split = 0;
    for index in 0..14 {
        tab.send(AnalysisMessage::Seek(index));
        tab.answer_all();
        tab.send(AnalysisMessage::ToggleLine(LineChoice::Played));
        let (analysis, mut board) = (tab.screen::<Analysis>(), *tab.game().board());
        for ((x, y), ..) in analysis.field_marks().steps {
            assert!(!board.is_filled((x, y)));
            board.rows[y as usize] |= 1 << x;
        }
        let cleared: u8 = analysis.lines().unwrap().played.steps.iter().map(|it| it.rows).sum();
        assert_eq!(board.rows.iter().filter(|&&row| row == board.full_row()).count(), usize::from(cleared));
        split += cleared;
    }
    assert!(split > 0);
}

#[test]
fn marks_come_before_the_end_and_it_can_be_cancelled_and_begun_again() {
    let mut tab = Tab::new(&fragment_of(&STRENGTHS[0].play(marathon(RuleSet::Modern, 1), 35)));
    tab.keys("KeyP");
    tab.send(Route::Analysis(0));
    tab.answer();
    assert!(tab.screen::<Analysis>().judged().is_some() && tab.screen::<Analysis>().review().is_none());
    tab.send(AnalysisMessage::Cancel);
    tab.answer_all();
    assert!(tab.screen::<Analysis>().review().is_none() && tab.screen::<Analysis>().lines().is_some());
    tab.send(AnalysisMessage::ReviewAgain);
    tab.send(Command::CoachFailed);
    assert!(tab.questions.is_empty());
    tab.send(AnalysisMessage::ReviewAgain);
    tab.answer_all();
    assert_eq!(tab.screen::<Analysis>().review().unwrap().pieces(), 35);
    tab.send(Command::Back);
    assert_eq!(tab.status(), Status::Ready, "it took the replay's place");
}

#[test]
fn a_reload_comes_back_to_the_same_move_without_a_new_review() {
    let mut tab = reviewed(dropped("?rules=modern&mode=zen&seed=1"));
    tab.send(AnalysisMessage::Seek(4));
    tab.send(Command::Away);
    let reloaded = Tab::open(&tab.disk, &fragment(&tab));
    assert_eq!(reloaded.screen::<Analysis>().review(), tab.screen::<Analysis>().review());
    assert_eq!((reloaded.pieces(), reloaded.game().board()), (4, tab.game().board()));

    let elsewhere = Tab::new(&fragment(&tab));
    assert_says(&elsewhere.notices(), "not on this device");
}

#[test]
fn any_move_can_be_tried_and_that_adds_nothing_to_the_mistakes_due() {
    let mut tab = reviewed(dropped("?rules=modern&mode=zen&seed=1"));
    tab.keys("KeyH");
    let board = *tab.game().board();
    tab.send(AnalysisMessage::Try);
    assert_eq!(*tab.game().board(), board);
    tab.keys("Space Space");
    tab.answer_all();
    assert_eq!((tab.verdict(), tab.progress().practice.count()), (Some(false), 0));
    tab.send(Command::Back);
    assert!(tab.is_at::<Analysis>() && *tab.game().board() == board);
}

#[test]
fn one_who_sent_nothing_and_lost_is_told_so_and_is_not_called_fair() {
    let mut recording = Recording::new(0, Setup::new(RuleSet::Modern, Mode::Versus, 1), Marks::default());
    while !recording.is_over() {
        recording.apply(Input::Receive(Garbage::nearest(1)));
        recording.advance_to(recording.game().now() + 1500);
        recording.apply(Input::Press(Button::HardDrop));
    }
    let tab = reviewed(Tab::new(&fragment_of(recording.run())));
    let analysis = tab.screen::<Analysis>();
    assert_says(&analysis.about_game(Lang::ENGLISH).join(" "), "With nothing sent");
    assert!(analysis.accuracy(Lang::ENGLISH).unwrap().ends_with('%'));
    let review = analysis.review().unwrap();
    let graph = Graph::new(&review.moves, review.moves.len(), true);
    assert!(review.accuracy < 50 && graph.attack.is_empty() && !graph.waiting.is_empty());
}

#[test]
fn a_long_game_is_plotted_in_200_points_that_keep_its_mistakes() {
    let review = super::asking::review(&STRENGTHS[0].play(marathon(RuleSet::Handheld, 1), 30));
    let long: Vec<_> = review.moves.iter().cycle().take(6000).cloned().collect();
    let graph = Graph::new(&long, long.len(), false);
    assert_eq!((graph.area.matches('L').count(), graph.dots.matches('M').count()), (201, 200));
}

#[test]
fn own_reviews_add_up_to_a_habit_and_a_deleted_result_takes_its_review_along() {
    let mut tab = reviewed(dropped("?rules=modern&seed=1"));
    let habit = tab.screen::<Analysis>().review().unwrap().habit;
    assert_eq!(Progress::of(tab.records()).habits.costliest().map(|it| it.habit), habit);
    let id = tab.run().id;
    tab.send(Command::Back);
    assert!(tab.context().store.review(id).is_some());
    tab.delete_result(id);
    assert!(tab.context().store.review(id).is_none());
}

#[test]
fn a_review_of_classic_does_not_claim_to_know_what_the_player_meant_or_could_time() {
    // This player has no slips of the hand: every piece goes just where it was sent.
    let run = STRENGTHS[0].play(marathon(RuleSet::Classic, 0), 45);
    let mut tab = reviewed(Tab::new(&fragment_of(&run)));
    let summary = tab.screen::<Analysis>().about_game(Lang::ENGLISH).join(" ");
    assert_says(&summary, "Possible misdrops: ");
    assert_says(&summary, "perfect timing");
    let is_near_miss = |it: &JudgedMove| {
        it.better.as_ref().is_some_and(|it| matches!(it.objection.reason, Reason::Misdrop(_)))
    };
    let index = tab.screen::<Analysis>().review().unwrap().moves.iter().position(is_near_miss).unwrap();
    tab.send(AnalysisMessage::Seek(index));
    assert_says(&tab.screen::<Analysis>().about_shown_move(Lang::ENGLISH)[0], "may be a misdrop");
}
