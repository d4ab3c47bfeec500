//! Every game ends in a result that is true.

use engine::{Mode, RuleSet};
use profile::{Category, Setting, Table};
use replay::fragment_of;

use crate::app::tests::tab::{TODAY, Tab, assert_says};
use crate::app::{Command, Effect, Status};
use crate::input::Point;
use crate::screens::home::Home;
use crate::text::outcome::{ending, gap_to_best, main_figure, why_unranked};
use crate::text::{self, Lang};

const SPRINT: &str = "?rules=modern&mode=sprint";

#[test]
fn a_topped_out_daily_is_told_from_a_finished_one() {
    let mut tab = Tab::new("?rules=modern&mode=daily");
    tab.play_well(40, |game| game.tally().lines >= 2);
    tab.play_to_ready();
    let lost = tab.outcome();
    assert_eq!((ending(&lost).0, tab.best(), tab.records().streak(TODAY)), ("topped-out", 0, 0));
    assert_eq!(
        main_figure(&lost.setup, &lost.figures, Lang::ENGLISH),
        format!("{} of 40 lines", lost.tally.lines)
    );
    assert_says(&why_unranked(&lost, Lang::ENGLISH), "every line");
    tab.finish_well(40);
    assert_eq!(
        (ending(&tab.outcome()).0, why_unranked(&tab.outcome(), Lang::ENGLISH)),
        ("finished", String::new())
    );
    assert_eq!(
        tab.records().best_figure(Category::of(&lost.setup), Table::Ranked),
        Some(tab.game().elapsed().into())
    );
}

#[test]
fn the_gap_is_to_the_best_of_any_other_game() {
    let mut tab = Tab::finished_well(SPRINT, 60);
    let gap = |tab: &Tab| {
        (tab.result().standing.is_record, gap_to_best(&tab.outcome(), tab.result().standing, Lang::ENGLISH))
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
        (category.rule_set, category.mode, tab.outcome().tally.level),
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
fn a_run_that_no_hands_could_have_played_is_marked() {
    for (address, key_ms, is_too_fast) in
        [(SPRINT, 0, true), ("?rules=modern&mode=dig", 0, true), (SPRINT, 30, false)]
    {
        let tab = Tab::on_device(1, &fragment_of(&Tab::finished_well(address, key_ms).run()));
        assert_eq!(tab.round().seat().is_too_fast(), is_too_fast, "{address} {key_ms}");
    }
}

#[test]
fn a_first_top_out_is_no_record_but_a_first_finish_is() {
    let mut tab = Tab::new("");
    tab.play_to_ready();
    assert!(tab.best() > 0 && !tab.result().is_new_record());
    assert!(Tab::finished_well(SPRINT, 60).result().is_new_record());
}

#[test]
fn a_restart_is_no_record_and_backspace_takes_it_back() {
    let mut ultra = Tab::playing("?rules=modern&mode=ultra", 3);
    ultra.keys("KeyR");
    assert_eq!((ultra.records().entries().len(), ultra.best()), (1, 0));

    let mut tab = Tab::playing("?rules=modern", 3);
    tab.keys("KeyP");
    let run = tab.run();
    tab.restart_to_ready();
    assert!(!tab.result().standing.is_record && tab.best() > 0);
    tab.keys("Backspace");
    assert_eq!((tab.status(), tab.run()), (Status::Paused, run));
}
