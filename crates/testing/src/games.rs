//! Arbitrary games for property tests. The seed is fixed, so every run tries the same ones.

use engine::{
    Arr, Button, CustomRules, Das, Dcd, Goal, Handling, Input, Mode, Ms, Pace, Pattern, RuleSet, Sdf, Setup,
    StartLevel, StartLines,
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

/// For tests of matches, and for those that drop a piece with one key.
pub const WITH_HARD_DROP: &[RuleSet] = &[RuleSet::Handheld, RuleSet::Colour, RuleSet::Modern];

/// Runs `test` on sessions of every rule set and mode, and of custom rules, each with a value from `extra`.
#[track_caller]
pub fn for_any_session<S: Strategy>(extra: S, test: impl Fn(&Session, S::Value)) {
    for &rule_set in RuleSet::VARIANTS {
        for mode in rule_set.latest().modes() {
            let values = (session(setup(rule_set, mode)), &extra);
            for_any(CASES_FOR_EACH_PAIR, values, |(session, extra)| test(&session, extra));
        }
    }
    for_any(2 * CASES_FOR_EACH_PAIR, (session(custom_setup()), &extra), |(session, extra)| {
        test(&session, extra)
    });
}

pub fn custom_setup() -> impl Strategy<Value = Setup> {
    let goal = select(&[Goal::Endless, Goal::Lines(3), Goal::Time(5000), Goal::Dig(12)]);
    let pattern = select(&["*p7", "*", "I", "T,[SZ]p2,[^O]p4"]).prop_map(|it| Pattern::parse(it).unwrap());
    let numbers =
        (select(&[0, 1, 12, 19]), 50..600_u32, 0..=5_u32, select(&[0, 250, 3000]), select(&[0, 200]));
    let board = prop::collection::vec(0..0x3ff_u16, 0..6);
    (goal, pattern, numbers, board, any::<([bool; 3], u32)>(), handling()).prop_map(
        |(goal, pattern, numbers, board, ([level_rises, hold, garbage_speeds_up], seed), handling)| {
            let (gravity, lock_delay, previews, garbage_interval, backfire) = numbers;
            let mut rules = CustomRules {
                goal,
                gravity,
                level_rises,
                lock_delay,
                previews,
                hold,
                pattern,
                board,
                garbage_interval,
                garbage_speeds_up,
                backfire,
            };
            if matches!(goal, Goal::Dig(_)) {
                (rules.board, rules.garbage_interval, rules.backfire) = Default::default();
            }
            Setup::of_custom(rules, seed).unwrap().with_handling(handling)
        },
    )
}

pub fn handling() -> impl Strategy<Value = Handling> {
    let extreme_or = |any| prop_oneof![0..=1_u16, any].prop_map(u32::from);
    (extreme_or(Das::RANGE), extreme_or(Arr::RANGE), extreme_or(Sdf::RANGE), extreme_or(Dcd::RANGE)).prop_map(
        |(delay, interval, soft_drop, cut)| {
            Handling::new(delay, interval, soft_drop).unwrap().with_cut(cut).unwrap()
        },
    )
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
fn session(setups: impl Strategy<Value = Setup>) -> impl Strategy<Value = Session> {
    // Round gaps make inputs and timers share a millisecond.
    let gap =
        prop_oneof![3 => Just(0), 3 => 1..40_u32, 3 => (1..8_u32).prop_map(|n| n * 50), 1 => 0..3000_u32];
    let input = prop_oneof![
        20 => select(Button::VARIANTS).prop_map(Input::Press),
        10 => select(&Button::REPEATING).prop_map(Input::Release),
        1 => handling().prop_map(Input::SetHandling),
        1 => Just(Input::PutBack),
    ];
    let keys = prop::collection::vec((gap, input), 0..150);
    (setups, 0..25_u32, keys, 0..3000_u32).prop_map(|(setup, opening, keys, rest)| {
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
