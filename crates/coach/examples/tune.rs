//! Finds the coach's weights by the cross-entropy method: draw many sets of weights from a normal
//! distribution, play with each, and move the distribution to the best of them.

mod common;

use clap::{Args, Parser, ValueEnum, value_parser};
use coach::protocol::Speed;
use coach::{Player, ScoreJudge, Search, SurvivalJudge, research};
use common::Threads;
use engine::{End, Mode, Random, RuleSet, Setup, StartLevel, StartLines};
use rayon::prelude::*;

/// Prints weights to paste into scoring.rs or survival.rs in crates/coach/src/evaluation/.
#[derive(Parser)]
struct Arguments {
    /// Which weights to tune. Modern uses the scoring ones
    #[arg(long, value_name = "NAME", default_value = "scoring", ignore_case = true)]
    weights: Weights,
    /// The height of the research game that tunes the survival weights
    #[arg(long, value_name = "ROWS", default_value_t = 7, value_parser = common::height())]
    height: u8,
    #[command(flatten)]
    plan: Plan,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Weights {
    Scoring,
    Survival,
}

/// The seeds below this are left unseen, for measuring.
const FIRST_SEED: u32 = 1 << 31;
/// How far a generation moves the distribution. Less than all the way averages out the luck.
const LEARNING_RATE: f32 = 0.6;
/// The spread never falls below this share of the first, or the search would stop too early.
const LEAST_SPREAD: f32 = 0.25;

const PIECES: u32 = 200;
const TOP_OUT_PENALTY: f64 = 20_000.0;
const HOLE_PENALTY: f64 = 200.0;

#[derive(Args)]
struct Plan {
    /// How many generations to draw
    #[arg(long, value_name = "COUNT", default_value_t = 30)]
    #[arg(value_parser = value_parser!(u32).range(1..=1000))]
    generations: u32,
    /// How many sets of weights a generation has
    #[arg(long, value_name = "COUNT", default_value_t = 48)]
    #[arg(value_parser = value_parser!(u32).range(8..=1000))]
    population: u32,
    /// How many games each set of weights plays
    #[arg(long, value_name = "COUNT", default_value_t = 6, value_parser = value_parser!(u32).range(1..=1000))]
    games: u32,
    /// Chooses the games, which are all on seeds from 2147483648 up
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(0..=65_535))]
    seed: u32,
}

fn main() {
    let Arguments { weights, height, plan, threads } = Arguments::parse();
    threads.start();

    let (names, found): (&[&str], Vec<f32>) = match weights {
        Weights::Scoring => (&ScoreJudge::FEATURES, plan.tune(ScoreJudge::GUESS.0, modern_points).into()),
        Weights::Survival => {
            let lines =
                |weights, seed| research::play(&SurvivalJudge(weights), height, Random::new(seed, 0)) as f64;
            (&SurvivalJudge::FEATURES, plan.tune(SurvivalJudge::DT_10.0, lines).into())
        }
    };
    for (name, weight) in names.iter().zip(found) {
        println!("{weight:.2}, // {name}");
    }
}

impl Plan {
    /// `play` gives the result of one game, from the weights and a seed.
    fn tune<const N: usize>(&self, start: [f32; N], play: impl Fn([f32; N], u32) -> f64 + Sync) -> [f32; N] {
        let first_spread = start.map(|weight| 0.5 + weight.abs() / 3.0);
        let (mut mean, mut spread) = (start, first_spread);
        let mut random = Random::new(FIRST_SEED, self.seed);
        for generation in 0..self.generations {
            let draw = |_| std::array::from_fn(|i| mean[i] + spread[i] * normal(&mut random));
            let drawn: Vec<[f32; N]> = (0..self.population).map(draw).collect();
            // All play the same games, so that none is chosen for its pieces; the next generation gets new ones.
            let first_seed = FIRST_SEED + (self.seed << 14) + generation * self.games;
            let mean_result = |&weights: &[f32; N]| {
                let games = (0..self.games).map(|game| play(weights, first_seed + game));
                games.sum::<f64>() / f64::from(self.games)
            };
            // They are collected first, because the rounding of a parallel sum would depend on the threads.
            let results: Vec<_> = drawn.par_iter().map(mean_result).collect();
            let average = results.iter().sum::<f64>() / f64::from(self.population);

            let mut elite: Vec<_> = results.into_iter().zip(drawn).collect();
            elite.sort_by(|a, b| b.0.total_cmp(&a.0));
            elite.truncate(elite.len() / 4);
            for i in 0..N {
                let (values, count) = (elite.iter().map(|(_, weights)| weights[i]), elite.len() as f32);
                let centre = values.clone().sum::<f32>() / count;
                let deviation = (values.map(|value| (value - mean[i]).powi(2)).sum::<f32>() / count).sqrt();
                mean[i] += LEARNING_RATE * (centre - mean[i]);
                spread[i] += LEARNING_RATE * (deviation.max(LEAST_SPREAD * first_spread[i]) - spread[i]);
            }
            eprintln!(
                "generation {}: mean {average:.0}, best {:.0}, weights {mean:.2?}",
                generation + 1,
                elite[0].0
            );
        }
        mean
    }
}

/// Twelve uniform numbers add up to very nearly a normal one.
fn normal(random: &mut Random) -> f32 {
    (0..12).map(|_| f32::from(random.below(255)) / 254.0).sum::<f32>() - 6.0
}

/// The points of a short game of Modern, as if at level 1, through real inputs.
fn modern_points(weights: [f32; 24], seed: u32) -> f64 {
    // The coach must also advise on other people's messes, and under fast gravity.
    let (lines, level) = [(0, 1), (5, 9), (10, 1)][seed as usize % 3];
    let setup = Setup::new(RuleSet::Modern, Mode::Marathon, seed)
        .with_lines(StartLines::nearest(lines.into()))
        .with_level(StartLevel::nearest(level.into()));
    // A narrow search is quick, and weights that are safe with it are safer still with the page's.
    let search = Search { judge: &ScoreJudge(weights), width: 4, depth: 3 };
    let mut player = Player::new(setup, Speed::Swift);
    let mut points = 0;
    while player.recording().game().tally().pieces < PIECES && player.play_piece(&search) {
        points += player.recording().game().last_lock().map_or(0, |lock| lock.clear.guideline_points());
    }
    let game = player.recording().game();
    let top_out = if game.end() == Some(End::TopOut) { TOP_OUT_PENALTY } else { 0.0 };
    f64::from(points) - top_out - HOLE_PENALTY * f64::from(game.board().holes())
}
