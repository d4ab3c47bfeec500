//! Measures the coach under Classic's rules, through real key presses and the real engine.

mod common;

use std::time::Instant;

use clap::{Parser, value_parser};
use coach::protocol::{PlayStyle, Speed, TapRate};
use coach::{Player, Search};
use engine::{Mode, RuleSet, Setup, StartLevel};
use rayon::prelude::*;

/// Plays seeded Marathons until level 29 or a top-out.
#[derive(Parser)]
struct Arguments {
    /// How many games to play, on the seeds from 1 up
    #[arg(long, value_name = "COUNT", default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// The start level
    #[arg(long, value_name = "LEVEL", default_value_t = 18, value_parser = value_parser!(u8).range(0..=19))]
    level: u8,
    /// Taps a second, from 4 to 30. Without it the coach uses DAS
    #[arg(long, value_name = "RATE", value_parser = value_parser!(u8).range(4..=30))]
    taps: Option<u8>,
    #[command(flatten)]
    threads: common::Threads,
}

const LAST_LEVEL: u32 = 29;

fn main() {
    let Arguments { games, level, taps, threads } = Arguments::parse();
    threads.start();
    let style = taps.map_or(PlayStyle::Das, |rate| PlayStyle::Taps(TapRate::nearest(rate.into())));
    let play = |seed| {
        let setup =
            Setup::new(RuleSet::Classic, Mode::Marathon, seed).with_level(StartLevel::nearest(level.into()));
        let (mut player, search, start) =
            (Player::with_style(setup, Speed::Steady, style), Search::for_game(&setup), Instant::now());
        while player.recording().game().tally().level < LAST_LEVEL && player.play_piece(&search) {}
        (*player.recording().game().tally(), start.elapsed().as_secs_f64())
    };
    let (tallies, seconds): (Vec<_>, Vec<_>) = (1..=games).into_par_iter().map(play).unzip();

    let mean = |of: &dyn Fn(&engine::Tally) -> f64| tallies.iter().map(of).sum::<f64>() / f64::from(games);
    let score = mean(&|it| it.score as f64);
    let error = (mean(&|it| (it.score as f64 - score).powi(2)) / f64::from(games)).sqrt();
    let rate = 400.0 * mean(&|it| it.clears.quads.into()) / mean(&|it| it.lines.into());
    let arrived = 100.0 * mean(&|it| u8::from(it.level >= LAST_LEVEL).into());
    let ms = 1000.0 * seconds.iter().sum::<f64>() / f64::from(games) / mean(&|it| it.pieces.into());
    println!("mean score {score:.0} (standard error {error:.0}), tetris rate {rate:.1}%");
    println!("{arrived:.1}% of {games} games reached level {LAST_LEVEL}, at {ms:.2} ms a piece");
}
