//! The command-line options and helpers that several of the coach's examples have in common.

// Each example uses only a part of this.
#![allow(dead_code)]

pub mod adam;
pub mod ladder;

use std::fmt::Display;
use std::fs;
use std::path::Path;

use clap::builder::{PossibleValuesParser, RangedI64ValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, value_parser};
use coach::Coach;
use coach::protocol::{Answer, Question, Review};
use coach::research::HEIGHTS;
use coach::versus::Network;
use engine::RuleSet;
use rayon::ThreadPoolBuilder;
use replay::Run;
use strum::VariantArray;

#[derive(Args)]
pub struct Threads {
    /// How many threads to use, which does not change the result [default: one for each core]
    #[arg(long, value_name = "COUNT", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    pub fn start(&self) {
        // Rayon takes 0 to mean one thread for each core.
        let count = self.threads.map_or(0, usize::from);
        ThreadPoolBuilder::new().num_threads(count).build_global().expect("the threads start");
    }
}

/// Reads a variant by its name. The library's enums do not depend on clap, so they cannot derive this.
pub fn variant<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + Copy + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into())).map(|name| {
        let is_named = |&variant: &T| name.eq_ignore_ascii_case(variant.into());
        T::VARIANTS.iter().copied().find(is_named).expect("clap has checked the name")
    })
}

/// Reads how many pieces a versus search looks ahead.
pub fn depth() -> RangedI64ValueParser<usize> {
    (1..=6).into()
}

/// Reads how many positions a versus search values for each move.
pub fn nodes() -> RangedI64ValueParser<usize> {
    (0..=10_000_000).into()
}

/// Reads the height of the research game's field.
pub fn height() -> RangedI64ValueParser<u8> {
    (i64::from(*HEIGHTS.start())..=i64::from(*HEIGHTS.end())).into()
}

/// Reads a file that the `train` example wrote, or ends the program with an error.
pub fn read_network(path: &Path, rule_set: RuleSet) -> Network {
    read_file(path, "a network for these rules", |text| Network::from_text(rule_set.latest(), text))
}

/// Ends the program with an error if the file cannot be read, or is not `what` it should be.
pub fn read_file<T>(path: &Path, what: &str, parse: impl Fn(&str) -> Option<T>) -> T {
    let name = path.display();
    let text = fs::read_to_string(path).unwrap_or_else(|error| fail(format!("cannot read {name}: {error}")));
    parse(&text).unwrap_or_else(|| fail(format!("{name} is not {what}")))
}

pub fn write_file(path: &Path, text: &str) {
    fs::write(path, text).unwrap_or_else(|error| fail(format!("cannot write {}: {error}", path.display())));
}

/// Ends the program as clap does for a bad argument.
pub fn fail(problem: impl Display) -> ! {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{problem}\n")).exit()
}

pub fn review(run: &Run) -> Review {
    let (mut coach, mut question) = (Coach::default(), Question::Review(run.encode(), Default::default()));
    loop {
        match coach.answer(question) {
            Answer::Reviewed(review) => return review.open().expect("the review can be read"),
            Answer::Reviewing { .. } => question = Question::ReviewMore,
            other => panic!("{other:?} is no review"),
        }
    }
}
