//! Plays the research game, to check the evaluation against published figures.

mod common;

use std::sync::Mutex;

use clap::{Parser, ValueEnum, value_parser};
use coach::{SurvivalJudge, research};
use common::Threads;
use engine::Random;
use rayon::prelude::*;

/// Plays the research game and prints the mean lines.
#[derive(Parser)]
struct Arguments {
    /// The height of the field, from 4 to 20. Each row makes a game about three times as long
    #[arg(long, value_name = "ROWS", default_value_t = 10, value_parser = common::height())]
    height: u8,
    /// How many games to play
    #[arg(long, value_name = "COUNT", default_value_t = 300)]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The seed from which all the games are drawn
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// Which weights to play with. The page uses the tuned ones
    #[arg(long, value_name = "NAME", default_value = "tuned", ignore_case = true)]
    weights: Weights,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Weights {
    Tuned,
    #[value(name = "dt-10", alias = "dt10")]
    Dt10,
    Bcts,
    Dellacherie,
}

fn main() {
    let Arguments { height, games, seed, weights, threads } = Arguments::parse();
    threads.start();
    let weights = match weights {
        Weights::Tuned => SurvivalJudge::TUNED,
        Weights::Dt10 => SurvivalJudge::DT_10,
        Weights::Bcts => SurvivalJudge::BCTS,
        Weights::Dellacherie => SurvivalJudge::DELLACHERIE,
    };

    let progress = Mutex::new((0, 0));
    let play = |game| {
        let lines = research::play(&weights, height, Random::new(seed, game));
        let (done, total) = &mut *progress.lock().expect("a game panicked");
        (*done, *total) = (*done + 1, *total + lines);
        if *done == 1 || *done % games.div_ceil(20) == 0 {
            eprintln!("{done} of {games} games, mean {}", *total / u64::from(*done));
        }
        lines as f64
    };
    let results: Vec<_> = (0..games).into_par_iter().map(play).collect();
    let mean = results.iter().sum::<f64>() / f64::from(games);
    if games > 1 {
        let variance = results.iter().map(|lines| (lines - mean).powi(2)).sum::<f64>() / f64::from(games - 1);
        eprintln!("standard error {:.0}", (variance / f64::from(games)).sqrt());
    }
    println!("{mean:.1}");
}
