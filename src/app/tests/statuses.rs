//! Ready, fall, paused and over, and what leads from one to the next.

use engine::Button;
use profile::Setting;

use crate::app::tests::tab::{TODAY, Tab};
use crate::app::{Command, Page, Reload, Route, Status, shown};
use crate::input::Action;

#[test]
fn drop_pause_or_restart_starts_a_game_and_in_colour_any_free_letter() {
    let (starts, waits) = (Status::Fall, Status::Ready);
    let cases = [
        ("", "Space", starts),
        ("", "KeyP", starts),
        ("", "KeyR", starts),
        ("", "KeyQ", waits),
        ("?rules=colour", "KeyQ", starts),
        ("?rules=colour", "KeyS", waits),
    ];
    for (address, key, status) in cases {
        let mut tab = Tab::new(address);
        assert!(tab.is_at_rest());
        tab.keys(key);
        assert_eq!(tab.status(), status, "{address} {key}");
    }
}

#[test]
fn the_arrows_choose_level_and_lines_which_are_remembered() {
    let mut tab = Tab::new("");
    tab.keys("ArrowLeft ArrowRight ArrowRight ArrowUp ArrowUp ArrowDown");
    let mut later = tab.reopened();
    later.keys("Space");
    assert_eq!((later.run().setup.level().get(), later.run().setup.lines().get()), (3, 1));
}

#[test]
fn a_pause_runs_no_timer_and_the_key_that_ends_it_does_nothing_else() {
    for key in ["KeyP", "Space", "ArrowLeft", "ArrowUp"] {
        let mut tab = Tab::playing("", 1);
        tab.keys("KeyP");
        let paused = tab.run();
        assert_eq!((tab.status(), tab.state.next_deadline()), (Status::Paused, None));
        tab.wait(60_000);
        assert_eq!(tab.state.next_deadline(), None);
        tab.keys(key);
        assert_eq!((tab.status(), tab.run()), (Status::Fall, paused));
    }
}

#[test]
fn the_curtain_rises_rests_lifts_and_ignores_keys() {
    let mut tab = Tab::playing("?rules=modern", 0);
    tab.keys("KeyR");
    tab.wait(600);
    assert_eq!(tab.cells("c"), 200);
    tab.keys("Space KeyP KeyR KeyS");
    assert_eq!(tab.setting(Setting::Sound), 0);
    tab.wait(99);
    assert_eq!(tab.cells("c"), 200);
    tab.wait(600);
    assert_eq!(tab.status(), Status::Over);
    tab.wait(1);
    assert_eq!((tab.status(), tab.is_at_rest()), (Status::Ready, true));
}

#[test]
fn with_no_key_the_game_ends_and_the_next_starts_clean() {
    for rules in ["handheld", "colour", "modern"] {
        let mut tab = Tab::playing(&format!("?rules={rules}&level=9"), 0);
        tab.wait(600_000);
        assert_eq!((tab.status(), tab.reopened().status()), (Status::Ready, Status::Ready));
        tab.keys("Space");
        assert_eq!((tab.pieces(), tab.game().board().stack_height()), (0, 0));
    }
}

#[test]
fn continue_brings_back_a_restarted_game_after_another_and_it_is_recorded_once() {
    let mut tab = Tab::playing("", 3);
    let (id, score) = (tab.run().id, tab.game().tally().score);
    tab.restart_to_ready();
    assert_eq!(tab.best(), score);
    tab.play(0);
    tab.restart_to_ready();
    tab.play_to_ready();
    let mut tab = tab.reopened();
    tab.keys("Enter");
    assert_eq!((tab.run().id, tab.pieces(), tab.status()), (id, 3, Status::Paused));
    tab.wait(2000);
    assert_eq!(tab.status(), Status::Fall);
    tab.play_to_ready();
    let entries = tab.records().entries().iter().filter(|entry| entry.id == id);
    assert_eq!(entries.map(|entry| entry.tally).collect::<Vec<_>>(), [*tab.game().tally()]);
    assert!(tab.saved_games().is_empty());
}

#[test]
fn timed_modes_retry_at_once_and_daily_keeps_the_seed_of_the_day() {
    for mode in ["sprint", "ultra", "dig", "daily"] {
        let mut tab = Tab::playing(&format!("?mode={mode}&level=5&seed=3"), 1);
        tab.keys("KeyR");
        assert_eq!((tab.status(), tab.game().now(), tab.run().setup.level().get()), (Status::Fall, 0, 1));
        assert_eq!(tab.run().setup.seed() == TODAY, mode == "daily");
        assert_eq!(tab.saved_games(), [tab.run().id]);
    }
}

#[test]
fn an_interruption_lets_go_of_the_keys_and_counts_down_only_with_the_focus() {
    let mut tab = Tab::playing("", 1);
    tab.hold("ArrowLeft");
    tab.send(Command::Away);
    let left = tab.run();
    tab.wait(60_000);
    tab.send(Command::Shown { focused: false });
    assert_eq!(tab.state.next_deadline(), None);
    tab.send(Command::Shown { focused: true });
    tab.wait(1999);
    assert_eq!(tab.round().phase().seconds_left(tab.now), Some(1));
    tab.wait(1);
    assert_eq!((tab.status(), tab.run()), (Status::Fall, left));
    assert!(!tab.game().is_held(Button::Left));
}

#[test]
fn a_play_key_skips_the_countdown_and_pause_cancels_it_for_good() {
    let mut tab = Tab::playing("", 1).reopened();
    tab.keys("ArrowLeft");
    assert_eq!(tab.status(), Status::Fall);
    let mut tab = tab.reopened();
    tab.keys("KeyP");
    tab.send(Command::Away);
    tab.send(Command::Shown { focused: true });
    for tab in [tab.reopened(), tab] {
        assert_eq!((tab.status(), tab.state.next_deadline()), (Status::Paused, None));
    }
}

#[test]
fn a_dialog_takes_the_keys_and_leaves_the_game_paused() {
    let mut tab = Tab::playing("", 1);
    tab.send(Route::Menu(Page::Settings));
    tab.keys("Space");
    tab.send(Command::CloseDialog);
    assert_eq!((tab.status(), tab.state.next_deadline()), (Status::Paused, None));
}

#[test]
fn a_stall_counts_only_up_to_the_deadline() {
    let mut tab = Tab::playing("", 1);
    let due = tab.game().next_deadline();
    tab.now += 60_000;
    tab.send(Command::Tick);
    assert_eq!(Some(tab.game().now()), due);
}

#[test]
fn the_rate_of_the_display_does_not_change_the_game() {
    let runs = [4, 7, 16, 33].map(|frame| {
        let mut tab = Tab::playing("?rules=modern&level=9", 0);
        tab.hold("ArrowLeft");
        for now in (0..5000).step_by(frame).chain([5000]) {
            tab.now = now;
            tab.send(Command::Tick);
        }
        tab.run()
    });
    assert!(runs.iter().all(|run| *run == runs[0]));
}

#[test]
fn home_looks_at_the_date_once_a_minute() {
    assert_eq!(Tab::new("").state.next_deadline(), Some(60_000));
}

#[test]
fn an_update_may_reload_only_where_that_loses_nothing() {
    let mut tab = Tab::new("");
    let mut answers = vec![shown::when_reloadable(&tab.state)];
    let steps: [fn(&mut Tab); 4] = [
        |tab| tab.play(1),
        |tab| tab.keys("KeyP"),
        |tab| tab.play_to_ready(),
        |tab| {
            tab.disk.contents().quota = Some(0);
            tab.play_to_ready();
            tab.send(Command::Back);
        },
    ];
    for step in steps {
        step(&mut tab);
        answers.push(shown::when_reloadable(&tab.state));
    }
    assert_eq!(answers, [Reload::Now, Reload::Never, Reload::Paused, Reload::Hidden, Reload::Never]);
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
fn enter_resumes_a_pause() {
    let mut tab = Tab::playing("", 1);
    tab.keys("KeyP Enter");
    assert_eq!(tab.status(), Status::Fall);
}
