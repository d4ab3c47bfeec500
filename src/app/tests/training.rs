//! The lengths of a mode, Survival's records, putting faults back, and the live figures.

use engine::{Mode, RuleSet};
use profile::{Category, Medal, Setting, Table};
use round::{Decision, Margin};

use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Route, Status, live_figures};
use crate::text::outcome::{gap_to_best, main_figure};
use crate::text::{self, Lang};

#[test]
fn an_address_names_the_goal_in_either_order() {
    let mode = |query| Tab::new(query).context().settings().mode;
    assert_eq!(
        [
            "?mode=sprint&goal=20",
            "?goal=100&mode=Sprint",
            "?mode=sprint&goal=40",
            "?mode=dig&goal=18",
            "?mode=survival"
        ]
        .map(mode),
        [Mode::Sprint20, Mode::Sprint100, Mode::Sprint, Mode::Dig18, Mode::Survival]
    );
    for query in ["?mode=sprint&goal=18", "?mode=ultra&goal=20", "?mode=dig&goal=many"] {
        assert_says(&Tab::new(query).notices(), "goal=");
    }
    let tab = Tab::playing("?rules=modern&mode=dig&goal=100", 2);
    let again = Tab::open(&tab.disk, "?rules=modern&mode=dig&goal=100");
    assert_eq!((again.pieces(), again.game().lines_left()), (2, Some(100)));
    assert_eq!(Tab::open(&tab.disk, "?rules=modern&mode=dig&goal=18").status(), Status::Ready);
}

/// It waits so long, and then piles up pieces.
fn survive(tab: &mut Tab, ms: u64) -> u64 {
    tab.keys("Space");
    tab.wait(ms);
    tab.play_to_ready();
    tab.game().elapsed().into()
}

#[test]
fn survival_ranks_the_longest_time_first() {
    let (mut tab, category) =
        (Tab::new("?rules=colour&mode=survival"), Category::new(RuleSet::Colour, Mode::Survival));
    let times = [9000, 20_000, 3000].map(|ms| survive(&mut tab, ms));
    let top: Vec<_> =
        tab.records().top(category, Table::Ranked).iter().filter_map(|it| it.figure()).collect();
    assert_eq!(top, [times[1], times[0], times[2]]);
    let outcome = tab.round().outcome();
    assert_eq!(
        main_figure(&outcome.setup, &outcome.figures, Lang::ENGLISH),
        text::stopwatch(times[2] as u32, Lang::ENGLISH)
    );
    assert_says(
        &gap_to_best(&outcome, tab.result().standing, Lang::ENGLISH),
        &text::seconds((times[1] - times[2]) as u32, Lang::ENGLISH),
    );
    assert_eq!([1000, 3_600_000].map(|it| category.medal_for(it)), [None, Some(Medal::Diamond)]);
}

#[test]
fn a_challenge_of_survival_goes_to_whoever_lasts_longer() {
    let mut sender = Tab::new("?rules=modern&mode=survival");
    let time = survive(&mut sender, 9000);
    let mut tab = Tab::new(&sender.challenge_link());
    let own = survive(&mut tab, 20_000);
    assert_eq!(tab.round().outcome().decision(), Some(Decision::Won(Margin::Time((own - time) as u32))));
}

fn sprint(setting: Setting) -> Tab {
    let mut tab = Tab::new("?rules=modern&mode=sprint&seed=1");
    tab.set(setting, 1);
    tab.keys("Space");
    tab.wait(1000);
    tab
}

#[test]
fn a_fault_is_put_back_with_its_keys_whether_it_is_dropped_or_locks_by_itself() {
    let mut tab = sprint(Setting::PutBack);
    let spawned = tab.game().piece();
    tab.keys("ArrowRight ArrowLeft ArrowLeft Space");
    assert_eq!(
        (tab.pieces(), tab.game().piece(), tab.coach_says().as_str()),
        (0, spawned, "Left · Hard drop")
    );
    assert_eq!(tab.context().coach.remark(), "Put back: that took 3 keys.");

    tab.keys("ArrowLeft ArrowRight");
    tab.hold("ArrowDown");
    tab.wait(1600);
    tab.send(Command::KeyUp("ArrowDown".into()));
    assert_eq!((tab.pieces(), tab.game().pieces_put_back(), tab.coach_says().as_str()), (0, 2, "Hard drop"));

    tab.keys("ArrowLeft Space");
    assert_eq!((tab.pieces(), tab.coach_says().as_str()), (1, ""));
    assert!(tab.run().marks.is_unaided());
    assert_eq!(tab.reopened().game().pieces_put_back(), 2);
}

#[test]
fn the_live_figures_are_those_picked_and_faults_survive_a_reload_and_a_rewind() {
    let figures = |tab: &Tab| -> Vec<_> {
        live_figures(&tab.state)
            .into_iter()
            .map(|(name, it)| format!("{} {it}", Lang::ENGLISH.say(name)))
            .collect()
    };
    let mut tab = sprint(Setting::ShowFinesse);
    tab.set(Setting::ShowKeys, 1);
    tab.set(Setting::ShowApm, 0);
    for keys in ["ArrowLeft ArrowRight Space", "Space", "ArrowLeft ArrowRight Space", "Space"] {
        tab.wait(500);
        tab.keys(keys);
    }
    assert_eq!(figures(&tab), ["PPS 2.00", "KPP 2.00", "Faults 2"]);
    let mut again = tab.reopened();
    again.answer_all();
    assert_eq!(figures(&again), figures(&tab));
    again.keys("Backspace Backspace");
    again.answer_all();
    assert_eq!(figures(&again)[2], "Faults 1");
}

#[test]
fn a_restart_shows_its_piece_as_the_countdown_ends_and_asks_for_nothing() {
    for &mode in [Mode::Survival].iter().chain(Mode::Sprint.lengths()).chain(Mode::Dig.lengths()) {
        let mut tab = Tab::new("?rules=modern");
        tab.send_in(Route::Modes, crate::screens::modes::ChooseMode(mode));
        tab.play(2);
        tab.keys("KeyR");
        tab.wait(999);
        assert_eq!((tab.game().piece(), tab.pieces()), (None, 0));
        tab.wait(1);
        assert!(tab.game().piece().is_some() && tab.questions.is_empty(), "{mode:?}");
    }
}
