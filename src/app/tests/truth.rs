//! Results and words that must be true.

use coach::protocol::Speed;
use profile::{Setting, Table};
use replay::{Marks, fragment_of};
use round::COACH_RACE_MS;

use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Effect, Legend, Page, Reload, Route, StartSound, Status, shown};
use crate::input::{Action, Control};
use crate::screens::coach::CoachMessage;
use crate::screens::replay::ReplayMessage;
use crate::screens::settings::SettingsMessage;
use crate::sound::AudioOrder;
use crate::text::Lang;
use crate::text::outcome::{challenge_line, ending};

fn result(tab: &Tab) -> &'static str {
    ending(&tab.round().outcome()).0
}

#[test]
fn deleting_a_zen_best_brings_back_the_one_before_it_however_old() {
    let mut tab = Tab::new("?rules=modern&mode=zen");
    tab.leave_games(1, 20);
    let second = tab.best();
    tab.leave_games(25, 1);
    tab.leave_games(1, 40);
    assert!(tab.best() > second);
    tab.delete_result(tab.run().id);
    assert_eq!(tab.best(), second);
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
fn rewinds_leave_one_replay_with_help_beside_the_one_without() {
    let mut tab = Tab::new("");
    tab.play_to_ready();
    for _ in 0..4 {
        tab.keys("Backspace");
        tab.play_to_ready();
    }
    let marks: Vec<_> = tab.records().entries().iter().map(|entry| entry.marks).collect();
    assert_eq!((marks, tab.disk.under("v2.replay.").len()), (vec![Marks::empty(), Marks::REWOUND], 2));
}

#[test]
fn topping_out_at_once_loses_to_the_coach_in_every_mode() {
    for mode in ["marathon", "zen", "ultra", "sprint"] {
        let mut tab = Tab::new(&format!("?rules=modern&mode={mode}"));
        tab.race_coach(Speed::Easy);
        tab.answer_all();
        tab.play_to_ready();
        assert_eq!(result(&tab), "topped-out", "nobody has won while the coach plays on");
        tab.answer_all();
        assert_eq!(result(&tab), "lost", "{mode}");
        let time = tab.round().outcome().contest.unwrap().figures.time;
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

#[test]
fn passing_a_challenge_and_stopping_wins_and_its_text_names_any_help() {
    for mode in ["marathon", "zen"] {
        let mut friend = Tab::on_device(1, &format!("?rules=modern&mode={mode}"));
        friend.leave_games(1, 10);
        let link = friend.challenge_link();
        for (pieces, expected, words) in
            [(3, "unfinished", "stands"), (10, "unfinished", "stands"), (25, "won", "I beat")]
        {
            let mut tab = Tab::new(&link);
            tab.leave_games(1, pieces);
            assert_eq!(result(&tab), expected);
            assert_says(&challenge_line(&tab.round().outcome(), Lang::ENGLISH), words);
        }
    }
    let mut tab = Tab::playing("", 3);
    tab.keys("KeyH");
    tab.answer_all();
    tab.play_to_ready();
    assert!(challenge_line(&tab.round().outcome(), Lang::ENGLISH).ends_with(" · Hinted"));
}

#[test]
fn a_hint_in_a_copy_marks_the_game_that_it_was_taken_from() {
    let mut tab = Tab::playing("?rules=modern", 3);
    tab.send(Command::Fragment(fragment_of(&tab.run())));
    tab.keys("End Enter KeyP KeyP KeyH");
    tab.answer_all();
    let games = tab.context().profile().games.all();
    assert!(
        games.len() == 2 && games.iter().all(|game| game.entry.marks.contains(Marks::HINTED)),
        "{games:?}"
    );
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

#[test]
fn a_key_held_through_a_pause_is_one_press() {
    for held_ms in [50, 1000] {
        let mut tab = Tab::playing("?rules=modern&mode=zen", 0);
        tab.hold("ArrowRight");
        tab.wait(held_ms);
        tab.keys("KeyP");
        tab.wait(500);
        tab.keys("KeyP");
        tab.wait(1000);
        tab.send(Command::KeyUp("ArrowRight".into()));
        tab.keys("Space");
        assert_eq!(tab.game().last_lock().unwrap().steering_keys, 1);
    }
    let mut tab = Tab::new("?rules=modern&mode=sprint");
    tab.keys("Space ArrowLeft ArrowRight KeyX KeyX");
    tab.wait(1100);
    assert_eq!(tab.game().steering_keys(), 1, "of the keys before the piece only the last turn did anything");
}

#[test]
fn the_players_own_run_is_theirs_also_once_its_result_has_gone() {
    let mut tab = Tab::playing("", 3);
    tab.send(Command::Tap(Action::Share));
    let file = tab.run().encode();
    tab.send(Command::CloseDialog);
    tab.play_to_ready();
    tab.delete_result(tab.run().id);
    let mut phone = Tab::on_device(1, "");
    phone.import(tab.export());
    for (mut tab, origin) in [(tab, Marks::empty()), (phone, Marks::empty()), (Tab::new(""), Marks::RECEIVED)]
    {
        tab.open_file(&file);
        assert_eq!((tab.status(), tab.round().seat().origin()), (Status::Watch, origin));
    }
}

#[test]
fn home_is_drawn_again_by_midnight_and_a_pause_runs_no_timer() {
    assert_eq!(Tab::new("").state.next_deadline(), Some(60_000));
    let mut tab = Tab::playing("", 1);
    tab.keys("KeyP");
    tab.wait(1000);
    assert_eq!(tab.state.next_deadline(), None);
}

#[test]
fn volume_0_stops_the_music() {
    let mut tab = Tab::new("");
    tab.send(StartSound);
    tab.play(1);
    tab.set(Setting::Volume, 0);
    assert_eq!(tab.effects.last(), Some(&Effect::Audio(AudioOrder::StopMusic)));
}

#[test]
fn a_key_that_a_later_binding_has_taken_is_not_named() {
    let mut tab = Tab::new("");
    tab.send(Route::Menu(Page::Controls));
    tab.send(SettingsMessage::BindTo(Action::Hold, Control::key("ArrowUp")));
    tab.send(SettingsMessage::BindTo(Action::Hold, Control::key("KeyH")));
    let names =
        [Action::RotateCw, Action::Hint].map(|action| Legend::of(&tab.state).key(action, Lang::ENGLISH));
    assert_eq!(names, ["X", ""]);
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
