//! Sets two versus players against each other, a piece each in turn.

mod common;

use std::path::PathBuf;

use clap::{Parser, ValueEnum, value_parser};
use coach::versus::sparring::{SparringSeat, deliver};
use coach::versus::{Effort, Network, VersusBot};
use coach::{Choice, Search};
use common::Threads;
use engine::RuleSet;
use rayon::prelude::*;

/// Prints each side's wins and attack a piece. Both are the top bot level unless told otherwise.
#[derive(Parser)]
struct Arguments {
    /// The rule set to play under
    #[arg(long = "rules", value_name = "NAME", default_value = "modern", ignore_case = true)]
    #[arg(value_parser = common::variant::<RuleSet>())]
    rule_set: RuleSet,
    /// How many games to play. One that lasts 1,500 pieces is drawn
    #[arg(long, value_name = "COUNT", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The seed of the first game
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(0..=1_000_000_000))]
    seed: u32,
    /// The player's network, from the train example
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// How many pieces the player looks ahead, from 1 to 6
    #[arg(long, value_name = "PIECES", default_value_t = Effort::FULL.depth, value_parser = common::depth())]
    depth: usize,
    /// How many positions the player values for each move
    #[arg(long, value_name = "COUNT", default_value_t = Effort::FULL.nodes, value_parser = common::nodes())]
    nodes: usize,
    /// Which judgement the rival plays by
    #[arg(long, value_name = "NAME", default_value = "versus", ignore_case = true)]
    rival: Rival,
    /// The rival's network, from the train example
    #[arg(long, value_name = "FILE")]
    rival_network: Option<PathBuf>,
    /// How many pieces the rival looks ahead, from 1 to 6
    #[arg(long, value_name = "PIECES", default_value_t = Effort::FULL.depth, value_parser = common::depth())]
    rival_depth: usize,
    /// How many positions the rival values for each move
    #[arg(long, value_name = "COUNT", default_value_t = Effort::FULL.nodes, value_parser = common::nodes())]
    rival_nodes: usize,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Rival {
    /// The same judgement as the player
    Versus,
    /// The judgement that gives hints
    Solo,
}

const MOST_TURNS: u32 = 1500;

fn main() {
    let arguments = Arguments::parse();
    let Arguments { rule_set, games, seed: first_seed, rival, .. } = arguments;
    arguments.threads.start();
    let sides = [
        (arguments.network, Effort { depth: arguments.depth, nodes: arguments.nodes }),
        (arguments.rival_network, Effort { depth: arguments.rival_depth, nodes: arguments.rival_nodes }),
    ];
    let sides = sides.map(|(file, effort)| {
        let network = file.map(|file| common::read_network(&file, rule_set));
        (network.unwrap_or_else(|| Network::trained(rule_set)), effort)
    });

    let choose = |side: usize, seat: &SparringSeat| -> Option<Choice> {
        let (position, (network, effort)) = (&seat.situation().position, &sides[side]);
        if side == 1 && rival == Rival::Solo {
            return Some(Search::for_game(&position.setup).best(position, &position.choices())?.choice);
        }
        VersusBot { network, effort: *effort }.best(seat.situation(), &position.choices())
    };
    let play = |game: u32| {
        // Each side has its own pieces, or two equal players would only ever cancel each other.
        let mut seats = [0, 1].map(|side| SparringSeat::new(rule_set, first_seed + 2 * game + side));
        let (mut turns, mut attack, mut is_out) = (0, [0; 2], [false; 2]);
        while turns < MOST_TURNS && is_out == [false; 2] {
            let played =
                [0, 1].map(|side| Some(choose(side, &seats[side]).and_then(|it| seats[side].play(it))?.1));
            is_out = played.map(|exchange| exchange.is_none());
            let played = played.map(Option::unwrap_or_default);
            attack = [0, 1].map(|side| attack[side] + played[side].sent + played[side].cancelled);
            deliver(&mut seats, played.map(|exchange| exchange.sent));
            turns += 1;
        }
        (turns, attack, is_out)
    };
    let results: Vec<_> = (0..games).into_par_iter().map(play).collect();
    let turns: f64 = results.iter().map(|&(turns, ..)| f64::from(turns)).sum();
    for (side, name) in ["player", "rival"].into_iter().enumerate() {
        let wins = results.iter().filter(|(.., is_out)| !is_out[side] && is_out[1 - side]).count();
        let attack: f64 = results.iter().map(|(_, attack, _)| f64::from(attack[side])).sum();
        println!("{name}: {wins} wins, {:.3} attack a piece", attack / turns);
    }
    println!("{:.0} pieces a game", turns / f64::from(games));
}
