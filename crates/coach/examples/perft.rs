//! Counts the ways to place a queue of pieces, to check the move generator against others.

mod common;

use coach::perft;
use common::Arguments;
use engine::{Kind, RuleSet};

const USAGE: &str = "usage: perft QUEUE

Counts the sequences of placements for QUEUE under Modern's turning, from an empty field.
QUEUE is letters from IJLOSTZ, such as IOLJS or \"t, i, o\". Each one multiplies the time by about 25.";

fn main() {
    let mut arguments = Arguments::read(USAGE);
    let kind = |letter: char| Kind::ALL.into_iter().find(|kind| kind.letter().eq_ignore_ascii_case(&letter));
    let queue: Vec<Kind> = (arguments.rest().chars())
        .filter(|letter| !matches!(letter, ',' | ';' | '、'))
        .map(|letter| kind(letter).unwrap_or_else(|| arguments.fail(format!("\"{letter}\" is not a piece"))))
        .collect();
    if queue.is_empty() {
        arguments.fail("no queue given");
    }
    let rules = RuleSet::Modern.latest();
    println!("{}", perft(rules, &rules.empty_board(), &queue));
}
