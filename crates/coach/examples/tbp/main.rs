//! The coach's versus judgement as a Tetris Bot Protocol bot: one JSON object a line, in and out.

#[path = "../common/mod.rs"]
mod common;
mod messages;
mod table;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;

use clap::Parser;
use coach::versus::{Effort, Network, VersusBot};
use engine::RuleSet;
use messages::{Heard, Said};
use table::Table;

/// Speaks the Tetris Bot Protocol on standard input and output. The defaults are the top bot level's.
#[derive(Parser)]
struct Arguments {
    /// How many pieces the search looks ahead, from 1 to 6
    #[arg(long, value_name = "PIECES", default_value_t = Effort::FULL.depth, value_parser = common::depth())]
    depth: usize,
    /// How many positions the search values for each move
    #[arg(long, value_name = "COUNT", default_value_t = Effort::FULL.nodes, value_parser = common::nodes())]
    nodes: usize,
    /// A network from the train example
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

/// A `start` takes about 2,000 bytes.
const LONGEST_LINE: u64 = 1 << 20;

fn main() {
    let Arguments { depth, nodes, network } = Arguments::parse();
    let effort = Effort { depth, nodes };
    let network = network.map(|file| common::read_network(&file, RuleSet::Modern));

    let network = &network.unwrap_or_else(|| Network::trained(RuleSet::Modern));
    match converse(VersusBot { network, effort }, io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            std::process::exit(1);
        }
        _ => {}
    }
}

/// Goes on until `quit` or the end of the input.
fn converse(versus_bot: VersusBot, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut say = |said: Said| {
        writeln!(output, "{}", serde_json::to_string(&said)?)?;
        output.flush()
    };
    let version = env!("CARGO_PKG_VERSION");
    say(Said::Info { name: "Brickfall", version, author: "Brickfall", features: [] })?;
    let mut table = None;
    loop {
        let mut line = Vec::new();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        let heard = if length == 0 {
            Ok(Heard::Quit)
        } else if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err("the line is too long".into())
        } else {
            parse(&line)
        };
        let said = match heard {
            Ok(Heard::Quit) => return Ok(()),
            Ok(heard) => answer(versus_bot, &mut table, heard)
                .unwrap_or_else(|detail| Some(Said::Error { reason: "invalid_message", detail })),
            Err(detail) => Some(Said::Error { reason: "malformed_message", detail }),
        };
        said.map_or(Ok(()), &mut say)?;
    }
}

fn parse(line: &[u8]) -> Result<Heard, String> {
    // Some Windows shells begin a pipe with a byte-order mark.
    match line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line).trim_ascii() {
        [] => Ok(Heard::Unknown),
        text @ [b'{', ..] => serde_json::from_slice(text).map_err(|error| error.to_string()),
        _ => Err("a message is a JSON object".into()),
    }
}

fn answer(versus_bot: VersusBot, table: &mut Option<Table>, heard: Heard) -> Result<Option<Said>, String> {
    const NO_GAME: &str = "no game has been started";
    match heard {
        Heard::Rules => return Ok(Some(Said::Ready)),
        Heard::Suggest { incoming } => {
            let moves = table.as_ref().ok_or(NO_GAME)?.suggest(versus_bot, incoming);
            return Ok(Some(Said::Suggestion { moves }));
        }
        Heard::Start(start) => *table = Some(Table::new(start)?),
        Heard::Stop => *table = None,
        Heard::Play { r#move } => table.as_mut().ok_or(NO_GAME)?.play(r#move)?,
        Heard::NewPiece { piece } => table.as_mut().ok_or(NO_GAME)?.add_piece(piece),
        Heard::Quit | Heard::Unknown => {}
    }
    Ok(None)
}
