//! A run as a save: encoded, decoded and resumed.

use encoding::envelope::{ReadError, to_bytes};
use engine::{Button, Handling, Input, MAX_GAME_MS, RuleSet};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use replay::{Log, Marks, Recording, Run, Timeline};
use strum::VariantArray;
use testing::games::{feed, for_any, for_any_session, handling, inputs_of, start};
use testing::script::marathon;

#[test]
fn saving_and_loading_at_any_instant_changes_nothing_then_or_later() {
    for_any_session(any::<(Index, Index)>(), |session, (split, wait)| {
        let (before, after) = session.inputs.split_at(split.index(session.inputs.len() + 1));
        let from = before.last().map_or(0, |input| input.0);
        let until = after.first().map_or(session.stop, |input| input.0);
        let mut played = start(session.setup);
        feed(&mut played, before, from + wait.index((until - from) as usize + 1) as u32);
        played.take_events();

        let mut loaded = Recording::resume(Run::decode(&played.run().encode()).unwrap()).unwrap();
        assert_eq!(loaded, played);
        feed(&mut loaded, after, session.stop);
        let mut unbroken = session.record();
        loaded.take_events();
        unbroken.take_events();
        assert_eq!(loaded, unbroken);
    });
}

#[test]
fn a_log_reads_back_any_inputs_and_only_grows_at_its_end() {
    let input = prop_oneof![
        select(Button::VARIANTS).prop_map(Input::Press),
        select(&Button::REPEATING).prop_map(Input::Release),
        handling().prop_map(Input::SetHandling),
    ];
    let time = prop_oneof![0..200_u32, 0..=MAX_GAME_MS, Just(MAX_GAME_MS)];
    for_any(200, prop::collection::vec((time, input), 0..20), |mut inputs| {
        inputs.sort_by_key(|input| input.0);
        let mut log = Log::default();
        for &(time, input) in &inputs {
            let before = log.clone();
            log.push(time, input);
            assert_eq!(log.up_to(before.end()), before);
        }
        assert_eq!(inputs_of(&log), inputs);
    });
}

#[test]
fn a_pause_logs_the_release_of_every_held_key_and_of_no_other() {
    let mut recording = start(marathon(RuleSet::Modern));
    let presses = [Button::Left, Button::SoftDrop, Button::RotateCw].map(|button| (10, Input::Press(button)));
    feed(&mut recording, &presses, 20);
    recording.release_all();
    let releases = [Button::Left, Button::SoftDrop].map(|button| (20, Input::Release(button)));
    assert_eq!(inputs_of(&recording.run().log), [&presses[..], &releases].concat());
    assert!(Button::VARIANTS.iter().all(|&button| !recording.game().is_held(button)));
}

#[test]
fn the_id_and_the_marks_survive() {
    let mut recording = Recording::new(u32::MAX, marathon(RuleSet::Colour), Marks::CHOSEN_SEED);
    assert!(recording.run().marks.is_unaided());
    recording.mark(Marks::HINTED);
    let Run { id, marks, .. } = Run::decode(&recording.run().encode()).unwrap();
    assert_eq!((id, marks), (u32::MAX, Marks::CHOSEN_SEED | Marks::HINTED));
    assert!(!marks.is_unaided() && !Marks::from_bits_retain(128).is_unaided());
    assert_eq!(to_bytes(&Marks::from_bits_retain(200)), [200]);
}

#[test]
fn a_run_that_does_not_lead_to_its_recorded_end_is_a_mismatch() {
    let mut recording = start(marathon(RuleSet::Handheld));
    feed(&mut recording, &[(5, Input::Press(Button::HardDrop))], MAX_GAME_MS);
    let run = recording.run();
    let changes: [fn(&mut Run); 5] = [
        |run| run.digest ^= 1,
        |run| run.stop += 1,
        |run| run.stop -= 1,
        |run| run.log = Log::default(),
        |run| run.log.push(run.stop, Input::Press(Button::Left)),
    ];
    for change in changes {
        let mut wrong = run.clone();
        change(&mut wrong);
        assert_eq!(Recording::resume(wrong.clone()).err(), Some(ReadError::Mismatch));
        assert_eq!(Timeline::open(wrong).err(), Some(ReadError::Mismatch));
    }
}

#[test]
fn a_change_of_handling_is_logged_once_and_followed_by_seeks_and_rewinds() {
    let (mut recording, quick) = (start(marathon(RuleSet::Modern)), Handling::new(50, 0, 0).unwrap());
    recording.set_handling(Handling::DEFAULT);
    recording.advance_to(100);
    recording.set_handling(quick);
    recording.set_handling(quick);
    assert_eq!(inputs_of(&recording.run().log), [(100, Input::SetHandling(quick))]);
    feed(&mut recording, &[200, 300].map(|time| (time, Input::Press(Button::HardDrop))), 400);

    let timeline = Timeline::open(Run::decode(&recording.run().encode()).unwrap()).unwrap();
    let handling_at = |time| timeline.seek(timeline.moment_at(time)).game.handling();
    assert_eq!([400, 99, 100].map(handling_at), [quick, Handling::DEFAULT, quick]);
    assert_eq!(timeline.run().setup.handling(), Handling::DEFAULT);
    let once = recording.rewound(9).unwrap();
    assert_eq!(once.game().handling(), quick);
    assert_eq!(once.rewound(9).unwrap().game().handling(), Handling::DEFAULT);
}

#[test]
fn a_timeline_becomes_the_recording_that_resuming_gives_however_far_it_is_indexed() {
    for_any_session(prop_oneof![0..300_u32, Just(u32::MAX)], |session, steps| {
        let run = session.record().run().clone();
        let mut timeline = Timeline::new(run.clone());
        timeline.index(steps).unwrap();
        assert_eq!(Ok(timeline.into_recording()), Recording::resume(run));
    });
}

#[test]
fn a_run_continues_its_own_past_and_nothing_else() {
    let setup = marathon(RuleSet::Modern);
    let played = |setup, turns: &[u32], stop| {
        let mut recording = start(setup);
        feed(
            &mut recording,
            &Vec::from_iter(turns.iter().map(|&time| (time, Input::Press(Button::RotateCw)))),
            stop,
        );
        recording
    };
    let mut later = played(setup, &[10, 50], 90).with_id(1);
    later.mark(Marks::HINTED);
    assert_eq!(later.run().id, 1);
    let continues = |turns: &[u32], stop| later.run().continues(played(setup, turns, stop).run());
    assert!(
        continues(&[], 0) && continues(&[10], 50) && continues(&[10, 50], 50) && continues(&[10, 50], 90)
    );
    assert!(!continues(&[10], 51) && !continues(&[11], 20));
    assert!(!continues(&[10, 50], 91) && !continues(&[10, 50, 60], 60));
    assert!(!later.run().continues(played(setup.with_seed(2), &[], 0).run()));
}
