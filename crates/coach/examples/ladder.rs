//! Plays each rung against the one below, through real inputs, gravity and garbage.

mod common;
#[path = "common/ladder.rs"]
mod ladder;

use coach::versus::Network;
use common::{Arguments, in_parallel};
use engine::{Mode, Ms, Setup};
use replay::Rung;
use round::{Decision, versus};

const USAGE: &str =
    "usage: ladder [--rules NAME] [--rounds COUNT] [--seed N] [--from RUNG] [--to RUNG] [--threads COUNT]

Fails unless each rung wins at least 65% of its rounds against the one below.
  --rules   modern (default), handheld or colour
  --rounds  default 100; one that lasts half an hour is drawn
  --seed    0 to 1000000000 (default 1)
  --from    the first rung to try, 2 to 10 (default 2)
  --to      the last (default 10)";

const LEAST_PERCENT: u32 = 65;
const LONGEST_ROUND: Ms = 30 * 60_000;

fn main() {
    let mut arguments = Arguments::read(USAGE);
    let rule_set = arguments.rule_set();
    let rounds = arguments.number("--rounds", 1..=100_000, 100);
    let first_seed = arguments.number("--seed", 0..=1_000_000_000, 1);
    let top = *Rung::RANGE.end();
    let from = arguments.number("--from", 2..=top, 2);
    let to = arguments.number("--to", from..=top, top);
    let threads = arguments.threads();
    arguments.finish();

    let (network, mut has_failed) = (&Network::trained(rule_set), false);
    for number in from..=to {
        let results = in_parallel(threads, rounds, |round| {
            let setup = Setup::new(rule_set, Mode::Versus, first_seed + round);
            let round = ladder::round_of_rungs(setup, network, [number, number - 1], LONGEST_ROUND);
            let (game, has_won) =
                (round.game(), matches!(versus::decision(round.seats()), Some(Decision::Won(_))));
            [has_won.into(), game.elapsed(), game.tally().pieces, game.meter().traffic().attack()]
        });
        let [wins, time, pieces, attack] =
            [0, 1, 2, 3].map(|at| results.iter().map(|it| f64::from(it[at])).sum::<f64>());
        println!(
            "rung {number} won {wins} of {rounds}: {:.2} pieces a second, {:.1} attack a minute, {:.0} s a round",
            1000.0 * pieces / time,
            60_000.0 * attack / time,
            time / 1000.0 / f64::from(rounds),
        );
        has_failed |= 100.0 * wins < f64::from(LEAST_PERCENT * rounds);
    }
    std::process::exit(has_failed.into());
}
