//! Runs from earlier and later builds. The files in `tests/formats/2/runs/` are never edited.

use encoding::envelope::{MAX_BYTES, ReadError, from_base64, to_base64, to_bytes};
use engine::{Button, Handling, Input, Mode, Pace, RuleSet, Setup, StartLevel, StartLines};
use replay::{Marks, Recording, Run, Timeline, run_in_file};
use testing::forge::{forge, forge_numbers, header_and_log, numbers_of, seal};
use testing::games::{feed, start};
use testing::script::marathon;

const VERSION_1: &str = include_str!("../../../../tests/golden/modern-1-zen.txt").trim_ascii_end();

fn keys() -> Vec<(u32, Input)> {
    let presses =
        [Button::Left, Button::Right, Button::SoftDrop, Button::RotateCw, Button::RotateCcw, Button::Hold];
    let inputs = presses.map(Input::Press).into_iter().chain(Button::REPEATING.map(Input::Release));
    (1200..).step_by(90).zip(inputs.chain([Input::Press(Button::HardDrop)])).collect()
}

#[track_caller]
fn assert_pinned(text: &str, mut recording: Recording, inputs: &[(u32, Input)]) {
    feed(&mut recording, inputs, 4000);
    assert_eq!(recording.run().encode(), text.trim_end());
    recording.take_events();
    assert_eq!(run_in_file(text).and_then(Recording::resume), Ok(recording));
}

#[test]
fn version_2_pins_every_key() {
    let recording = start(Setup::new(RuleSet::Colour, Mode::Dig, 2026));
    assert_pinned(include_str!("../../../../tests/formats/2/runs/every-key.txt"), recording, &keys());
}

#[test]
fn version_2_pins_every_choice_and_mark() {
    let setup = Setup::new(RuleSet::Handheld, Mode::Zen, u32::MAX)
        .with_level(StartLevel::nearest(7))
        .with_lines(StartLines::nearest(3))
        .with_pace(Pace::Original)
        .with_handling(Handling::new(500, 200, 100).unwrap());
    let recording = Recording::new(u32::MAX - 1, setup, Marks::from_bits_retain(u8::MAX));
    assert_pinned(include_str!("../../../../tests/formats/2/runs/every-choice.txt"), recording, &keys());
}

#[test]
fn version_2_pins_a_change_of_handling() {
    let mut inputs = keys();
    inputs.insert(3, (1400, Input::SetHandling(Handling::new(40, 5, 2).unwrap())));
    let text = include_str!("../../../../tests/formats/2/runs/change-of-handling.txt");
    assert_pinned(text, start(marathon(RuleSet::Modern)), &inputs);
}

#[test]
fn a_run_of_version_1_keeps_its_text_until_it_changes() {
    let run = Run::decode(VERSION_1).unwrap();
    assert_eq!(run.clone().with_id(run.id).encode(), VERSION_1);

    let timeline = Timeline::open(run.clone()).unwrap();
    let (mut marked, mut extended) = (run.clone(), timeline.clone());
    marked.marks |= Marks::RECEIVED;
    extended.extend(&[(run.stop, Input::Press(Button::Hold))], run.stop, run.digest);
    for changed in [
        &marked,
        extended.run(),
        &run.clone().with_id(run.id + 1),
        timeline.branch(timeline.seek(timeline.spawns()[3].moment), run.id, Marks::empty()).run(),
        timeline.into_recording().run(),
        Recording::resume(run).unwrap().run(),
    ] {
        let text = changed.encode();
        assert!(text.starts_with("bf2."), "{text}");
        assert_eq!(Run::decode(&text).as_ref(), Ok(changed));
    }
}

#[test]
fn version_2_is_no_longer_than_version_1() {
    let resumed = Recording::resume(Run::decode(VERSION_1).unwrap()).unwrap();
    assert_eq!(resumed.run().encode().len(), VERSION_1.len());
}

#[test]
fn version_1_has_nothing_that_came_later() {
    let (start, set_handling) = (numbers_of(marathon(RuleSet::Modern)), ".AAAAA");
    assert!(Run::decode(&forge_numbers(2, start, 0, &[], set_handling)).is_ok());
    assert_eq!(Run::decode(&forge_numbers(1, start, 0, &[], set_handling)), Err(ReadError::Damaged));
    let mut later_mode = start;
    later_mode[2] = 6;
    assert_eq!(Run::decode(&forge_numbers(1, later_mode, 0, &[], "")), Err(ReadError::Damaged));
}

fn with_field(text: &str, number: u32, bytes: &[u8]) -> String {
    let (header, log) = header_and_log(text).unwrap();
    seal(2, &to_base64(&[from_base64(header).unwrap(), to_bytes(&(number, bytes))].concat()), log)
}

#[test]
fn an_ignorable_field_is_kept_and_written_back() {
    let with_fields = |text: &str| with_field(&with_field(text, 1, b"a name"), 301, &[]);
    let mut plain = start(marathon(RuleSet::Modern));
    let text = with_fields(&plain.run().encode());
    let run = Run::decode(&text).unwrap();
    assert_eq!(run.encode(), text);
    assert_ne!(&run, plain.run());

    let mut resumed = Recording::resume(run).unwrap();
    for recording in [&mut plain, &mut resumed] {
        feed(recording, &keys(), 4000);
    }
    assert_eq!(resumed.run().encode(), with_fields(&plain.run().encode()));
    let rewound = |recording: &Recording| recording.rewound(9).unwrap().run().encode();
    assert_eq!(rewound(&resumed), with_fields(&rewound(&plain)));
}

#[test]
fn a_recording_stops_before_its_text_is_too_large_to_read() {
    let field = vec![0; (MAX_BYTES - 1800) / 4 * 3];
    let text = with_field(&start(marathon(RuleSet::Modern)).run().encode(), 1, &field);
    let mut recording = Recording::resume(Run::decode(&text).unwrap()).unwrap();
    (0..=500).for_each(|delay| recording.set_handling(Handling::new(delay, 200, 100).unwrap()));
    assert!(recording.is_over() && recording.run().log.end().count > 50);
    assert!(Run::decode(&recording.run().encode()).is_ok());
}

#[test]
fn what_a_later_build_may_add_is_newer_unless_the_checksum_fails() {
    let setup = marathon(RuleSet::Modern);
    let with_number = |index: usize, number: u32| {
        let mut start = numbers_of(setup);
        start[index] = number;
        forge_numbers(2, start, 0, &[], "")
    };
    let (rule_set, revision, mode, level, pace) = (0, 1, 2, 4, 6);
    let ninth_mark = to_bytes(&(numbers_of(setup), [0, 256, 0, 0, 0_u32]));
    for text in [
        with_number(rule_set, 300),
        with_number(revision, 2),
        with_number(revision, 257),
        with_number(mode, 100),
        with_number(pace, 100),
        seal(2, &to_base64(&ninth_mark), ""),
        with_field(&forge(setup, 0, ""), 1000, &[1, 2, 3]),
        with_field(&with_field(&forge(setup, 0, ""), 1, &[0]), 2, &[]),
        with_field(&with_number(level, 30), 1000, &[]),
        forge(setup, 0, "A.GA"),
        forge(setup, 0, ".__Danything.at-all"),
    ] {
        assert_eq!(Run::decode(&text), Err(ReadError::Newer), "{text}");
        assert_eq!(Run::decode(&format!("{}x", &text[..text.len() - 1])), Err(ReadError::Damaged), "{text}");
    }
}

#[test]
fn a_field_that_runs_past_its_header_is_damaged() {
    for fields in [&[1][..], &[1, 2, 0], &[129]] {
        let text = forge_numbers(2, numbers_of(marathon(RuleSet::Modern)), 0, fields, "");
        assert_eq!(Run::decode(&text), Err(ReadError::Damaged), "{fields:?}");
    }
}
