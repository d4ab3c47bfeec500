//! Makes and grades the packs of puzzles.

use brickfall::screens::learn::content::Pack;
use clap::{Parser, value_parser};
use coach::puzzle::{
    GoalTracker, Puzzle, PuzzleAnswer, PuzzleStatus, PuzzleSurvey, PuzzleTheme, SHOW_BUDGET,
};
use engine::{Button, Handling, Input, Random};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use strum::VariantArray;

/// Prints the packs of puzzles. Each line has a pack, a grade and a puzzle.
#[derive(Parser)]
struct Arguments {
    /// The default seed gives the puzzles that the game comes with
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// How many threads to use, which does not change the result [default: one for each core]
    #[arg(long, value_name = "COUNT", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

const SURVEY_BUDGET: u32 = 400_000;
/// With more, it is solved by accident.
const MOST_SOLUTIONS: u32 = 4;

/// How many puzzles of which theme, with how many pieces.
fn recipes(pack: Pack) -> Vec<(usize, PuzzleTheme, u8)> {
    use PuzzleTheme::{Combo, Dig, PerfectClear, Rows, Spin};
    let rising = |theme| vec![(6, theme, 2), (14, theme, 3), (14, theme, 4), (6, theme, 5)];
    match pack {
        Pack::First => vec![(5, Rows, 1), (6, Rows, 2), (3, Dig, 2), (3, Combo, 2), (3, PerfectClear, 2)],
        Pack::Rows => rising(Rows),
        Pack::Dig => vec![(6, Dig, 2), (18, Dig, 3), (16, Dig, 4)],
        Pack::Spin => vec![(10, Spin, 2), (16, Spin, 3), (14, Spin, 4)],
        Pack::Combo => vec![(12, Combo, 3), (14, Combo, 4), (10, Combo, 5), (4, Combo, 6)],
        Pack::PerfectClear => rising(PerfectClear),
    }
}

fn grade(pack: Pack, survey: PuzzleSurvey) -> u32 {
    if pack == Pack::First {
        1
    } else {
        (survey.fewest_pieces + u32::from(survey.needs_hold) - 1).clamp(1, 5)
    }
}

fn is_solved_by_drop_alone(puzzle: &Puzzle) -> bool {
    let (mut game, mut attempt) = (puzzle.game(Handling::DEFAULT, 0), GoalTracker::new(puzzle));
    while attempt.follow(&game) == PuzzleStatus::Going {
        game.apply(0, Input::Press(Button::HardDrop));
    }
    attempt.status() == PuzzleStatus::Solved
}

/// `None` unless it makes a good puzzle.
fn survey(pack: Pack, puzzle: &Puzzle) -> Option<PuzzleSurvey> {
    if puzzle.is_obvious() != (pack == Pack::First) || is_solved_by_drop_alone(puzzle) {
        return None;
    }
    let survey = puzzle.survey(MOST_SOLUTIONS, SURVEY_BUDGET)?;
    let can_be_shown = || matches!(puzzle.solve(SHOW_BUDGET), PuzzleAnswer::Solution(_));
    (survey.fewest_pieces == puzzle.pieces() && can_be_shown()).then_some(survey)
}

/// Easiest first: by grade, then by pieces, then by the placements there are to try for each solution.
fn make(pack: Pack, mut random: Random) -> Vec<(Puzzle, PuzzleSurvey)> {
    let mut made: Vec<(Puzzle, PuzzleSurvey)> = Vec::new();
    for (count, theme, pieces) in recipes(pack) {
        let wanted = made.len() + count;
        while made.len() < wanted {
            let Some(puzzle) = theme.carve(pieces, &mut random).map(|carved| carved.puzzle) else { continue };
            let is_like = |other: &Puzzle| other.position.board == puzzle.position.board;
            let same_queues =
                made.iter().filter(|(other, _)| other.position.queue == puzzle.position.queue).count();
            if same_queues < 2 && !made.iter().any(|(other, _)| is_like(other)) {
                made.extend(survey(pack, &puzzle).map(|survey| (puzzle, survey)));
            }
        }
    }
    made.sort_by_key(|&(_, it)| (grade(pack, it), it.fewest_pieces, it.placements_tried / it.solutions));
    made
}

fn main() {
    let Arguments { seed, threads } = Arguments::parse();
    // Rayon takes 0 to mean one thread for each core.
    let threads = threads.map_or(0, usize::from);
    ThreadPoolBuilder::new().num_threads(threads).build_global().expect("the threads start");
    let make = |(index, &pack)| make(pack, Random::new(seed, index as u32));
    let packs: Vec<_> = Pack::VARIANTS.par_iter().enumerate().map(make).collect();
    for (&pack, puzzles) in Pack::VARIANTS.iter().zip(packs) {
        for (puzzle, survey) in puzzles {
            println!("{} {} {}", pack.name(), grade(pack, survey), puzzle.text());
        }
    }
}
