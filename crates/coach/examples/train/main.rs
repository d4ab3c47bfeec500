//! Trains a versus network by self-play. The same arguments always give the same file.

#[path = "../common/mod.rs"]
mod common;
mod learner;
mod self_play;

use coach::versus::{Effort, Network, Tactician};
use common::Arguments;
use engine::Random;
use learner::{Learner, first_network};

const USAGE: &str =
    "usage: train --out FILE [--rules NAME] [--from FILE] [--lessons THOUSANDS] [--depth PIECES]
             [--nodes COUNT] [--rate MILLIONTHS] [--seed N]

Writes a network for src/coach/versus/networks/.
  --rules    modern (default), handheld or colour
  --from     a network to go on from (default: a guess)
  --lessons  about one for each piece played (default 1000)
  --depth    of the search (default 3)
  --nodes    for each move (default 300)
  --rate     the first learning rate (default 2000); it falls steadily to a twentieth of that
  --seed     0 to 255 (default 0); all games are on seeds from 2147483648 up";

/// The seeds below this are left unseen, for measuring.
const FIRST_SEED: u32 = 1 << 31;
/// How often a lesson is studied, on average.
const REPEATS: usize = 6;
const REPORTS: usize = 20;

fn main() {
    let mut arguments = Arguments::read(USAGE);
    let rule_set = arguments.rule_set();
    let from = arguments.network("--from", rule_set);
    let out = arguments.path("--out").unwrap_or_else(|| arguments.fail("--out is needed"));
    let lessons = 1000 * arguments.number("--lessons", 1..=100_000, 1000);
    let effort = arguments.effort("", Effort { depth: 3, nodes: 300 });
    let first_rate = arguments.number("--rate", 1..=100_000, 2000) as f32 / 1e6;
    let mut seed = FIRST_SEED + (arguments.number("--seed", 0..=255, 0) << 22);
    arguments.finish();

    let save = |network: &Network| {
        std::fs::write(&out, network.to_text())
            .unwrap_or_else(|error| arguments.fail(format!("{out}: {error}")));
    };
    let (rules, mut random) = (rule_set.latest(), Random::new(seed, 8));
    let mut learner = Learner::new(rules, from.unwrap_or_else(|| first_network(rules, &mut random)), random);
    let (mut done, usual) = (0, if rules.hold { 0.6 } else { 0.2 });
    for report in 1..=REPORTS {
        save(&learner.network);
        let (before, mut attack, mut top_outs, mut squares) = (done, 0, 0, 0.0);
        while done < lessons * report / REPORTS {
            let played =
                self_play::play(rule_set, Tactician { network: &learner.network, effort }, seed, usual);
            let count = played.lessons.len();
            played.lessons.into_iter().for_each(|lesson| learner.remember(lesson));
            let rate = first_rate * (1.0 - 0.95 * done as f32 / lessons as f32);
            if count > 0 {
                squares += learner.study(REPEATS * count, rate) * count as f32;
            }
            (seed, done, attack, top_outs) =
                (seed + 2, done + count, attack + played.attack, top_outs + played.top_outs);
        }
        let count = (done - before).max(1) as f32;
        let (attack, error) = (attack as f32 / count, (squares / count).sqrt());
        eprintln!("{done} lessons: attack {attack:.3} for each, {top_outs} top-outs, error {error:.2}");
    }
    save(&learner.network);
}
