//! Keys, pointers and pads.

use brickfall::engine::Button;
use brickfall::input::{Action, Control, pad};
use brickfall::profile::Setting;
use brickfall::state::{Command, MenuCommand, Page};
use brickfall::text::Lang;

use crate::tab::{Tab, assert_says};

fn bind(tab: &mut Tab, action: Action, code: &str) {
    tab.send(Command::Open(Page::Controls));
    tab.send(MenuCommand::Bind(action));
    tab.keys(code);
    tab.send(Command::CloseDialog);
}

#[test]
fn a_binding_joins_the_others_wins_its_conflict_and_can_be_reset() {
    let mut tab = Tab::new("");
    bind(&mut tab, Action::Left, "KeyX");
    bind(&mut tab, Action::Left, "Tab");
    let bindings = tab.reopened().state.settings().bindings.clone();
    let actions = ["ArrowLeft", "KeyX", "Tab"].map(|code| bindings.action(&Control::key(code), None));
    assert_eq!(actions, [Some(Action::Left), Some(Action::Left), None]);
    assert_eq!(bindings.conflict(bindings.all().last().unwrap()).unwrap().action, Action::Rotate);
    tab.send(MenuCommand::ResetKeys);
    assert_eq!(tab.reopened().state.settings().bindings, Default::default());
}

#[test]
fn keys_are_named_as_the_keyboard_names_them_also_after_a_reset() {
    let mut tab = Tab::new("");
    tab.send(Command::Legend { code: "KeyZ".into(), typed: 'w' });
    tab.send(MenuCommand::ResetKeys);
    let bindings = &tab.state.settings().bindings;
    assert_eq!(bindings.of(Action::RotateCcw).next().unwrap().name(Lang::English), "W");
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
            (tab.game().is_held(Button::Left), tab.state.controls().is_down(Action::Left)),
            (held, held)
        );
    }
}

#[test]
fn a_roll_through_a_diagonal_and_an_unmapped_button_do_not_drop() {
    let (up, left) = (1 << 12, 1 << 14);
    let mut tab = Tab::playing("?rules=modern", 0);
    for down in [left, left | up, up, 0, left, up, 0, up << pad::UNMAPPED, 0] {
        tab.send(Command::Pad(down));
    }
    assert_eq!(tab.pieces(), 0);
    tab.send(Command::Pad(up));
    assert_eq!(tab.pieces(), 1);
}

#[test]
fn the_guard_ignores_a_drop_just_after_a_piece_locked_by_itself() {
    for (guard, delay, pieces) in [(120, 119, 1), (120, 120, 2), (0, 0, 2)] {
        let mut tab = Tab::playing("?rules=modern&level=9", 0);
        tab.set(Setting::DropGuard, guard);
        while tab.pieces() == 0 {
            tab.wait(1);
        }
        tab.wait(delay);
        tab.keys("Space");
        assert_eq!(tab.pieces(), pieces, "{guard} {delay}");
    }
}

#[test]
fn a_number_typed_out_of_range_is_corrected_with_a_notice() {
    let mut tab = Tab::new("");
    tab.set(Setting::Delay, 9000);
    assert_says(&tab.notices(), "corrected");
    assert_eq!(tab.reopened().setting(Setting::Delay), 500);
}
