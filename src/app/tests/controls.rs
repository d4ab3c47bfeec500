//! Keys, pointers and pads.

use engine::Button;
use profile::Setting;
use replay::fragment_of;

use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Legend, Page, Route, Status};
use crate::input::pad::PadReading;
use crate::input::{Action, Binding, Control, Focus, KeyPress, Point, pad};
use crate::screens::replay::ReplayMessage;
use crate::screens::settings::{SettingsMessage, SettingsPage};
use crate::text::{Described, Lang};

fn bind(tab: &mut Tab, action: Action, code: &str) {
    tab.send(Route::Menu(Page::Controls));
    tab.send(SettingsMessage::Bind(action));
    tab.keys(code);
    tab.send(Command::CloseDialog);
}

#[test]
fn a_binding_joins_the_others_wins_its_conflict_and_can_be_reset() {
    let mut tab = Tab::new("");
    bind(&mut tab, Action::Left, "KeyX");
    bind(&mut tab, Action::Left, "Tab");
    let bindings = tab.reopened().context().settings().bindings.clone();
    let actions = ["ArrowLeft", "KeyX", "Tab"].map(|code| bindings.action(&Control::key(code), None));
    assert_eq!(actions, [Some(Action::Left), Some(Action::Left), None]);
    assert_eq!(bindings.conflict(bindings.all().last().unwrap()).unwrap().action, Action::RotateCw);
    tab.change_keys(SettingsMessage::ResetKeys);
    assert_eq!(tab.reopened().context().settings().bindings, Default::default());
}

#[test]
fn keys_are_named_as_the_keyboard_names_them_also_after_a_reset() {
    let mut tab = Tab::new("");
    tab.send(Command::Legend { code: "KeyZ".into(), typed: 'w' });
    tab.change_keys(SettingsMessage::ResetKeys);
    let bindings = &tab.context().settings().bindings;
    assert_eq!(bindings.of(Action::RotateCcw).next().unwrap().name(Lang::ENGLISH), "W");
    assert_eq!(bindings.action(&Control::key("Minus"), Some('?')), Some(Action::Help));
}

#[test]
fn a_button_is_held_until_its_last_control_lets_go() {
    let mut tab = Tab::playing("", 0);
    tab.hold("ArrowLeft");
    tab.send(Command::ButtonDown { pointer: 1, action: Action::Left });
    for (release, held) in [(Command::KeyUp("ArrowLeft".into()), true), (Command::PointerUp(1), false)] {
        tab.send(release);
        assert_eq!(
            (tab.game().is_held(Button::Left), tab.context().controls.is_down(Action::Left)),
            (held, held)
        );
    }
}

#[test]
fn a_tap_in_play_looks_pressed_for_a_moment_or_until_the_next() {
    let mut tab = Tab::playing("?mode=zen", 0);
    let look = |tab: &Tab| [Action::Left, Action::Right].map(|it| tab.context().controls.looks_down(it));
    tab.keys("ArrowLeft");
    assert_eq!((look(&tab), tab.game().is_held(Button::Left)), ([true, false], false));
    tab.keys("ArrowRight");
    tab.wait(119);
    assert_eq!(look(&tab), [false, true]);
    tab.wait(1);
    assert_eq!(look(&tab), [false, false]);
    tab.keys("ArrowLeft KeyP");
    assert_eq!((look(&tab), tab.state.next_deadline()), ([false, false], None));
}

#[test]
fn escape_starts_a_game_at_home_but_not_on_the_way_out_of_something() {
    let mut tab = Tab::new("");
    tab.send(Route::Menu(Page::Help));
    tab.send(Command::CloseDialog);
    for _ in 0..3 {
        tab.wait(1500);
        tab.keys("Escape");
        assert_eq!(tab.status(), Status::Ready);
    }
    tab.wait(2000);
    tab.keys("Escape");
    assert_eq!(tab.status(), Status::Fall);
}

#[test]
fn a_roll_through_a_diagonal_and_an_unmapped_button_do_not_drop() {
    let (up, left) = (1 << 12, 1 << 14);
    let mut tab = Tab::playing("?rules=modern", 0);
    for down in [left, left | up, up, 0, left, up, 0, up << pad::UNMAPPED, 0] {
        tab.pad(down);
    }
    assert_eq!(tab.pieces(), 0);
    tab.pad(up);
    assert_eq!(tab.pieces(), 1);
}

#[test]
fn the_guard_ignores_a_drop_just_after_a_piece_locked_by_itself() {
    let cases = [(120, 119, false), (120, 120, true), (0, 100, true)];
    for (rules, (guard, delay, drops)) in
        ["handheld", "colour", "modern"].into_iter().flat_map(|it| cases.map(|case| (it, case)))
    {
        let mut tab = Tab::playing(&format!("?rules={rules}&level=9"), 0);
        tab.set(Setting::DropGuard, guard);
        while tab.pieces() == 0 {
            tab.wait(1);
        }
        tab.wait(delay);
        tab.keys("Space");
        assert_eq!(tab.context().controls.drops() == 1, drops, "{rules} {guard} {delay}");
    }
}

#[test]
fn a_number_typed_out_of_range_is_corrected_with_a_notice() {
    let mut tab = Tab::new("");
    tab.set(Setting::Das, 9000);
    assert_says(&tab.notices(), "corrected");
    assert_eq!(tab.reopened().setting(Setting::Das), 500);
}

#[test]
fn the_guard_lets_a_drop_through_after_a_piece_that_was_dropped_and_then_locked_on_the_beat() {
    let mut tab = Tab::playing("?rules=colour", 0);
    tab.keys("Space");
    tab.wait(1000);
    tab.keys("Space");
    assert_eq!((tab.pieces(), tab.context().controls.drops()), (1, 2));
}

#[test]
fn escape_gives_up_the_wait_for_a_key_and_has_a_button_of_its_own() {
    let mut tab = Tab::new("");
    let escape = |tab: &Tab| tab.context().settings().bindings.action(&Control::key("Escape"), None);
    tab.send(Route::Menu(Page::Controls));
    tab.send(SettingsMessage::Bind(Action::HardDrop));
    tab.keys("MetaLeft");
    assert_says(&tab.notices(), "cannot be bound");
    tab.keys("Escape KeyQ");
    assert_eq!(tab.context().settings().bindings, Default::default());
    tab.send(SettingsMessage::Bind(Action::HardDrop));
    tab.send(SettingsMessage::BindTo(Action::HardDrop, Control::key("Escape")));
    assert_eq!(escape(&tab), Some(Action::HardDrop));
}

#[test]
fn ctrl_can_be_bound_and_then_play_keys_work_with_it_but_shortcuts_stay_the_browsers() {
    let with_ctrl = |code| KeyPress { ctrl: true, ..KeyPress::of(code) };
    let mut tab = Tab::playing("", 0);
    assert!(!tab.state.takes_key(&with_ctrl("ArrowLeft")) && !tab.state.takes_key(&with_ctrl("ControlLeft")));
    bind(&mut tab, Action::RotateCcw, "ControlLeft");
    tab.keys("KeyP");
    let taken = ["ControlLeft", "ArrowLeft", "KeyR"].map(|code| tab.state.takes_key(&with_ctrl(code)));
    assert_eq!(taken, [true, true, false]);
}

#[test]
fn a_focused_control_gets_its_own_keys_but_not_from_a_game_that_runs_or_when_it_was_left_there() {
    let (ready, playing) = (Tab::new(""), Tab::playing("", 0));
    for (tab, code, focus, is_focus_left_over, is_taken) in [
        (&ready, "Space", Focus::Button, false, false),
        (&ready, "Space", Focus::List, false, false),
        (&ready, "KeyS", Focus::List, true, false),
        (&ready, "KeyS", Focus::Button, false, true),
        (&ready, "Space", Focus::Button, true, true),
        (&playing, "Space", Focus::Button, false, true),
        (&playing, "ArrowUp", Focus::List, false, true),
        (&playing, "Enter", Focus::Button, false, false),
    ] {
        let press = KeyPress {
            typed: (code == "KeyS").then_some('s'),
            focus,
            is_focus_left_over,
            ..KeyPress::of(code)
        };
        assert_eq!(tab.state.takes_key(&press), is_taken, "{press:?}");
    }
}

#[test]
fn a_free_key_acts_by_the_letter_that_it_types() {
    let mut tab = Tab::playing("?rules=modern", 0);
    tab.send(Command::KeyDown(KeyPress { typed: Some('z'), ..KeyPress::of("KeyY") }));
    assert_eq!(tab.game().piece().unwrap().facing, 3);
}

#[test]
fn a_side_key_that_is_down_acts_whenever_play_begins() {
    let beginnings: [fn(&mut Tab); 5] = [
        |tab| tab.keys("KeyR"),
        |tab| tab.keys("KeyP KeyP"),
        |tab| tab.keys("Backspace"),
        |tab| {
            tab.keys("KeyP");
            tab.send(Command::KeyUp("ArrowLeft".into()));
            tab.hold("ArrowLeft");
        },
        |tab| {
            tab.send(Command::Away);
            tab.keys("KeyP");
            tab.send(Command::KeyDown(KeyPress { is_repeat: true, ..KeyPress::of("ArrowLeft") }));
        },
    ];
    for (index, begin) in beginnings.into_iter().enumerate() {
        let mut tab = Tab::playing("?rules=modern&mode=sprint", 1);
        tab.hold("ArrowLeft");
        begin(&mut tab);
        tab.wait(1500);
        let cells = tab.game().rules().cells(tab.game().piece().unwrap());
        assert!(cells.iter().any(|cell| cell.0 == 0), "{index}");
    }
}

#[test]
fn a_swipe_that_resumes_a_pause_does_nothing_else() {
    for (x, y) in [(100, 0), (0, 150)] {
        let mut tab = Tab::playing("?rules=modern", 0);
        tab.keys("KeyP");
        let paused = tab.run();
        tab.send(Command::SwipeStart { point: Point { x: 0, y: 0, time: 0 }, cell: 20, is_on_left: false });
        (1..=10).for_each(|step| {
            tab.send(Command::SwipeMove(Point { x: x * step / 10, y: y * step / 10, time: 8 * step }))
        });
        tab.send(Command::SwipeEnd(Some(80)));
        assert_eq!((tab.status(), tab.run()), (Status::Fall, paused));
    }
}

#[test]
fn each_pad_is_read_by_itself_and_an_axis_counts_only_once_it_was_centred() {
    let (left, stick_left) = (1 << 14, 1 << (pad::STICK + 2));
    let mut tab = Tab::playing("?rules=modern&mode=zen", 0);
    let column = tab.game().piece().unwrap().x;
    let mut poll = |wheel, pad| {
        tab.send(Command::Pads(vec![PadReading { slot: 0, down: wheel }, PadReading { slot: 1, down: pad }]));
        column - tab.game().piece().unwrap().x
    };
    assert_eq!([poll(stick_left, 0), poll(stick_left, stick_left), poll(stick_left, 0)], [0, 1, 1]);
    assert_eq!([poll(0, left), poll(stick_left, left)], [2, 3]);
}

#[test]
fn unplugging_the_pad_in_use_pauses_and_any_other_does_not() {
    let pads = |slots: &[u32], down| {
        Command::Pads(slots.iter().map(|&slot| PadReading { slot, down: down * u64::from(slot) }).collect())
    };
    let mut tab = Tab::playing("", 0);
    tab.send(pads(&[0, 1], 1));
    tab.send(pads(&[1], 0));
    assert!(tab.status() == Status::Fall && tab.state.needs_screen_on());
    tab.send(pads(&[], 0));
    assert!(tab.round().is_paused_by_player() && !tab.state.needs_screen_on());
}

#[test]
fn a_key_is_named_by_its_cap_and_never_by_its_code() {
    let name = |code| {
        Binding { action: Action::Hold, control: Control::key(code), legend: None }.name(Lang::ENGLISH)
    };
    let codes =
        ["ControlLeft", "ShiftRight", "BracketLeft", "Digit1", "NumpadEnter", "NumpadAdd", "ArrowLeft"];
    assert_eq!(codes.map(name), ["Left Ctrl", "Right Shift", "[", "1", "Num Enter", "Num +", "←"]);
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
fn a_pads_b_gives_up_the_wait_for_a_key_and_binds_nothing() {
    let mut tab = Tab::new("");
    let before = tab.context().settings().clone();
    tab.send(Route::Menu(Page::Controls));
    tab.send(SettingsMessage::Bind(Action::Hint));
    [0, 2, 0].into_iter().for_each(|down| tab.pad(down));
    let menu = tab.screen::<SettingsPage>();
    assert_eq!(
        (menu.awaited, menu.given_up_by_pad, tab.context().settings()),
        (None, Some(Action::Hint), &before)
    );
}

#[test]
fn the_players_own_handling_applies_from_the_moment_that_they_play() {
    let mut friend = Tab::on_device(1, "?rules=modern&mode=sprint");
    [Setting::Das, Setting::Arr].into_iter().for_each(|setting| friend.set(setting, 0));
    friend.play(3);
    let mut tab = Tab::new(&fragment_of(&friend.run()));
    tab.keys("End Enter Space");
    let column = tab.game().piece().unwrap().x;
    tab.hold("ArrowLeft");
    tab.wait(40);
    tab.send(Command::ReleaseAll);
    assert_eq!(tab.game().piece().unwrap().x, column - 1);
    tab.keys("Backspace");
    assert_eq!(tab.game().handling(), tab.context().settings().handling());
    assert_eq!(tab.run().play().map(|game| game.digest()), Ok(tab.game().digest()));

    tab.send(Command::Fragment(fragment_of(&friend.run())));
    tab.send(ReplayMessage::Race);
    tab.set(Setting::Das, 99);
    tab.keys("KeyR");
    assert_eq!((tab.game().handling().delay.get(), tab.round().is_contest()), (99, true));
}
