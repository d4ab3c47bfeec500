//! Prints the text of a long Zen run at about two pieces a second, for benchmarks.

use std::env;
use std::process::ExitCode;

use engine::{MAX_GAME_MS, Mode, Ms, RuleSet, Setup};
use strum::VariantArray;
use testing::bot::Bot;
use testing::games::start;

const USAGE: &str = "usage: long_run --minutes N [--rules handheld|colour|modern]
Prints a run of N minutes, from 1 to 5999. The rules are Modern unless given.";
const MINUTE: Ms = 60_000;
const PIECE_MS: Ms = 500;

fn main() -> ExitCode {
    let Some((length, rule_set)) = options() else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    let mut recording = start(Setup::new(rule_set, Mode::Zen, 1));
    while recording.game().now() < length {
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

fn options() -> Option<(Ms, RuleSet)> {
    let (mut length, mut rule_set) = (None, RuleSet::Modern);
    let mut arguments = env::args().skip(1);
    while let Some(option) = arguments.next() {
        let value = arguments.next()?;
        match option.as_str() {
            "--minutes" => length = value.parse::<Ms>().ok()?.checked_mul(MINUTE),
            "--rules" => {
                let is_named = |rule_set: &RuleSet| format!("{rule_set:?}").eq_ignore_ascii_case(&value);
                rule_set = RuleSet::VARIANTS.iter().copied().find(is_named)?;
            }
            _ => return None,
        }
    }
    Some((length.filter(|length| (1..MAX_GAME_MS).contains(length))?, rule_set))
}
