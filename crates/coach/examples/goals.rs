//! Checks what the coach must achieve through real inputs and gravity. It fails if a goal is missed.

mod common;

use std::process::ExitCode;

use coach::protocol::Speed;
use coach::{Player, Search};
use common::{Arguments, in_parallel};
use engine::{Mode, RuleSet, Setup, StartLevel};

const USAGE: &str = "usage: goals [--games COUNT] [--seed N] [--speed NAME] [--threads COUNT]

Handheld at level 9 must clear 5,000 lines. Modern must clear 150, 60% of them by fours and T-spins.
  --games    seeds for each goal (default 20)
  --seed     the first of them (default 1)
  --speed    gentle, steady (default) or swift
  --threads  default: every core";

struct Goal {
    rule_set: RuleSet,
    level: u8,
    lines: u32,
    /// The least share of lines, in per cent, from four-row clears and T-spins.
    difficult_share: u32,
}

const GOALS: [Goal; 2] = [
    Goal { rule_set: RuleSet::Handheld, level: 9, lines: 5000, difficult_share: 0 },
    Goal { rule_set: RuleSet::Modern, level: 1, lines: 150, difficult_share: 60 },
];

struct Achieved {
    lines: u32,
    difficult_share: u32,
    score: u64,
}

fn main() -> ExitCode {
    let mut arguments = Arguments::read(USAGE);
    let games = arguments.number("--games", 1..=100_000, 20);
    let first_seed = arguments.number("--seed", 0..=u32::MAX, 1);
    let speed = match arguments.text("--speed").as_deref() {
        Some("gentle") => Speed::Gentle,
        None | Some("steady") => Speed::Steady,
        Some("swift") => Speed::Swift,
        Some(other) => arguments.fail(format!("there is no speed called \"{other}\"")),
    };
    let threads = arguments.threads();
    arguments.finish();

    let mut all_met = true;
    for goal in &GOALS {
        let results = in_parallel(threads, games, |game| {
            let seed = first_seed.wrapping_add(game);
            let achieved = attempt(goal, seed, speed);
            let Achieved { lines, difficult_share, score } = achieved;
            eprintln!(
                "{:?}, seed {seed}: {lines} lines, {difficult_share}% difficult, score {score}",
                goal.rule_set
            );
            achieved
        });
        let met = |game: &&Achieved| game.lines >= goal.lines && game.difficult_share >= goal.difficult_share;
        let met = results.iter().filter(met).count();
        let shares = results.iter().map(|game| game.difficult_share);
        println!(
            "{:?}: {met} of {games} games met the goal; lines from fours and T-spins: mean {}%, least {}%; mean score {}",
            goal.rule_set,
            shares.clone().sum::<u32>() / games,
            shares.min().unwrap_or(0),
            results.iter().map(|game| game.score).sum::<u64>() / u64::from(games),
        );
        all_met &= met == results.len();
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn attempt(goal: &Goal, seed: u32, speed: Speed) -> Achieved {
    let setup =
        Setup::new(goal.rule_set, Mode::Marathon, seed).with_level(StartLevel::nearest(goal.level.into()));
    let (mut player, search) = (Player::new(setup, speed), Search::for_game(&setup));
    let mut difficult_lines = 0;
    while player.recording().game().tally().lines < goal.lines && player.play_piece(&search) {
        let clear = player.recording().game().last_lock().map(|lock| lock.clear).unwrap_or_default();
        difficult_lines += if clear.is_difficult() { u32::from(clear.rows) } else { 0 };
    }
    let tally = player.recording().game().tally();
    Achieved {
        lines: tally.lines,
        difficult_share: 100 * difficult_lines / tally.lines.max(1),
        score: tally.score,
    }
}
