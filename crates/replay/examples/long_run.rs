//! Prints the text of a long Zen run at about two pieces a second, for benchmarks.

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, value_parser};
use engine::{MAX_GAME_MS, Mode, Ms, RuleSet, Setup};
use strum::VariantArray;
use testing::bot::Bot;
use testing::games::start;

/// Prints the text of a long Zen run, for benchmarks.
#[derive(Parser)]
struct Arguments {
    /// How long the run lasts
    #[arg(long, value_name = "N", value_parser = value_parser!(Ms).range(1..=i64::from(MOST_MINUTES)))]
    minutes: Ms,
    /// The rule set to play under
    #[arg(long = "rules", value_name = "NAME", default_value = "modern", ignore_case = true)]
    #[arg(value_parser = rule_set())]
    rule_set: RuleSet,
}

const MINUTE: Ms = 60_000;
const MOST_MINUTES: Ms = (MAX_GAME_MS - 1) / MINUTE;
const PIECE_MS: Ms = 500;

fn main() -> ExitCode {
    let Arguments { minutes, rule_set } = Arguments::parse();
    let mut recording = start(Setup::new(rule_set, Mode::Zen, 1));
    while recording.game().now() < minutes * MINUTE {
        if recording.is_over() {
            let minutes = recording.game().now() / MINUTE;
            eprintln!("the run topped out or filled its log after {minutes} minutes: ask for fewer");
            return ExitCode::FAILURE;
        }
        Bot { key_ms: 60, tricks: false }.play_piece(&mut recording);
        recording.advance_to(recording.game().tally().pieces * PIECE_MS);
    }
    let (tally, inputs) = (recording.game().tally(), recording.run().log.end().count);
    eprintln!("{} pieces, {} keys, {inputs} inputs, {} lines", tally.pieces, tally.keys, tally.lines);
    println!("{}", recording.run().encode());
    ExitCode::SUCCESS
}

fn rule_set() -> impl TypedValueParser<Value = RuleSet> {
    PossibleValuesParser::new(RuleSet::VARIANTS.iter().map(<&str>::from)).map(|name| {
        let is_named = |rule_set: &RuleSet| name.eq_ignore_ascii_case(rule_set.into());
        RuleSet::VARIANTS.iter().copied().find(is_named).expect("clap has checked the name")
    })
}
