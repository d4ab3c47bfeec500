//! Reads a fumen from each line of standard input, and prints its pages as a line of JSON. With `--write` it
//! prints the fumen as we write it. `docs/editor.md` describes the output.
//!
//!     echo 'v115@vhAVPJ' | cargo run --release --example fumen

#[path = "../../coach/examples/common/lines.rs"]
mod lines;

use std::io::{self, Write};
use std::process::ExitCode;

use engine::{Piece, RuleSet};
use fumen::{self, FumenCell, FumenPage};
use serde_json::{Value, json};

fn main() -> io::Result<ExitCode> {
    let writes = match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => false,
        [flag] if flag == "--write" => true,
        _ => {
            eprintln!("usage: fumen [--write] < FUMENS");
            return Ok(ExitCode::from(2));
        }
    };
    let mut out = io::stdout().lock();
    for line in lines::of_input()? {
        writeln!(
            out,
            "{}",
            answer(&line, writes).unwrap_or_else(|cause| json!({ "error": cause }).to_string())
        )?;
    }
    Ok(ExitCode::SUCCESS)
}

fn answer(line: &str, writes: bool) -> Result<String, String> {
    let pages = fumen::read(line).map_err(|error| error.to_string())?;
    if writes {
        return fumen::write(&pages).map_err(|error| error.to_string());
    }
    Ok(json!({ "pages": pages.iter().map(page_json).collect::<Vec<_>>() }).to_string())
}

fn page_json(page: &FumenPage) -> Value {
    let rows =
        page.field.rows.iter().rev().skip_while(|row| row.iter().all(|&cell| cell == FumenCell::Empty));
    json!({
        "field": rows.map(|row| row_text(row)).collect::<Vec<_>>(),
        "garbage": row_text(&page.field.garbage),
        "piece": page.piece.map(piece_json),
        "comment": *page.comment,
    })
}

fn piece_json(piece: Piece) -> Value {
    let mut cells = RuleSet::Modern.latest().cells(piece);
    cells.sort_unstable();
    json!({ "type": piece.kind.letter(), "cells": cells })
}

fn row_text(row: &[FumenCell]) -> String {
    let letter = |cell: &FumenCell| match cell {
        FumenCell::Empty => '.',
        FumenCell::Of(kind) => kind.letter(),
        FumenCell::Grey => 'X',
    };
    row.iter().map(letter).collect()
}
