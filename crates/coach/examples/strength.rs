//! Plays the research game, to check the evaluation against published figures.

mod common;

use std::sync::Mutex;

use coach::{SurvivalJudge, research};
use common::{Arguments, in_parallel};
use engine::Random;

const USAGE: &str =
    "usage: strength [--height ROWS] [--games COUNT] [--seed N] [--weights NAME] [--threads COUNT]

Plays the research game and prints the mean lines.
  --height   4 to 20 (default 10); each row makes a game about three times as long
  --games    default 300
  --seed     0 to 4294967295 (default 1)
  --weights  tuned (default; the page's), dt-10, bcts or dellacherie
  --threads  default: every core; the result does not depend on it";

fn main() {
    let mut arguments = Arguments::read(USAGE);
    let height = arguments.number("--height", research::HEIGHTS, 10);
    let games = arguments.number("--games", 1..=10_000_000, 300);
    let seed = arguments.number("--seed", 0..=u32::MAX, 1);
    let weights = match arguments.text("--weights").as_deref() {
        None | Some("tuned") => SurvivalJudge::TUNED,
        Some("dt-10" | "dt10") => SurvivalJudge::DT_10,
        Some("bcts") => SurvivalJudge::BCTS,
        Some("dellacherie") => SurvivalJudge::DELLACHERIE,
        Some(other) => arguments.fail(format!("there are no weights called \"{other}\"")),
    };
    let threads = arguments.threads();
    arguments.finish();

    let progress = Mutex::new((0, 0));
    let results = in_parallel(threads, games, |game| {
        let lines = research::play(&weights, height, Random::new(seed, game));
        let (done, total) = &mut *progress.lock().expect("a game panicked");
        (*done, *total) = (*done + 1, *total + lines);
        if *done == 1 || *done % games.div_ceil(20) == 0 {
            eprintln!("{done} of {games} games, mean {}", *total / u64::from(*done));
        }
        lines as f64
    });
    let mean = results.iter().sum::<f64>() / f64::from(games);
    if games > 1 {
        let variance = results.iter().map(|lines| (lines - mean).powi(2)).sum::<f64>() / f64::from(games - 1);
        eprintln!("standard error {:.0}", (variance / f64::from(games)).sqrt());
    }
    println!("{mean:.1}");
}
