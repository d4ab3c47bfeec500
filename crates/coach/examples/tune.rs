//! Finds the coach's weights by the cross-entropy method: draw many sets of weights from a normal
//! distribution, play with each, and move the distribution to the best of them.

mod common;

use coach::protocol::Speed;
use coach::{Player, ScoreJudge, Search, SurvivalJudge, research};
use common::{Arguments, in_parallel};
use engine::{End, Mode, Random, RuleSet, Setup, StartLevel, StartLines};

const USAGE: &str = "usage: tune [--weights NAME] [--generations COUNT] [--population COUNT] [--games COUNT]
            [--height ROWS] [--seed N] [--threads COUNT]

Prints weights to paste into scoring.rs or survival.rs in src/coach/evaluation/.
  --weights      scoring (default; Modern's) or survival
  --generations  default 30
  --population   sets of weights in a generation (default 48)
  --games        for each set (default 6)
  --height       of the research game that tunes survival (default 7)
  --seed         0 to 65535 (default 0); all games are on seeds from 2147483648 up
  --threads      default: every core";

/// The seeds below this are left unseen, for measuring.
const FIRST_SEED: u32 = 1 << 31;
/// How far a generation moves the distribution. Less than all the way averages out the luck.
const LEARNING_RATE: f32 = 0.6;
/// The spread never falls below this share of the first, or the search would stop too early.
const LEAST_SPREAD: f32 = 0.25;

const PIECES: u32 = 200;
const TOP_OUT_PENALTY: f64 = 20_000.0;
const HOLE_PENALTY: f64 = 200.0;

struct Plan {
    generations: u32,
    population: u32,
    games: u32,
    seed: u32,
    threads: usize,
}

fn main() {
    let mut arguments = Arguments::read(USAGE);
    let plan = Plan {
        generations: arguments.number("--generations", 1..=1000, 30),
        population: arguments.number("--population", 8..=1000, 48),
        games: arguments.number("--games", 1..=1000, 6),
        seed: arguments.number("--seed", 0..=65_535, 0),
        threads: arguments.threads(),
    };
    let height = arguments.number("--height", research::HEIGHTS, 7);
    let weights = arguments.text("--weights");
    arguments.finish();

    let (names, found): (&[&str], Vec<f32>) = match weights.as_deref() {
        None | Some("scoring") => {
            (&ScoreJudge::FEATURES, plan.tune(ScoreJudge::GUESS.0, modern_points).into())
        }
        Some("survival") => {
            let lines =
                |weights, seed| research::play(&SurvivalJudge(weights), height, Random::new(seed, 0)) as f64;
            (&SurvivalJudge::FEATURES, plan.tune(SurvivalJudge::DT_10.0, lines).into())
        }
        Some(other) => arguments.fail(format!("there are no weights called \"{other}\"")),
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
            let results = in_parallel(self.threads, self.population, |index| {
                let games = (0..self.games).map(|game| play(drawn[index as usize], first_seed + game));
                games.sum::<f64>() / f64::from(self.games)
            });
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
