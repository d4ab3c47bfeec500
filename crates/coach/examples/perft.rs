//! Counts the ways to place a queue of pieces, to check the move generator against others.

mod common;

use clap::Parser;
use coach::perft;
use encoding::typed::folded;
use engine::{RuleSet, Tetromino};

/// Counts the sequences of placements for a queue under Modern's turning, from an empty field.
#[derive(Parser)]
struct Arguments {
    /// Letters from IJLOSTZ, such as IOLJS or "t, i, o". Each one multiplies the time by about 25
    #[arg(required = true)]
    queue: Vec<String>,
}

fn main() {
    let letters = folded(&Arguments::parse().queue.concat());
    let kind = |letter: char| Tetromino::of_letter(letter.to_ascii_uppercase());
    let queue: Vec<Tetromino> = letters
        .chars()
        .filter(|letter| !matches!(letter, ',' | ';' | '、'))
        .map(|letter| kind(letter).unwrap_or_else(|| common::fail(format!("\"{letter}\" is not a piece"))))
        .collect();
    if queue.is_empty() {
        common::fail("the queue has no pieces");
    }
    let rules = RuleSet::Modern.latest();
    println!("{}", perft(rules, &rules.empty_board(), &queue));
}
