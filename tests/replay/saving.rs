//! A run as a save: encoded, decoded and resumed.

use brickfall::engine::{Button, Input, MAX_GAME_MS, RuleSet};
use brickfall::envelope::{Checksum, Fault};
use brickfall::replay::{Log, Marks, Recording, Run, Timeline};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use strum::VariantArray;

use crate::common::games::{feed, for_any, for_any_session, inputs_of, start};
use crate::common::script::marathon;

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
        select(&Button::REPEATING).prop_map(Input::Release)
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
fn the_checksum_is_crc_32_however_its_text_is_split() {
    for split in 0..=9 {
        let (first, second) = "123456789".split_at(split);
        assert_eq!(Checksum::default().extended(first).extended(second).to_hex(), "cbf43926");
    }
}

#[test]
fn a_pause_logs_the_release_of_every_held_key_and_of_no_other() {
    let mut recording = start(marathon(RuleSet::Modern));
    let presses = [Button::Left, Button::Down, Button::Turn].map(|button| (10, Input::Press(button)));
    feed(&mut recording, &presses, 20);
    recording.release_all();
    let releases = [Button::Left, Button::Down].map(|button| (20, Input::Release(button)));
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
    assert!(!marks.is_unaided());
}

#[test]
fn a_run_that_does_not_lead_to_its_recorded_end_is_a_mismatch() {
    let mut recording = start(marathon(RuleSet::Handheld));
    feed(&mut recording, &[(5, Input::Press(Button::Drop))], MAX_GAME_MS);
    let run = recording.run();
    let mut input_after_the_end = run.clone();
    input_after_the_end.log.push(run.stop, Input::Press(Button::Left));
    for wrong in [
        Run { digest: run.digest ^ 1, ..run.clone() },
        Run { stop: run.stop + 1, ..run.clone() },
        Run { stop: run.stop - 1, ..run.clone() },
        Run { log: Log::default(), ..run.clone() },
        input_after_the_end,
    ] {
        assert_eq!(Recording::resume(wrong.clone()).err(), Some(Fault::Mismatch));
        assert_eq!(Timeline::open(wrong).err(), Some(Fault::Mismatch));
    }
}
