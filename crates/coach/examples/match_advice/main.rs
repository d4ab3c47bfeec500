//! Checks the review of matches. The bot levels play, and the mistakes that it marks are played out.

#[path = "../common/mod.rs"]
mod common;
mod play_out;

use std::process::ExitCode;

use clap::{Parser, value_parser};
use coach::Move;
use coach::protocol::Grade;
use coach::versus::{Network, Skill};
use common::{Threads, ladder, review};
use engine::{Mode, RuleSet, Setup};
use rayon::prelude::*;
use replay::{BotLevel, Timeline};

/// A round is stopped after about this many pieces a side.
const PIECES: u32 = 100;

/// Checks the review of matches, under Modern.
///
/// The advised move must come out ahead for 90% of the moves that are marked as mistakes or blunders,
/// and each bot level must be more accurate than the one below it.
#[derive(Parser)]
#[command(verbatim_doc_comment)]
struct Arguments {
    /// How many rounds each bot level plays against the level above it, or level 10 against itself
    #[arg(long, value_name = "COUNT", default_value_t = 20, value_parser = value_parser!(u32).range(1..=10_000))]
    games: u32,
    /// The seed of the first round. Training plays only those from 2147483648 up
    #[arg(long, value_name = "N", default_value_t = 2001, value_parser = value_parser!(u32).range(..1_000_000))]
    seed: u32,
    /// The most mistakes of one round that are played out. They are taken evenly through it
    #[arg(long, value_name = "COUNT", default_value_t = 2, value_parser = value_parser!(u32).range(1..=1000))]
    mistakes: u32,
    /// How often the game is played on from each of the two moves
    #[arg(long, value_name = "COUNT", default_value_t = 60, value_parser = value_parser!(u32).range(1..=1000))]
    play_outs: u32,
    #[command(flatten)]
    threads: Threads,
}

struct Checked {
    accuracy: u32,
    marked: u32,
    /// For each mistake that was played out: the mean of the rows by which the advised move came out ahead.
    leads: Vec<f64>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    arguments.threads.start();
    let network = Network::trained(RuleSet::Modern);
    let (mut accuracies, mut all_leads) = (Vec::new(), Vec::new());
    for level in BotLevel::RANGE {
        let games: Vec<_> = (0..arguments.games)
            .into_par_iter()
            .map(|game| check(level, game, &network, &arguments))
            .collect();
        let mean =
            |of: fn(&Checked) -> u32| f64::from(games.iter().map(of).sum::<u32>()) / games.len() as f64;
        let leads: Vec<_> = games.iter().flat_map(|it| it.leads.clone()).collect();
        let (accuracy, marked) = (mean(|it| it.accuracy), mean(|it| it.marked));
        println!(
            "level {level:2}: accuracy {accuracy:.1}, {marked:.1} mistakes a round, {} of {} ahead",
            ahead(&leads),
            leads.len()
        );
        accuracies.push(accuracy);
        all_leads.extend(leads);
    }
    let (ahead, count) = (ahead(&all_leads), all_leads.len());
    let (percent, lead) = (100.0 * ahead as f64 / count as f64, all_leads.iter().sum::<f64>() / count as f64);
    println!("ahead in {ahead} of {count} ({percent:.1}%), by {lead:.1} rows on average");
    let is_met = percent >= 90.0 && accuracies.is_sorted_by(|lower, higher| lower < higher);
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn ahead(leads: &[f64]) -> usize {
    leads.iter().filter(|&&lead| lead > 0.0).count()
}

fn check(level: u16, game: u32, network: &Network, arguments: &Arguments) -> Checked {
    let seed = arguments.seed + 10 * game + u32::from(level);
    let limit = PIECES * Skill::of(BotLevel::nearest(level.into())).period;
    let setup = Setup::new(RuleSet::Modern, Mode::Versus, seed);
    let run = ladder::round_of_bot_levels(setup, network, [level, level + 1], limit).run().clone();
    let (review, timeline) = (review(&run), Timeline::open(run).expect("the run replays"));
    let marked: Vec<_> = review.moves.iter().enumerate().filter(|it| it.1.grade >= Grade::Mistake).collect();
    let (wanted, count) = (marked.len().min(arguments.mistakes as usize), marked.len());
    let lead = |place: usize| {
        let (index, judged) = marked[(2 * place + 1) * count / (2 * wanted)];
        let played = Move::at(&timeline, index).expect("it was played");
        let better = judged.better.as_ref().expect("a mistake has a better move").made.into();
        let lead = |number| {
            let attack =
                |first| play_out::attack_after(&played.situation(), first, network, 1000 * seed + number);
            attack(better) - attack(played.choice)
        };
        f64::from((0..arguments.play_outs).map(lead).sum::<i32>()) / f64::from(arguments.play_outs)
    };
    Checked { accuracy: review.accuracy.into(), marked: count as u32, leads: (0..wanted).map(lead).collect() }
}
