//! Plays each bot level against the one below, through real inputs, gravity and garbage.

mod common;

use clap::{Parser, value_parser};
use coach::versus::{Network, Skill};
use common::{Threads, ladder};
use engine::{Mode, Ms, RuleSet, Setup};
use rayon::prelude::*;
use replay::BotLevel;
use round::{Decision, versus};

/// Fails unless each bot level wins at least 65% of its rounds against the one below, and plays and attacks
/// about as fast as the page says. The first level plays itself.
#[derive(Parser)]
struct Arguments {
    /// The rule set to play under
    #[arg(long = "rules", value_name = "NAME", default_value = "modern", ignore_case = true)]
    #[arg(value_parser = common::variant::<RuleSet>())]
    rule_set: RuleSet,
    /// How many rounds each bot level plays. One that lasts half an hour is drawn
    #[arg(long, value_name = "COUNT", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    rounds: u32,
    /// The seed of the first round
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(0..=1_000_000_000))]
    seed: u32,
    /// The first bot level to try
    #[arg(long, value_name = "LEVEL", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=i64::from(TOP)))]
    from: u16,
    /// The last bot level to try
    #[arg(long, value_name = "LEVEL", default_value_t = TOP)]
    #[arg(value_parser = value_parser!(u16).range(1..=i64::from(TOP)))]
    to: u16,
    #[command(flatten)]
    threads: Threads,
}

const TOP: u16 = *BotLevel::RANGE.end();
const LEAST_PERCENT: u32 = 65;
const LONGEST_ROUND: Ms = 30 * 60_000;

fn main() {
    let Arguments { rule_set, rounds, seed: first_seed, from, to, threads } = Arguments::parse();
    if to < from {
        common::fail(format!("--to {to} is below --from {from}"));
    }
    threads.start();

    let (network, mut has_failed) = (&Network::trained(rule_set), false);
    for number in from..=to {
        let play = |round| {
            let setup = Setup::new(rule_set, Mode::Versus, first_seed + round);
            let round =
                ladder::round_of_bot_levels(setup, network, [number, (number - 1).max(1)], LONGEST_ROUND);
            let (game, has_won) =
                (round.game(), matches!(versus::decision(round.seats()), Some(Decision::Won(_))));
            [has_won.into(), game.elapsed(), game.tally().pieces, game.meter().traffic().attack()]
        };
        let results: Vec<_> = (0..rounds).into_par_iter().map(play).collect();
        let [wins, time, pieces, attack] =
            [0, 1, 2, 3].map(|at| results.iter().map(|it| f64::from(it[at])).sum::<f64>());
        println!(
            "level {number} won {wins} of {rounds}: {:.2} pieces a second, {:.1} attack a minute, {:.0} s a round",
            1000.0 * pieces / time,
            60_000.0 * attack / time,
            time / 1000.0 / f64::from(rounds),
        );
        let level = BotLevel::nearest(number.into());
        let promised = f64::from(Skill::attack_a_minute(level));
        let pace = f64::from(Skill::pieces_in_100_seconds(level));
        has_failed |= rule_set == RuleSet::Modern && (100_000.0 * pieces / time - pace).abs() > pace / 8.0;
        has_failed |= number > 1 && 100.0 * wins < f64::from(LEAST_PERCENT * rounds);
        has_failed |=
            rule_set == RuleSet::Modern && (60_000.0 * attack / time - promised).abs() > 1.0 + promised / 4.0;
    }
    std::process::exit(has_failed.into());
}
