//! Every game ends in a result that is true.

use coach::protocol::Speed;
use engine::{Mode, RuleSet};
use profile::{Category, Setting, Table};
use replay::{Marks, fragment_of};
use round::{Decision, Margin, Outcome};

use crate::app::tests::tab::{TODAY, Tab, assert_says};
use crate::app::{Command, Effect, Page, Route, Status};
use crate::input::{Action, Point};
use crate::screens::challenge::ChallengeOffer;
use crate::screens::home::Home;
use crate::screens::replay::ReplayMessage;
use crate::text::Lang;
use crate::text::outcome::{
    challenge_line, ending, gap_at_split, gap_to_best, main_figure, target, why_unranked,
};
use crate::text::{self};

const SPRINT: &str = "?rules=modern&mode=sprint";

fn outcome(tab: &Tab) -> Outcome {
    tab.result().round.outcome()
}

fn finished(address: &str, key_ms: u32) -> Tab {
    let mut tab = Tab::new(address);
    tab.finish_well(key_ms);
    tab
}

#[test]
fn a_race_with_a_replay_says_who_won_and_by_how_much() {
    let friend = finished(SPRINT, 60);
    for (key_ms, result) in [(40, "won"), (60, "drawn"), (80, "lost")] {
        let mut tab = Tab::on_device(1, &fragment_of(&friend.run()));
        tab.send(ReplayMessage::Race);
        tab.finish_well(key_ms);
        let outcome = outcome(&tab);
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
        assert_eq!(outcome(&tab).decision(), None, "nothing is said until the coach has caught up");
        tab.answer_all();
        let (lost, setup) = (outcome(&tab), tab.run().setup);
        assert_eq!(
            lost.decision(),
            Some(Decision::Lost(Margin::Time(lost.figures.time - lost.contest.unwrap().figures.time)))
        );
        tab.keys(key);
        assert_eq!((tab.status(), tab.run().setup, tab.round().lead()), (Status::Fall, setup, Some(0)));
    }
}

#[test]
fn topping_out_loses_a_timed_race_with_a_coach_who_plays_on() {
    let mut tab = Tab::new("?rules=modern&mode=ultra");
    tab.race_coach(Speed::Gentle);
    tab.answer_all();
    tab.play_to_ready();
    assert_eq!(outcome(&tab).decision(), None, "the coach has yet to finish");
    tab.answer_all();
    assert_eq!(ending(&outcome(&tab)).0, "lost");
}

#[test]
fn a_topped_out_daily_is_told_from_a_finished_one() {
    let mut tab = Tab::new("?rules=modern&mode=daily");
    tab.play_well(40, |game| game.tally().lines >= 2);
    tab.play_to_ready();
    let lost = outcome(&tab);
    assert_eq!((ending(&lost).0, tab.best(), tab.records().streak(TODAY)), ("topped-out", 0, 0));
    assert_eq!(
        main_figure(&lost.setup, &lost.figures, Lang::ENGLISH),
        format!("{} of 40 lines", lost.tally.lines)
    );
    assert_says(&why_unranked(&lost, Lang::ENGLISH), "every line");
    tab.finish_well(40);
    assert_eq!(
        (ending(&outcome(&tab)).0, why_unranked(&outcome(&tab), Lang::ENGLISH)),
        ("finished", String::new())
    );
    assert_eq!(
        tab.records().best_figure(Category::of(&lost.setup), Table::Ranked),
        Some(tab.game().elapsed().into())
    );
}

#[test]
fn the_gap_is_to_the_best_of_any_other_game() {
    let mut tab = finished(SPRINT, 60);
    let gap = |tab: &Tab| {
        (tab.result().standing.is_record, gap_to_best(&outcome(tab), tab.result().standing, Lang::ENGLISH))
    };
    assert_eq!(gap(&tab), (true, "Your first result here".into()));
    let first = tab.game().elapsed();
    tab.finish_well(200);
    let seconds = text::seconds(tab.game().elapsed() - first, Lang::ENGLISH);
    assert_eq!(
        gap(&tab),
        (false, format!("{seconds} s short of your best, {}", text::stopwatch(first, Lang::ENGLISH)))
    );

    let mut tab = Tab::playing("", 3);
    tab.restart_to_ready();
    tab.keys("Enter");
    tab.play_to_ready();
    assert_eq!(gap(&tab), (true, "Your first result here".into()), "its own first part is nothing to beat");

    let mut tab = Tab::playing("", 3);
    tab.keys("Backspace");
    tab.play_to_ready();
    assert!(tab.best() > 0);
    assert_eq!(gap(&tab), (false, String::new()), "nor is its unaided start");
}

#[test]
fn a_result_stays_of_its_own_game_whatever_is_chosen_next() {
    let mut tab = Tab::new("?rules=colour");
    tab.play_well(0, |game| game.tally().level == 2);
    tab.play_to_ready();
    tab.set(Setting::Rules, "modern");
    tab.set(Setting::Mode, "sprint");
    let category = tab.state.category();
    assert_eq!(
        (category.rule_set, category.mode, outcome(&tab).tally.level),
        (RuleSet::Colour, Mode::Marathon, 2)
    );
    assert!(tab.result().standing.is_record);
    tab.keys("Escape");
    assert_eq!((tab.state.category().mode, tab.is_at::<Home>()), (Mode::Sprint, true));
}

#[test]
fn presses_that_run_on_from_the_game_do_nothing_until_the_player_has_paused() {
    let presses: [fn(&mut Tab); 4] = [
        |tab| tab.keys("Space"),
        |tab| tab.keys("ArrowRight ArrowUp"),
        |tab| {
            tab.send(Command::SwipeStart {
                point: Point { x: 0, y: 0, time: 0 },
                cell: 20,
                is_on_left: false,
            })
        },
        |tab| [1, 0].into_iter().for_each(|down| tab.pad(down)),
    ];
    for press in presses {
        let mut tab = Tab::playing("", 1000);
        let settings = tab.disk.read("v2.settings");
        for _ in 0..20 {
            press(&mut tab);
            tab.wait(399);
        }
        assert!(tab.result().is_guarded(tab.now) && tab.status() == Status::Ready);
        assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Navigate(_))));
        assert_eq!(tab.disk.read("v2.settings"), settings);
        tab.wait(1);
        tab.keys("Space");
        assert_eq!(tab.status(), Status::Fall);
    }
}

#[test]
fn a_daily_sent_as_a_challenge_is_played_by_a_friend_who_learns_who_won_and_answers() {
    let sender = finished("?rules=modern&mode=daily", 60);
    let (link, time) = (sender.challenge_link(), text::stopwatch(sender.game().elapsed(), Lang::ENGLISH));
    assert!(link.len() < 100, "{link}");
    assert_eq!(
        challenge_line(&outcome(&sender), Lang::ENGLISH),
        format!("Brickfall · Modern · Daily 4 Oct · 40 lines in {time}")
    );

    let mut friend = Tab::on_device(1, "");
    friend.play(2);
    let own = friend.run().id;
    friend.send(Command::Fragment(link));
    let challenge = friend.screen::<ChallengeOffer>().challenge;
    assert_eq!((friend.status(), target(&challenge, Lang::ENGLISH)), (Status::Ready, format!("Beat {time}")));
    friend.play_well(40, |game| game.tally().lines >= 12);
    assert_says(&gap_at_split(&challenge, friend.game(), Lang::ENGLISH).unwrap(), "s ahead");

    let mut friend = friend.reopened();
    friend.finish_well(40);
    assert_eq!(
        (ending(&outcome(&friend)).0, friend.records().streak(TODAY), friend.saved_games()),
        ("won", 1, vec![own])
    );
    assert_says(&challenge_line(&outcome(&friend), Lang::ENGLISH), &format!("I beat your {time}!"));

    let mut sender = Tab::open(&sender.disk, &friend.challenge_link());
    sender.finish_well(60);
    assert_eq!(ending(&outcome(&sender)).0, "lost");
}

#[test]
fn a_challenge_on_any_other_pieces_is_not_ranked_and_again_repeats_it() {
    let mut sender = Tab::new("?level=3&lines=2");
    sender.play_to_ready();
    let mut friend = Tab::on_device(1, &sender.challenge_link());
    for _ in 0..2 {
        friend.play_to_ready();
        assert_eq!((friend.run().setup, friend.run().marks), (sender.run().setup, Marks::RACED));
        assert_eq!(outcome(&friend).decision(), Some(Decision::Drawn));
    }
}

#[test]
fn a_challenge_that_is_cut_altered_or_impossible_is_refused_or_marked() {
    let sender = finished(SPRINT, 60);
    let link = sender.challenge_link();
    for length in 8..link.len() {
        assert_says(&Tab::new(&link[..length]).notices(), "cut short");
    }
    assert_says(&Tab::new(&link.replacen(".c.A", ".c.B", 1)).notices(), "altered");
    let mut challenge = outcome(&sender).challenge();
    assert!(!challenge.figures.is_too_fast());
    challenge.figures.time = 0;
    assert!(challenge.figures.is_too_fast());
    challenge.figures.lines_left = Some(41);
    assert_says(&Tab::new(&format!("#{}", challenge.encode())).notices(), "altered");
}

#[test]
fn a_run_that_no_hands_could_have_played_is_marked() {
    for (address, key_ms, is_too_fast) in
        [(SPRINT, 0, true), ("?rules=modern&mode=dig", 0, true), (SPRINT, 30, false)]
    {
        let tab = Tab::on_device(1, &fragment_of(&finished(address, key_ms).run()));
        assert_eq!(tab.round().seat().is_too_fast(), is_too_fast, "{address} {key_ms}");
    }
}

#[test]
fn back_closes_whatever_is_on_top_one_at_a_time() {
    let mut tab = Tab::new("");
    tab.play_to_ready();
    tab.send(Route::Replay);
    tab.send(Route::Menu(Page::Help));
    for (layers, status) in [(3, Status::Watch), (2, Status::Watch), (1, Status::Ready), (0, Status::Ready)] {
        assert_eq!((tab.state.back_steps(), tab.status()), (layers, status));
        tab.send(Command::Back);
    }
    tab.send(Command::Tap(Action::HardDrop));
    tab.play(2);
    for (steps, status) in [(2, Status::Fall), (1, Status::Paused), (0, Status::Ready)] {
        assert_eq!((tab.state.back_steps(), tab.status()), (steps, status));
        tab.send(Command::Back);
    }
    tab.keys("Enter");
    assert_eq!(tab.pieces(), 2, "the game has waited");
}

#[test]
fn a_first_top_out_is_no_record_but_a_first_finish_is() {
    let mut tab = Tab::new("");
    tab.play_to_ready();
    assert!(tab.best() > 0 && !tab.result().is_new_record());
    assert!(finished(SPRINT, 60).result().is_new_record());
}
