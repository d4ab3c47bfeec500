//! Races: the lead, who wins, and the rival across a retry and a reload.

use coach::protocol::Speed;
use engine::Game;
use profile::Table;
use replay::fragment_of;
use round::{COACH_RACE_MS, Decision, Margin};

use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Page, Route, Status};
use crate::screens::coach::CoachMessage;
use crate::screens::replay::ReplayMessage;
use crate::text::outcome::ending;
use crate::text::{self, Lang};

const SPRINT: &str = "?rules=modern&mode=sprint";

fn rival(tab: &Tab) -> Option<&Game> {
    tab.round().rival().map(|seat| seat.game())
}

/// The rival locks three pieces in its first second, for a point each.
fn racing_a_replay() -> Tab {
    let mut friend = Tab::playing("?seed=9", 0);
    for _ in 0..3 {
        friend.wait(200);
        friend.keys("Space");
    }
    let mut tab = Tab::new(&fragment_of(&friend.run()));
    tab.send(ReplayMessage::Race);
    tab
}

#[test]
fn the_lead_follows_both_games() {
    let mut tab = racing_a_replay();
    tab.keys("Space");
    assert_eq!(tab.round().lead(), Some(1));
    tab.wait(700);
    assert_eq!(tab.round().lead(), Some(-2));
}

#[test]
fn a_reload_keeps_a_replay_or_the_coach_as_the_rival() {
    let mut against_coach = Tab::new("?rules=modern");
    against_coach.race_coach(Speed::Swift);
    for mut tab in [racing_a_replay(), against_coach] {
        tab.answer_all();
        tab.wait(3000);
        tab.send(Command::Away);
        let mut later = tab.reopened();
        later.answer_all();
        assert!(later.round().lead() < Some(0));
        assert_eq!(rival(&later).map(Game::digest), rival(&tab).map(Game::digest));
    }
}

#[test]
fn the_next_game_has_no_rival() {
    let mut tab = racing_a_replay();
    tab.restart_to_ready();
    tab.keys("Escape Space");
    assert_eq!((rival(&tab), tab.disk.under("v2.rival.")), (None, vec![]));
}

#[test]
fn a_damaged_rival_is_kept_aside_and_the_game_goes_on() {
    let tab = racing_a_replay();
    tab.disk.change("v2.rival.", |_| "bf2.AA".into());
    let later = tab.reopened();
    assert_says(&later.notices(), "rival cannot be opened, and was kept aside. It is damaged");
    assert_eq!((later.run().id, later.disk.under("aside.").len()), (tab.run().id, 1));
}

#[test]
fn the_coach_races_on_after_its_demo_was_watched() {
    let mut tab = Tab::new("?mode=zen");
    tab.race_coach(Speed::Swift);
    let mut undisturbed = Tab::new("?mode=zen");
    undisturbed.race_coach(Speed::Swift);
    tab.answer_all();
    tab.send(Route::Menu(Page::Coach));
    tab.watch_coach();
    tab.answer_all();
    tab.keys("Escape KeyP");
    for tab in [&mut tab, &mut undisturbed] {
        for _ in 0..30 {
            tab.answer_all();
            tab.wait(1000);
        }
    }
    assert_eq!(rival(&tab).map(Game::now), Some(30_000));
    assert_eq!((rival(&tab), tab.round().lead()), (rival(&undisturbed), undisturbed.round().lead()));
}

#[test]
fn the_coach_races_on_from_where_it_was_once_its_worker_is_back() {
    let mut tab = Tab::new("?mode=zen");
    tab.race_coach(Speed::Swift);
    tab.answer_all();
    tab.wait(9000);
    tab.send(Command::CoachFailed);
    assert_says(&tab.notices(), "coach could not be loaded");
    tab.wait(9000);
    assert!(tab.questions.is_empty(), "a broken worker is not started over and over");
    tab.keys("KeyP KeyP");
    tab.answer_all();
    assert_eq!(rival(&tab).map(Game::now), Some(18_000));
}

#[test]
fn a_race_with_a_replay_says_who_won_and_by_how_much() {
    let friend = Tab::finished_well(SPRINT, 60);
    for (key_ms, result) in [(40, "won"), (60, "drawn"), (80, "lost")] {
        let mut tab = Tab::on_device(1, &fragment_of(&friend.run()));
        tab.send(ReplayMessage::Race);
        tab.finish_well(key_ms);
        let outcome = tab.outcome();
        let gap = Margin::Time(tab.game().elapsed().abs_diff(friend.game().elapsed()));
        assert_eq!(ending(&outcome).0, result);
        assert!(
            [Decision::Won(gap), Decision::Lost(gap), Decision::Drawn].contains(&outcome.decision().unwrap())
        );
        assert_eq!(outcome.contest.unwrap().figures.time, friend.game().elapsed());
        assert_eq!(text::mark_names(outcome.marks, Lang::ENGLISH), "Race");
    }
}

#[test]
fn a_sprint_lost_to_the_coach_says_so_and_again_is_the_same_race() {
    for key in ["KeyR", "Space"] {
        let mut tab = Tab::new(SPRINT);
        tab.race_coach(Speed::Swift);
        tab.answer();
        tab.finish_well(160);
        assert_eq!(tab.outcome().decision(), None, "nothing is said until the coach has caught up");
        tab.answer_all();
        let (lost, setup) = (tab.outcome(), tab.run().setup);
        assert_eq!(
            lost.decision(),
            Some(Decision::Lost(Margin::Time(lost.figures.time - lost.contest.unwrap().figures.time)))
        );
        tab.keys(key);
        assert_eq!((tab.status(), tab.run().setup, tab.round().lead()), (Status::Fall, setup, Some(0)));
    }
}

#[test]
fn a_race_stands_in_the_second_table_in_every_mode() {
    for mode in ["marathon", "sprint", "ultra", "zen"] {
        let mut friend = Tab::on_device(1, &format!("?rules=modern&mode={mode}"));
        friend.play_to_ready();
        let mut tab = Tab::new(&fragment_of(&friend.run()));
        tab.send(ReplayMessage::Race);
        tab.play_well(0, |game| game.tally().lines >= 40);
        tab.wait(2000);
        if tab.status() == Status::Fall {
            tab.play_to_ready();
        }
        let best = |table| tab.records().best(tab.state.category(), table).map(|best| best.id);
        assert_eq!([best(Table::Ranked), best(Table::KnownPieces)], [None, Some(tab.run().id)], "{mode}");
    }
}

#[test]
fn topping_out_at_once_loses_to_the_coach_in_every_mode() {
    for mode in ["marathon", "zen", "ultra", "sprint"] {
        let mut tab = Tab::new(&format!("?rules=modern&mode={mode}"));
        tab.race_coach(Speed::Easy);
        tab.answer_all();
        tab.play_to_ready();
        assert_eq!(tab.outcome().decision(), None, "nobody has won while the coach plays on");
        assert_eq!(ending(&tab.outcome()).0, "topped-out");
        tab.answer_all();
        assert_eq!(ending(&tab.outcome()).0, "lost", "{mode}");
        let time = tab.outcome().contest.unwrap().figures.time;
        assert_eq!(time == COACH_RACE_MS, matches!(mode, "marathon" | "zen"));
    }
}

#[test]
fn a_race_waits_for_the_coach_and_does_not_start_without_it() {
    let mut tab = Tab::new("");
    tab.send(Route::Menu(Page::Coach));
    tab.send(CoachMessage::Race(Speed::Easy));
    tab.send(Command::CoachFailed);
    assert_eq!(tab.status(), Status::Ready);
    assert_says(&tab.notices(), "coach could not be loaded");
    tab.send(CoachMessage::Race(Speed::Easy));
    assert_eq!(tab.status(), Status::Ready);
    tab.answer();
    assert_eq!(tab.status(), Status::Fall);
}
