//! Two players on one device.

use engine::{Button, RuleSet};
use profile::Setting;
use testing::script::column;

use crate::app::tests::tab::Tab;
use crate::app::{Command, Legend, Status};
use crate::input::pad::PadReading;
use crate::input::{Action, KeyPress};
use crate::screens::versus::{LobbyMessage, SeatsMessage, controls_of};

const PAD_LEFT: u64 = 1 << 14;
const PAD_Y: u64 = 1 << 3;

fn lobby() -> Tab {
    Tab::new("?mode=versus&opponent=local&rules=modern&seed=1")
}

impl Tab {
    fn start_round(&mut self) {
        self.keys("Space");
        self.wait(1000);
    }

    /// How far each seat's piece moves for these presses.
    fn shifts(&mut self, press: impl FnOnce(&mut Self)) -> [i8; 2] {
        let columns = |tab: &Self| [0, 1].map(|seat| column(tab.round().seats()[seat].game()));
        let before = columns(self);
        press(self);
        [0, 1].map(|seat| columns(self)[seat] - before[seat])
    }

    /// With two pads connected.
    fn tap_pad(&mut self, slot: u32, button: u64) {
        for down in [button, 0] {
            let reading = |own| PadReading { slot: own, down: if own == slot { down } else { 0 } };
            self.send(Command::Pads(vec![reading(0), reading(1)]));
        }
    }
}

#[test]
fn each_half_of_the_keyboard_has_its_seat_and_no_other_key_plays() {
    let mut tab = lobby();
    tab.start_round();
    assert_eq!(tab.shifts(|tab| tab.keys("KeyA ArrowRight ArrowRight")), [-1, 2]);
    let repeat = KeyPress { is_repeat: true, ..KeyPress::of("ArrowLeft") };
    assert_eq!(tab.shifts(|tab| tab.send(Command::KeyDown(repeat))), [0, 0]);
    tab.keys("Space KeyS Comma ArrowUp");
    assert_eq!([0, 1].map(|seat| tab.round().seats()[seat].game().tally().pieces), [0, 1]);
    assert!(tab.context().settings().sound && tab.state.dialog().is_none());
}

#[test]
fn a_phone_starts_no_round_until_it_has_shown_a_keyboard() {
    let mut tab = Tab::on_phone("?mode=versus&opponent=local&rules=modern&seed=1");
    tab.send(Command::Tap(Action::Pause));
    assert_eq!(tab.state.status(), Status::Ready);
    assert!(tab.notices().contains("need a keyboard or a pad"));
    tab.start_round();
    assert_eq!((tab.state.status(), tab.notices()), (Status::Fall, String::new()));
}

#[test]
fn the_call_for_a_keyboard_goes_with_the_choice_of_two_players() {
    let leavings: [fn(&mut Tab); 2] = [|tab| tab.set(Setting::Opponent, "coach"), |tab| tab.keys("Escape")];
    for leave in leavings {
        let mut tab = Tab::on_phone("?mode=versus&opponent=local");
        tab.send(Command::Tap(Action::Pause));
        assert!(tab.notices().contains("need a keyboard or a pad"));
        leave(&mut tab);
        assert_eq!(tab.notices(), "");
    }
}

#[test]
fn a_slip_onto_restart_does_nothing_until_the_round_is_paused() {
    let mut tab = lobby();
    tab.start_round();
    let round = tab.run().id;
    tab.keys("KeyR");
    assert_eq!(tab.run().id, round);
    tab.keys("KeyP KeyR");
    assert_ne!(tab.run().id, round);
}

#[test]
fn a_screen_reader_is_told_which_player_won() {
    let mut tab = lobby();
    tab.start_round();
    while tab.status() == Status::Fall {
        tab.keys("KeyW");
        tab.wait(200);
    }
    tab.wait(2000);
    assert_eq!(tab.speech(), "Player 2 wins");
}

#[test]
fn a_pause_lets_go_of_both_players_keys_and_either_resumes() {
    let mut tab = lobby();
    tab.start_round();
    tab.hold("KeyA");
    tab.hold("ArrowLeft");
    tab.keys("KeyP");
    assert!(tab.round().seats().iter().all(|seat| !seat.game().is_held(Button::Left)));
    let mut tab = tab.reopened();
    assert_eq!((tab.shifts(|tab| tab.keys("ArrowRight")), tab.status()), ([0, 0], Status::Fall));
}

#[test]
fn a_pad_takes_a_seat_with_a_press_and_the_keyboard_is_then_whole() {
    let mut tab = lobby();
    tab.tap_pad(1, PAD_Y);
    assert_eq!(
        [0, 1].map(|seat| controls_of(seat, RuleSet::Modern.latest(), tab.context()).pad),
        [None, Some(1)]
    );
    tab.start_round();
    assert_eq!(tab.shifts(|tab| tab.keys("ArrowRight")), [1, 0]);
    assert_eq!(tab.shifts(|tab| tab.tap_pad(1, PAD_LEFT)), [0, -1]);
    assert_eq!(tab.shifts(|tab| tab.tap_pad(0, PAD_LEFT)), [0, 0]);

    tab.keys("KeyP");
    tab.tap_pad(0, PAD_Y);
    tab.keys("KeyP");
    assert_eq!(tab.shifts(|tab| tab.tap_pad(0, PAD_LEFT)), [-1, 0]);
    assert_eq!(tab.shifts(|tab| tab.keys("ArrowRight")), [0, 0]);

    tab.pad(0);
    assert_eq!(
        (tab.status(), controls_of(1, RuleSet::Modern.latest(), tab.context()).has_whole_keyboard),
        (Status::Paused, true)
    );
}

#[test]
fn each_seat_keeps_its_own_keys_and_handling() {
    let mut tab = lobby();
    tab.send(LobbyMessage::OpenSeats);
    tab.send(SeatsMessage::Bind(1, Action::Left));
    tab.keys("KeyA");
    tab.send(SeatsMessage::SetHandling(1, Setting::Arr, "0".into()));

    let mut tab = Tab::open(&tab.disk, "?mode=versus&opponent=local");
    assert_eq!(tab.state.category().rule_set, RuleSet::Modern);
    tab.start_round();
    assert_eq!(tab.shifts(|tab| tab.keys("KeyA KeyA ArrowLeft")), [-1, -2], "the two keys were swapped");
    let intervals = [0, 1].map(|seat| tab.round().seats()[seat].game().handling().interval.get());
    assert!(intervals[0] > 0 && intervals[1] == 0);
}

#[test]
fn keys_that_run_on_from_a_round_do_nothing() {
    let mut tab = lobby();
    tab.start_round();
    while tab.status() == Status::Fall {
        tab.keys("ArrowUp");
    }
    tab.keys("KeyS Comma");
    assert!(tab.context().settings().sound && tab.state.dialog().is_none());
}

#[test]
fn the_half_turns_key_is_moderns_alone() {
    let mut tab = Tab::playing("?rules=modern&seed=1", 0);
    tab.keys("KeyA KeyP");
    assert_eq!(tab.reopened().game().piece().unwrap().facing, 2);

    let mut tab = Tab::new("?rules=colour");
    tab.keys("KeyA");
    assert_eq!(tab.status(), Status::Fall, "it is still a free letter");
    assert!(!tab.state.takes_key(&KeyPress::of("KeyA")));
}

#[test]
fn on_a_result_the_players_keys_work_no_tool() {
    let mut tab = lobby();
    tab.start_round();
    while tab.status() == Status::Fall {
        tab.keys("KeyW");
    }
    tab.wait(5000);
    tab.keys("KeyS Comma");
    assert!(tab.context().settings().sound && tab.state.dialog().is_none());
    assert_eq!(Legend::of(&tab.state).key(Action::Sound, tab.state.lang()), "");
}

#[test]
fn after_a_reload_each_pad_takes_the_seat_that_it_had() {
    let press = |tab: &mut Tab, pressed: u32| {
        for down in [0, PAD_Y, 0] {
            let reading = |slot| PadReading { slot, down: if slot == pressed { down } else { 0 } };
            tab.send(Command::Pads(vec![reading(0), reading(1)]));
        }
    };
    let seats = |tab: &Tab| [0, 1].map(|seat| controls_of(seat, RuleSet::Modern.latest(), tab.context()).pad);
    let mut tab = lobby();
    [0, 1].into_iter().for_each(|slot| press(&mut tab, slot));
    tab.start_round();
    tab.keys("KeyP");
    let mut later = tab.reopened();
    [1, 0].into_iter().for_each(|slot| press(&mut later, slot));
    assert_eq!([seats(&tab), seats(&later)], [[Some(1), Some(0)]; 2]);
}
