//! Watching, sharing, rewinding, taking over and racing.

use profile::Table;
use replay::{Marks, Run, fragment_of};

use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Effect, Legend, Route, Status};
use crate::input::Action;
use crate::screens::replay::ReplayMessage;
use crate::screens::share::{SaveAsFile, Share};
use crate::text;

fn friends_run() -> Run {
    Tab::playing("?rules=modern&seed=9", 1000).run()
}

#[test]
fn a_link_plays_to_its_end_in_a_running_tab_and_disturbs_nothing() {
    let (mut tab, run) = (Tab::playing("", 2), friends_run());
    let id = tab.run().id;
    tab.send(Command::Fragment(fragment_of(&run)));
    let stored = tab.disk.values();
    tab.wait(10_000);
    assert_eq!(
        (tab.status(), tab.game().digest(), tab.state.next_deadline()),
        (Status::Watch, run.digest, None)
    );
    tab.send(Route::Share(None));
    assert_eq!(tab.download(SaveAsFile).trim(), run.encode());
    tab.send(Command::CloseDialog);
    tab.keys("Escape");
    assert_eq!(tab.effects.last(), Some(&Effect::SetFragment(String::new())));
    assert_eq!((tab.status(), tab.run().id, tab.disk.values()), (Status::Paused, id, stored));
}

#[test]
fn the_pause_button_says_play_while_the_replay_stands_still() {
    let mut tab = Tab::new("");
    tab.send(Command::Fragment(fragment_of(&friends_run())));
    for label in [text::PAUSE, text::PLAY, text::PAUSE] {
        assert_eq!(Legend::of(&tab.state).label(Action::Pause), label);
        tab.send(Command::Tap(Action::Pause));
    }
}

#[test]
fn a_cut_link_is_called_damaged_and_the_game_goes_on() {
    let mut tab = Tab::playing("", 2);
    tab.send(Command::Fragment(fragment_of(&friends_run())[..50].into()));
    assert_says(&tab.notices(), "link cannot be opened. It is damaged");
    assert_eq!((tab.status(), tab.pieces()), (Status::Fall, 2));
}

#[test]
fn keys_step_seek_and_pause() {
    let run = friends_run();
    let mut tab = Tab::new(&fragment_of(&run));
    tab.keys("KeyP");
    assert_eq!((tab.status(), tab.state.next_deadline()), (Status::Watch, None));
    tab.keys("Home ArrowRight ArrowRight ArrowRight ArrowLeft");
    assert_eq!(tab.pieces(), 2);
    tab.keys("End");
    assert_eq!(tab.game().digest(), run.digest);
    tab.keys("Home ArrowUp Space");
    tab.wait(32);
    assert_eq!(tab.game().now(), 64);
}

#[test]
fn share_gives_a_link_to_the_run() {
    let mut tab = Tab::playing("", 2);
    tab.send(Command::Tap(crate::input::Action::Share));
    let link = &tab.screen::<Share>().link;
    assert_eq!(Tab::new(link).run(), tab.run());
}

#[test]
fn rewind_brings_the_same_piece_again_and_keeps_a_pause() {
    let mut tab = Tab::playing("?rules=modern", 1);
    let before = (*tab.game().board(), tab.game().piece());
    tab.play(2);
    tab.keys("Backspace KeyP Backspace");
    assert_eq!((tab.status(), (*tab.game().board(), tab.game().piece())), (Status::Paused, before));
}

#[test]
fn a_run_rewound_after_its_end_adds_no_record() {
    for wait in [0, 2000] {
        let mut tab = Tab::playing("", 1000);
        tab.wait(wait);
        tab.keys("Backspace");
        assert_eq!(tab.status(), Status::Fall);
        tab.play_to_ready();
        assert_eq!(tab.records().top(tab.state.category(), Table::Ranked).len(), 1);
    }
}

#[test]
fn a_run_taken_over_is_marked_sets_no_best_and_displaces_the_own_game() {
    let mut tab = Tab::playing("", 2);
    let id = tab.run().id;
    tab.open_file(friends_run().encode());
    tab.keys("Home ArrowRight Enter");
    assert_eq!((tab.status(), tab.pieces()), (Status::Paused, 1));
    assert!(tab.run().marks.contains(Marks::TAKEN_OVER) && tab.run().marks.contains(Marks::RECEIVED));
    tab.play(1000);
    assert_eq!(tab.best(), 0);
    tab.wait(2000);
    tab.keys("Enter");
    assert_eq!(tab.run().id, id);
}

#[test]
fn a_race_deals_the_rivals_pieces_and_is_not_ranked() {
    let run = friends_run();
    let mut tab = Tab::new(&fragment_of(&run));
    tab.send(ReplayMessage::Race);
    assert_eq!((tab.status(), tab.run().setup, tab.run().marks), (Status::Fall, run.setup, Marks::RACED));
}
