//! A run at each limit is accepted, and one just past it is refused.

use encoding::envelope::ReadError;
use engine::{Button, Input, Mode, RuleSet, Setup};
use replay::{Marks, Playhead, Recording, Run, Timeline, run_in_file, run_in_fragment};
use testing::forge::forge;
use testing::games::{feed, start};

const BYTES: usize = 10 * 1024 * 1024;
const INPUTS: usize = 2_000_000;
const HUNDRED_HOURS: u32 = 360_000_000;
/// Log digits: presses, 0 ms after the input before.
const LEFT: &str = "A";
const HOLD: &str = "G";

fn zen() -> Setup {
    Setup::new(RuleSet::Handheld, Mode::Zen, 1)
}

fn taken_over(log: &str) -> Recording {
    let (run, mut head) = (Run::decode(&forge(zen(), 0, log)).unwrap(), Playhead::new(zen()));
    head.play_to(&run.log, run.end());
    Timeline::new(run).branch(head, 1, Marks::TAKEN_OVER)
}

#[test]
fn a_text_may_have_10_mib() {
    let mut text = start(zen()).run().encode();
    text += &".".repeat(BYTES - text.len());
    for read in [Run::decode, run_in_fragment, run_in_file] {
        assert!(read(&text).is_ok());
        assert_eq!(read(&format!("{text} ")), Err(ReadError::TooLarge));
    }
}

/// Work that grew with the square of the length would take hours.
#[test]
fn ten_mib_of_false_starts_are_refused() {
    let long = forge(zen(), 0, &LEFT.repeat(INPUTS));
    let header = &long[..long.len() - INPUTS - 9];
    for unit in [header, "bf1.", "%25", "&amp;", "&"] {
        assert!(run_in_file(&unit.repeat(BYTES / unit.len())).is_err(), "{unit}");
    }
}

#[test]
fn a_run_may_have_two_million_inputs() {
    assert!(Run::decode(&forge(zen(), 0, &LEFT.repeat(INPUTS))).is_ok());
    assert_eq!(Run::decode(&forge(zen(), 0, &LEFT.repeat(INPUTS + 1))).err(), Some(ReadError::TooLong));
}

#[test]
fn a_run_may_last_100_hours() {
    let mut recording = start(zen());
    feed(&mut recording, &[(HUNDRED_HOURS - 1, Input::Press(Button::Left))], u32::MAX);
    let run = Run::decode(&recording.run().encode()).unwrap();
    assert_eq!(run.play().map(|game| game.now()), Ok(HUNDRED_HOURS));

    assert_eq!(Run::decode(&forge(zen(), HUNDRED_HOURS + 1, "")), Err(ReadError::TooLong));
    let late_inputs = run.log.text().repeat(20);
    assert_eq!(Run::decode(&forge(zen(), HUNDRED_HOURS, &late_inputs)), Err(ReadError::TooLong));
}

#[test]
fn a_recording_stops_while_its_log_has_room_to_release_every_key() {
    let mut recording = taken_over(&HOLD.repeat(INPUTS - 6));
    for button in [Button::Left, Button::Right, Button::SoftDrop] {
        assert!(!recording.is_over());
        recording.apply(Input::Press(button));
    }
    assert!(recording.is_over());
    recording.apply(Input::Press(Button::HardDrop));
    recording.release_all();
    assert_eq!(Run::decode(&recording.run().encode()).map(|run| run.log.end().count as usize), Ok(INPUTS));
    assert!(!recording.game().is_held(Button::SoftDrop));
}

#[test]
fn taking_over_a_full_log_with_a_key_held_stays_within_the_limit() {
    assert!(Run::decode(&taken_over(&LEFT.repeat(INPUTS)).run().encode()).is_ok());
}
