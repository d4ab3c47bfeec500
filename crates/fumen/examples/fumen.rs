//! Reads a fumen from each line of standard input, and prints its pages as a line of JSON. With `--write` it
//! prints the fumen as we write it. `docs/reference/formats.md` describes the output.
//!
//!     echo 'v115@vhAVPJ' | cargo run --release --example fumen

use std::io::{self, Read, Write};

use clap::Parser;
use encoding::typed::is_invisible;
use engine::{Piece, RuleSet};
use fumen::{self, FumenCell, FumenPage};
use serde_json::{Value, json};

/// Reads a fumen from each line of standard input, and prints its pages as a line of JSON.
#[derive(Parser)]
struct Arguments {
    /// Print the fumen as Brickfall writes it instead
    #[arg(long)]
    write: bool,
}

fn main() -> io::Result<()> {
    let Arguments { write } = Arguments::parse();
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    // This honours a byte-order mark, so it also reads the UTF-16 that Windows shells write.
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let mut out = io::stdout().lock();
    for line in text.trim_end_matches(is_invisible).lines() {
        let answer = answer(line, write).unwrap_or_else(|cause| json!({ "error": cause }).to_string());
        writeln!(out, "{answer}")?;
    }
    Ok(())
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
