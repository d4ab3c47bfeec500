//! Counts the queues that have a perfect clear. `docs/reference/puzzles.md` describes the input.
//!
//!     printf '4\thold\tT,*p4\t######..../######..../######..../######....\n' | cargo run --release --example perfect

use std::io::{self, Read, Write};
use std::process::ExitCode;

use clap::Parser;
use coach::perfect::{ClearReport, ClearSearch, Queues};
use encoding::typed::{folded, whole_number};
use engine::{Position, RuleSet, Tetromino};

/// Counts the queues that have a perfect clear, for each line of standard input.
///
/// A line has a height, hold or no-hold, a pattern and a field, with tabs between them.
#[derive(Parser)]
#[command(verbatim_doc_comment)]
struct Arguments {}

fn main() -> io::Result<ExitCode> {
    Arguments::parse();
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    // This honours a byte-order mark, so it also reads the UTF-16 that Windows shells write.
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let (mut out, mut status) = (io::stdout().lock(), ExitCode::SUCCESS);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !folded(line).is_empty()) {
        let answer = answer(line).unwrap_or_else(|cause| {
            status = ExitCode::FAILURE;
            format!("error: line {number}: {cause}")
        });
        writeln!(out, "{answer}")?;
    }
    Ok(status)
}

fn answer(line: &str) -> Result<String, String> {
    let columns: Vec<_> = line.split('\t').map(folded).collect();
    let [height, hold, pattern, field, ..] = &columns[..] else {
        return Err("expected a height, hold or no-hold, a pattern and a field, between tabs".into());
    };
    let rows = whole_number(height).and_then(|rows| u8::try_from(rows).ok()).filter(|&rows| rows > 0);
    let rows = rows.ok_or_else(|| format!("“{height}” is not a height"))?;
    let holds = match hold.as_str() {
        "hold" => true,
        "no-hold" => false,
        _ => return Err(format!("“{hold}” is neither hold nor no-hold")),
    };
    let position = Position::parse(RuleSet::Modern, &field.to_uppercase().replace('_', "."), "", "")
        .ok_or_else(|| format!("“{field}” is not rows of ten “#” or “.” between slashes"))?;
    let search = ClearSearch::over(&position, rows, holds, queues(pattern)?);
    match search.map_err(|error| error.to_string())?.finish() {
        ClearReport::Chance(chance) => Ok(format!("{}/{}", chance.solved, chance.queues)),
        other => unreachable!("a count ended in {other:?}"),
    }
}

fn queues(pattern: &str) -> Result<Queues, String> {
    let mut queues = Queues::only(&[]);
    let too_many = || format!("the pattern has more than {} queues", Queues::MOST);
    for part in pattern.split(',').filter(|part| !part.is_empty()) {
        let unknown = || format!("“{part}” is neither pieces nor *p1 to *p7");
        if let Some(count) = part.strip_prefix("*p").or((part == "*").then_some("1")) {
            let count = count.parse().ok().filter(|count| (1..=7).contains(count)).ok_or_else(unknown)?;
            queues = queues.then_drawn(&Tetromino::ALL, count).ok_or_else(too_many)?;
            continue;
        }
        for letter in part.to_uppercase().chars().take(Position::MOST_PIECES) {
            queues = queues
                .then_drawn(&[Tetromino::of_letter(letter).ok_or_else(unknown)?], 1)
                .ok_or_else(too_many)?;
        }
    }
    Ok(queues)
}
