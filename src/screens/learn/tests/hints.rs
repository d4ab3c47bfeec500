//! What the page says with a hint.

use engine::Button;
use profile::Setting;
use replay::fragment_of;

use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Status, shown};
use crate::input::{Action, Control};
use crate::screens::settings::SettingsMessage;

#[test]
fn a_hint_says_why_and_leaves_room_for_finesse() {
    let mut tab = Tab::playing("?rules=modern", 0);
    tab.set(Setting::LiveFinesse, 1);
    tab.keys("KeyH ArrowLeft ArrowRight Space");
    tab.answer_all();
    assert_says(&tab.coach_says(), "Hard drop");
    assert_says(tab.context().coach.remark(), "Keys 2, fewest 0 · This move ");
}

#[test]
fn a_replays_heights_are_spoken_without_the_advice_for_the_players_game() {
    let replay = fragment_of(&Tab::playing("", 3).run());
    let mut tab = Tab::playing("?rules=modern", 0);
    tab.keys("KeyH Period");
    tab.answer_all();
    assert_says(&tab.speech(), "Hard drop. This move ");
    tab.send(Command::Fragment(replay));
    tab.keys("Period");
    tab.answer_all();
    assert_eq!(tab.status(), Status::Watch);
    assert!(tab.speech().starts_with("Heights") && !tab.speech().contains("Hard drop"), "{}", tab.speech());
}

#[test]
fn a_hint_names_no_key_that_has_been_unbound() {
    let named = |is_bound: bool| {
        let mut tab = Tab::playing("?rules=modern&mode=zen&seed=1", 0);
        for (action, code) in
            [(Action::RotateCcw, "KeyZ"), (Action::Hold, "KeyC")].into_iter().filter(|_| !is_bound)
        {
            tab.change_keys(SettingsMessage::Unbind(action, Control::key(code)));
        }
        tab.keys("KeyH");
        let mut named = [false; 2];
        for piece in 0..14 {
            tab.answer_all();
            if let Some(advice) = tab.context().coach.advice().flatten() {
                named = [named[0] || advice.needs(Button::RotateCcw), named[1] || advice.needs(Button::Hold)];
            }
            (0..3).for_each(|_| tab.keys(["ArrowLeft", "ArrowRight", "ArrowDown"][piece % 3]));
            tab.play(1);
        }
        named
    };
    assert_eq!((named(true), named(false)), ([true; 2], [false; 2]));
}

#[test]
fn a_lesson_is_played_by_ear_only_by_those_who_always_play_so() {
    let mut tab = Tab::new("#lesson-flat");
    tab.keys("Space");
    assert_eq!((tab.status(), shown::is_by_ear(&tab.state)), (Status::Fall, false));
    tab.set(Setting::ByEar, "always");
    assert!(shown::is_by_ear(&tab.state));
}
