//! A match against the coach, from the lobby to the ladder.

use engine::{Mode, RuleSet};
use profile::Setting;
use replay::{BotLevel, fragment_of};
use round::versus;
use testing::storage::Disk;

use crate::app::loading::Loading;
use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Route, Status};
use crate::input::Action;
use crate::screens::analysis::Analysis;
use crate::screens::versus::{Lobby, PlayNextBotLevel};
use crate::text::Lang;
use crate::text::matches::{bot_level_pace, bot_levels, match_name, verdict};

fn started(address: &str) -> Tab {
    let mut tab = Tab::new(&format!("?mode=versus&seed=3&{address}"));
    tab.keys("Space");
    tab.answer_all();
    assert_eq!(tab.status(), Status::Fall);
    tab
}

impl Tab {
    /// Lets the coach play while the player does nothing.
    fn spar(&mut self, ms: u64) {
        for _ in 0..ms / 50 {
            self.wait(50);
            self.answer_all();
        }
    }

    fn digests(&self) -> Vec<u32> {
        self.round().seats().iter().map(|seat| seat.game().digest()).collect()
    }

    fn win(&mut self) {
        while self.status() == Status::Fall {
            let pieces = self.pieces();
            self.play_well(20, |game| game.tally().pieces > pieces);
            self.answer_all();
        }
        self.wait(2000);
    }
}

#[test]
fn drop_starts_it_even_while_its_part_loads() {
    let mut tab = Tab::open_slowly(&Disk::default(), "?mode=versus&opponent=coach&rung=4&rules=colour");
    assert_eq!((tab.status(), tab.state.category().mode), (Status::Ready, Mode::Versus));
    tab.keys("Space");
    tab.load_parts();
    assert_eq!(tab.status(), Status::Ready, "not before the coach has answered");
    tab.answer_all();
    assert_eq!(
        (tab.run().scorecard().unwrap().bot_level, tab.run().setup.rule_set()),
        (BotLevel::new(4), RuleSet::Colour)
    );
}

#[test]
fn without_the_coach_it_says_so_and_does_not_start_or_go_on() {
    let mut tab = Tab::new("?mode=versus");
    tab.keys("Space");
    tab.send(Command::CoachFailed);
    assert_says(&tab.notices(), "coach");
    assert!(*tab.screen::<Lobby>() == Lobby::Choosing);

    let mut tab = started("rules=modern");
    tab.wait(1500);
    tab.send(Command::CoachFailed);
    assert_eq!(tab.status(), Status::Paused);
    tab.keys("Space");
    tab.spar(8000);
    assert!(tab.round().seats()[1].game().tally().pieces > 0);
}

#[test]
fn the_coach_attacks_under_every_rule_set_and_wins_against_nobody() {
    for rules in ["handheld", "colour", "modern"] {
        let mut tab = started(&format!("rules={rules}&rung=8"));
        while tab.status() == Status::Fall {
            tab.spar(1000);
        }
        assert!(tab.game().meter().traffic().risen > 0, "{rules}");
        assert_eq!(verdict(tab.round(), Lang::ENGLISH).unwrap(), "You lost");
    }
}

#[test]
fn a_slow_answer_costs_the_coach_nothing() {
    let [prompt, slow] = [50, 200].map(|delay| {
        let mut tab = started("rules=modern&rung=3");
        for _ in 0..6000 / delay {
            tab.wait(delay);
            tab.answer_all();
        }
        tab.digests()
    });
    assert_eq!(prompt, slow);
}

#[test]
fn rewind_and_hints_are_off() {
    let mut tab = started("rules=modern");
    tab.play(2);
    tab.keys("Backspace KeyH");
    assert_eq!((tab.pieces(), tab.context().coach.is_hinting()), (2, false));
}

#[test]
fn it_pauses_survives_a_reload_and_waits_on_the_list() {
    let mut tab = started("rules=modern&rung=9");
    tab.play(2);
    tab.spar(7000);
    tab.keys("KeyP");
    let digests = tab.digests();
    tab.spar(1000);
    assert_eq!(tab.digests(), digests);

    let mut tab = Tab::open_slowly(&tab.disk, "");
    assert!(tab.is_at::<Loading>() && tab.state.next_deadline().is_none());
    tab.load_parts();
    assert_eq!((tab.status(), tab.digests()), (Status::Paused, digests.clone()));

    tab.send(Command::Tap(Action::Quit));
    let mut other = Tab::new("");
    other.import(tab.export());
    tab.keys("Enter");
    for mut tab in [tab, other] {
        assert_eq!(tab.digests(), digests);
        let pieces = tab.round().seats()[1].game().tally().pieces;
        tab.keys("Space");
        tab.spar(3000);
        assert!(tab.round().seats()[1].game().tally().pieces > pieces);
    }
}

#[test]
fn a_list_names_the_opponent_of_a_match_that_waits_or_is_over() {
    let mut tab = started("rules=modern&rung=2");
    let name =
        |tab: &Tab, entry| match_name(tab.context().store.scorecard_of(&entry).unwrap(), Lang::ENGLISH);
    tab.play(2);
    assert_eq!(name(&tab, tab.context().profile().games.all()[0].entry), "Bot level 2: Learner · First to 1");
    tab.play_to_ready();
    assert_eq!(name(&tab, *tab.records().recent()[0]), "Bot level 2: Learner · First to 1");
}

#[test]
fn the_lobby_offers_to_continue_only_a_match() {
    let mut tab = Tab::playing("", 3);
    tab.keys("KeyP");
    tab.send(Command::Tap(Action::Quit));
    assert!(tab.context().game_to_continue(false).is_some());
    tab.send(Route::Versus);
    assert!(tab.context().game_to_continue(true).is_none());
    tab.keys("Enter");
    tab.answer_all();
    assert_eq!((tab.status(), tab.state.category().mode), (Status::Fall, Mode::Versus));
}

#[test]
fn back_leaves_a_match_whose_part_does_not_come() {
    let mut tab = started("rules=modern");
    tab.play(2);
    let mut tab = Tab::open_slowly(&tab.disk, "");
    tab.keys("Escape");
    assert_eq!((tab.status(), tab.saved_games().len()), (Status::Ready, 1));
}

#[test]
fn a_match_keeps_its_score_between_rounds() {
    let mut tab = started("rules=modern&first-to=2");
    tab.play_to_ready();
    assert_eq!(verdict(tab.round(), Lang::ENGLISH).unwrap(), "Round lost");

    // The next round is left before its first piece, and the page is closed.
    tab.keys("Space KeyP");
    tab.send(Command::Tap(Action::Quit));
    let mut tab = tab.reopened();
    tab.keys("Enter");
    assert_eq!((tab.run().scorecard().unwrap().wins, tab.pieces()), ([0, 1], 0));
    tab.play(1);
    assert_eq!(tab.saved_games(), [tab.run().id]);
    tab.play_to_ready();
    assert_eq!(
        (verdict(tab.round(), Lang::ENGLISH).unwrap().as_str(), tab.saved_games()),
        ("You lost", vec![])
    );
    tab.keys("Space");
    assert_eq!(tab.run().scorecard().unwrap().wins, [0, 0]);
}

#[test]
fn a_win_lights_the_next_bot_level_and_is_exported() {
    let mut tab = started("rules=modern&rung=1");
    tab.win();
    assert_eq!(versus::standing(tab.round().seats()).unwrap().winner(), Some(0));
    let mut other = Tab::new("");
    other.import(tab.export());
    for tab in [&tab.reopened(), &other] {
        let next = [RuleSet::Modern, RuleSet::Colour].map(|it| tab.records().next_bot_level(it));
        assert_eq!((next, tab.setting(Setting::BotLevel)), ([BotLevel::new(2), BotLevel::new(1)], 2));
    }
    tab.send(PlayNextBotLevel);
    assert_eq!(tab.run().scorecard().unwrap().bot_level, BotLevel::new(2));
}

#[test]
fn a_round_is_shared_watched_with_both_boards_reviewed_and_taken_over() {
    let mut tab = started("rules=modern&rung=9");
    while tab.status() == Status::Fall {
        tab.spar(1000);
    }
    let mut friend = Tab::new(&fragment_of(&tab.run()));
    friend.keys("End");
    assert_eq!((friend.status(), friend.digests()), (Status::Watch, tab.digests()));
    assert_eq!(verdict(friend.round(), Lang::ENGLISH).unwrap(), "Bot level 9: Master wins");

    friend.send(Route::Analysis(0));
    friend.answer_all();
    assert!(friend.screen::<Analysis>().review().is_some());
    friend.keys("Home Enter");
    assert!(friend.round().rival().is_none() && friend.run().other_seat().is_none());
}

#[test]
fn each_bot_level_shows_the_pace_that_was_measured() {
    let reference = include_str!("../../../../docs/reference/coach.md");
    let row = reference.lines().find_map(|line| line.strip_prefix("| pieces a second |")).unwrap();
    let lang = Tab::new("").state.lang();
    for (level, measured) in bot_levels().zip(row.split('|')) {
        assert_says(&bot_level_pace(level, lang), &format!("{} PPS", measured.trim()));
    }
}
