//! Arbitrary games for property tests. The seed is fixed, so every run tries the same ones.

use engine::{
    Arr, Button, Das, Handling, Input, Mode, Ms, Pace, RuleSet, Sdf, Setup, StartLevel, StartLines,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use replay::{Cursor, Log, Marks, Recording};
use strum::VariantArray;

use super::bot::Bot;

const CASES_FOR_EACH_PAIR: u32 = 24;

/// A setup and inputs in order of time. The game may end before they do.
#[derive(Clone, Debug)]
pub struct Session {
    pub setup: Setup,
    pub inputs: Vec<(Ms, Input)>,
    pub stop: Ms,
}

impl Session {
    pub fn record(&self) -> Recording {
        let mut recording = start(self.setup);
        feed(&mut recording, &self.inputs, self.stop);
        recording
    }
}

pub fn start(setup: Setup) -> Recording {
    Recording::new(7, setup, Marks::default())
}

pub fn feed(recording: &mut Recording, inputs: &[(Ms, Input)], stop: Ms) {
    for &(time, input) in inputs {
        recording.advance_to(time);
        recording.apply(input);
    }
    recording.advance_to(stop);
}

pub fn inputs_of(log: &Log) -> Vec<(Ms, Input)> {
    std::iter::successors(log.read(Cursor::default()), |&(_, cursor)| log.read(cursor))
        .map(|(input, cursor)| (cursor.time, input))
        .collect()
}

#[track_caller]
pub fn for_any<S: Strategy>(cases: u32, values: S, test: impl Fn(S::Value)) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&values, |value| {
        test(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure:?}");
    }
}

/// Runs `test` on sessions of every rule set and mode, each with a value from `extra`.
#[track_caller]
pub fn for_any_session<S: Strategy>(extra: S, test: impl Fn(&Session, S::Value)) {
    for &rule_set in RuleSet::VARIANTS {
        for &mode in Mode::VARIANTS {
            let values = (session(rule_set, mode), &extra);
            for_any(CASES_FOR_EACH_PAIR, values, |(session, extra)| test(&session, extra));
        }
    }
}

pub fn handling() -> impl Strategy<Value = Handling> {
    let extreme_or = |any| prop_oneof![0..=1_u16, any].prop_map(u32::from);
    (extreme_or(Das::RANGE), extreme_or(Arr::RANGE), extreme_or(Sdf::RANGE))
        .prop_map(|(delay, interval, soft_drop)| Handling::new(delay, interval, soft_drop).unwrap())
}

pub fn setup(rule_set: RuleSet, mode: Mode) -> impl Strategy<Value = Setup> {
    (any::<u32>(), StartLevel::RANGE, StartLines::RANGE, select(Pace::VARIANTS), handling()).prop_map(
        move |(seed, level, lines, pace, handling)| {
            Setup::new(rule_set, mode, seed)
                .with_level(StartLevel::nearest(level.into()))
                .with_lines(StartLines::nearest(lines.into()))
                .with_pace(pace)
                .with_handling(handling)
        },
    )
}

/// The bot opens, because random keys hardly ever clear a row.
fn session(rule_set: RuleSet, mode: Mode) -> impl Strategy<Value = Session> {
    // Round gaps make inputs and timers share a millisecond.
    let gap =
        prop_oneof![3 => Just(0), 3 => 1..40_u32, 3 => (1..8_u32).prop_map(|n| n * 50), 1 => 0..3000_u32];
    let input = prop_oneof![
        20 => select(Button::VARIANTS).prop_map(Input::Press),
        10 => select(&Button::REPEATING).prop_map(Input::Release),
        1 => handling().prop_map(Input::SetHandling),
    ];
    let keys = prop::collection::vec((gap, input), 0..150);
    (setup(rule_set, mode), 0..25_u32, keys, 0..3000_u32).prop_map(|(setup, opening, keys, rest)| {
        let mut recording = start(setup);
        Bot { key_ms: 20, tricks: true }.play_until(&mut recording, |game| game.tally().pieces >= opening);
        let (mut inputs, mut time) = (inputs_of(&recording.run().log), recording.game().now());
        for (gap, input) in keys {
            time += gap;
            inputs.push((time, input));
        }
        Session { setup, inputs, stop: time + rest }
    })
}
