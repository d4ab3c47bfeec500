//! Trains Classic's network by playing. The same arguments always give the same file.
//!
//! Each lesson is a stack and a piece. What it teaches is the least risk among that piece's moves, as the network
//! itself sees them, averaged over the pieces that may come next.

mod common;

use std::path::PathBuf;

use clap::{Parser, value_parser};
use coach::classic::{
    INPUTS, Network, RiskSearch, SearchState, Stack, Step, Timing, UNITS, Units, risk_among,
};
use coach::protocol::{PlayStyle, TapRate};
use common::adam::Adam;
use engine::{Random, Tetromino};

/// Writes a network for crates/coach/src/classic/network.txt.
#[derive(Parser)]
struct Arguments {
    /// Where to write the network
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// A network to go on from. Without one, training starts from small random weights
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many thousands of pieces to play
    #[arg(long, value_name = "THOUSANDS", default_value_t = 10_000)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    pieces: u32,
    /// The first learning rate, which falls steadily to nothing
    #[arg(long, value_name = "MILLIONTHS", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    rate: u32,
    /// Chooses the pieces
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
}

/// Games are played side by side, so that the lessons of a batch are unlike each other.
const GAMES: usize = 256;
const LONGEST_GAME: u32 = 400;
const REPORTS: usize = 20;
/// Taps a second, or 0 for DAS, and frames a row. Levels 18 and 19 decide most games, so they come up most.
const PACES: [(i64, u32); 16] = [
    (0, 3),
    (0, 3),
    (0, 2),
    (0, 2),
    (0, 2),
    (12, 3),
    (12, 3),
    (12, 2),
    (12, 2),
    (0, 5),
    (0, 13),
    (8, 3),
    (8, 2),
    (15, 2),
    (20, 2),
    (20, 1),
];
/// In some games one move in this many is made at random, so that the network learns of bad stacks too.
const SLIPS: [u8; 4] = [255, 255, 80, 20];

struct Game {
    state: SearchState,
    piece: Tetromino,
    played: u32,
    slips: u8,
}

impl Game {
    fn new(random: &mut Random) -> Self {
        let (rate, frames_a_row) = pick(&PACES, random);
        let timing =
            Timing::before_spawn(TapRate::new(rate).map_or(PlayStyle::Das, PlayStyle::Taps), 0, frames_a_row);
        let state = SearchState { stack: Stack::default(), timing };
        Self { state, piece: pick(&Tetromino::ALL, random), played: 0, slips: pick(&SLIPS, random) }
    }
}

fn pick<T: Copy>(all: &[T], random: &mut Random) -> T {
    all[usize::from(random.below(all.len() as u8))]
}

fn main() {
    let Arguments { out, from, pieces, rate, seed } = Arguments::parse();
    let mut random = Random::new(seed, 9);
    let first_guidance = if from.is_some() { 0.0 } else { 0.05 };
    let mut network = from.map_or_else(
        || first_network(&mut random),
        |file| common::read_file(&file, "a Classic network", Network::from_text),
    );
    let mut adam = Adam::new(network.weights.len(), 1e-6, 1e-5, 0.003);
    let mut games: Vec<_> = (0..GAMES).map(|_| Game::new(&mut random)).collect();
    let rounds = (1000 * pieces as usize).div_ceil(GAMES * REPORTS);
    for report in 0..REPORTS {
        let (mut clears, mut top_outs) = ([0; 5], 0);
        for round in 0..rounds {
            let left = 1.0 - (report * rounds + round) as f32 / (REPORTS * rounds) as f32;
            let guidance = first_guidance * (2.0 * left - 1.0).max(0.0).powi(2);
            let mut gradient = vec![[0.0; UNITS]; network.weights.len()];
            for game in &mut games {
                match play_piece(&network, game, guidance, &mut random, &mut gradient) {
                    Some(cleared) => clears[usize::from(cleared)] += u32::from(cleared),
                    None => (top_outs, game.played) = (top_outs + 1, LONGEST_GAME),
                }
                if game.played >= LONGEST_GAME {
                    *game = Game::new(&mut random);
                }
            }
            adam.descend(&mut network.weights, &gradient, left * rate as f32 / 1e6);
        }
        let lines = clears.iter().sum::<u32>();
        let (tetris_rate, lasted) = (100 * clears[4] / lines.max(1), lines / top_outs.max(1));
        eprintln!(
            "{}%: tetris rate {tetris_rate}%, {lasted} lines for a top-out",
            100 * (report + 1) / REPORTS
        );
        common::write_file(&out, &network.to_text());
    }
}

fn first_network(random: &mut Random) -> Network {
    let mut small = |_| (f32::from(random.below(201)) - 100.0) / 2500.0;
    Network { weights: (0..INPUTS + Tetromino::ALL.len()).map(|_| std::array::from_fn(&mut small)).collect() }
}

/// Returns the rows that it cleared, or `None` at a top-out.
fn play_piece(
    network: &Network,
    game: &mut Game,
    guidance: f32,
    random: &mut Random,
    gradient: &mut [Units],
) -> Option<u8> {
    let mut steps = study(network, &game.state, game.piece, gradient);
    let first_draw = Tetromino::ALL.get(usize::from(random.below(8))).filter(|&&it| it != game.piece);
    let next = first_draw.copied().unwrap_or_else(|| pick(&Tetromino::ALL, random));
    // The bits of a positive number sort as it does.
    steps.sort_by_cached_key(|step| (step.risk(next) + guidance * untidiness(&step.after.stack)).to_bits());
    let best = *steps.first()?;
    // The search also asks about the moves that are not made, and most of all about the runners-up.
    if random.below(3) == 0 {
        let among = pick(&[3, 6, steps.len()], random).min(steps.len());
        study(network, &pick(&steps[..among], random).after, pick(&Tetromino::ALL, random), gradient);
    }
    let made = if random.below(game.slips) == 0 { pick(&steps, random) } else { best };
    (game.state, game.piece, game.played) = (made.after, next, game.played + 1);
    Some(made.cleared)
}

/// A new network would never come upon a clear of four. So at first its games are steered towards a flat stack
/// with a well on the right.
fn untidiness(Stack(columns): &Stack) -> f32 {
    let heights = columns.map(|cells| u32::BITS - cells.leading_zeros());
    let holes = heights.iter().sum::<u32>() - columns.iter().map(|cells| cells.count_ones()).sum::<u32>();
    let steps: u32 = heights[..9].windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
    let in_well = if heights[4] < 10 { columns[9].count_ones() } else { 0 };
    (8 * holes + 3 * in_well + steps) as f32 / 8.0
}

/// Adds one lesson to the gradient, and returns the moves that it came from.
fn study(network: &Network, state: &SearchState, piece: Tetromino, gradient: &mut [Units]) -> Vec<Step> {
    let search = RiskSearch(network);
    let (steps, hidden) = (search.steps(state, piece), network.hidden(&state.stack, &state.timing));
    let error = (network.output(&hidden, piece) - risk_among(&steps, piece)) / GAMES as f32;
    let output = INPUTS + piece as usize;
    let is_active = |unit: usize| unit == 1 || unit > 1 && hidden[unit] > 0.0;
    let back: Units =
        std::array::from_fn(|unit| if is_active(unit) { network.weights[output][unit] } else { 0.0 });
    let mut add = |row: usize, units: &Units| {
        gradient[row].iter_mut().zip(units).for_each(|(sum, unit)| *sum += error * unit);
    };
    add(output, &hidden);
    state.stack.describe(&state.timing, |input| add(input, &back));
    steps
}
