//! Sets two versus players against each other, a piece each in turn.

mod common;

use coach::versus::sparring::{Sparrer, deliver};
use coach::versus::{Effort, Network, Tactician};
use coach::{Choice, Search};
use common::{Arguments, in_parallel};

const USAGE: &str = "usage: spar [--rules NAME] [--games COUNT] [--seed N] [--threads COUNT]
            [--network FILE] [--depth PIECES] [--nodes COUNT]
            [--rival NAME] [--rival-network FILE] [--rival-depth PIECES] [--rival-nodes COUNT]

Prints each side's wins and attack a piece. Both are the top rung unless told otherwise.
  --rules  modern (default), handheld or colour
  --games  default 100; one that lasts 1,500 pieces is drawn
  --seed   0 to 1000000000 (default 1)
  --rival  versus (default), or solo: the judgement that gives hints";

const MOST_TURNS: u32 = 1500;

fn main() {
    let mut arguments = Arguments::read(USAGE);
    let rule_set = arguments.rule_set();
    let games = arguments.number("--games", 1..=1_000_000, 100);
    let first_seed = arguments.number("--seed", 0..=1_000_000_000, 1);
    let threads = arguments.threads();
    let sides = ["", "rival-"].map(|prefix| {
        let network = arguments.network(&format!("--{prefix}network"), rule_set);
        (network.unwrap_or_else(|| Network::trained(rule_set)), arguments.effort(prefix, Effort::FULL))
    });
    let is_solo = match arguments.text("--rival").as_deref() {
        None | Some("versus") => false,
        Some("solo") => true,
        Some(other) => arguments.fail(format!("there is no rival called \"{other}\"")),
    };
    arguments.finish();

    let choose = |side: usize, seat: &Sparrer| -> Option<Choice> {
        let (position, (network, effort)) = (&seat.situation().position, &sides[side]);
        if side == 1 && is_solo {
            return Some(Search::for_game(&position.setup).best(position, &position.choices())?.choice);
        }
        Tactician { network, effort: *effort }.best(seat.situation(), &position.choices())
    };
    let results = in_parallel(threads, games, |game| {
        // Each side has its own pieces, or two equal players would only ever cancel each other.
        let mut seats = [0, 1].map(|side| Sparrer::new(rule_set, first_seed + 2 * game + side));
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
    });
    let turns: f64 = results.iter().map(|&(turns, ..)| f64::from(turns)).sum();
    for (side, name) in ["player", "rival"].into_iter().enumerate() {
        let wins = results.iter().filter(|(.., is_out)| !is_out[side] && is_out[1 - side]).count();
        let attack: f64 = results.iter().map(|(_, attack, _)| f64::from(attack[side])).sum();
        println!("{name}: {wins} wins, {:.3} attack a piece", attack / turns);
    }
    println!("{:.0} pieces a game", turns / f64::from(games));
}
