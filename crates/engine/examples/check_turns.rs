//! Runs a file of Modern turns through the engine's turning and spin code, and prints each mismatch.
//!
//! The file has one JSON object a line; "Checking rotations" in `docs/reference/rules.md` describes its keys.

mod common;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use engine::{Board, Cell, Piece, RuleSet, Rules, Spin, Tetromino, Turn};
use serde::{Deserialize, Serialize};

use crate::common::sorted;

/// Checks Modern's turns against answers from elsewhere.
#[derive(Parser)]
struct Arguments {
    /// A file with one JSON case on each line, as docs/reference/rules.md describes
    file: PathBuf,
}

#[derive(Deserialize)]
struct Case {
    board: Vec<String>,
    piece: Tetromino,
    from: Facing,
    cells: [Cell; 4],
    #[serde(with = "TurnName")]
    turn: Turn,
    /// A missing key must not pass for `null`, which is serde's default for an `Option`.
    #[serde(deserialize_with = "Option::deserialize")]
    result: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
enum Facing {
    N,
    E,
    S,
    W,
}

#[derive(Deserialize)]
#[serde(remote = "Turn")]
enum TurnName {
    #[serde(rename = "cw")]
    Clockwise,
    #[serde(rename = "ccw")]
    CounterClockwise,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Spin", rename_all = "lowercase")]
enum SpinName {
    None,
    Mini,
    Full,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Outcome {
    cells: [Cell; 4],
    kick: usize,
    #[serde(with = "SpinName")]
    spin: Spin,
}

fn main() -> ExitCode {
    common::check_file(&Arguments::parse().file, check_line)
}

fn check_line(line: &str) -> Result<(), String> {
    let rules = RuleSet::Modern.latest();
    let (case, board, piece) = read_case(rules, line).map_err(|problem| format!("malformed: {problem}"))?;
    let expected = case.result.map(|outcome| Outcome { cells: sorted(outcome.cells), ..outcome });
    let found = rules.turn(&board, piece, case.turn).map(|turned| Outcome {
        cells: sorted(rules.cells(turned.piece)),
        kick: turned.kick,
        spin: turned.spin,
    });
    if found == expected {
        return Ok(());
    }
    let [expected, found] = [expected, found].map(|outcome| serde_json::json!(outcome));
    Err(format!("mismatch: {:?} from {:?}: expected {expected}, got {found}", case.piece, case.from))
}

fn read_case(rules: &Rules, line: &str) -> Result<(Case, Board, Piece), String> {
    let case: Case = common::from_json(line)?;
    let board = read_board(rules, &case.board)?;
    if !board.fits(case.cells) {
        return Err("`cells` overlap the stack or lie outside the field".into());
    }
    let piece = find_piece(rules, &case)
        .ok_or_else(|| format!("`cells` are not those of {:?} facing {:?}", case.piece, case.from))?;
    Ok((case, board, piece))
}

fn read_board(rules: &Rules, rows: &[String]) -> Result<Board, String> {
    let mut board = rules.empty_board();
    if rows.len() > usize::from(board.height) {
        return Err(format!("`board` has {} rows, and the field {}", rows.len(), board.height));
    }
    for (bits, row) in board.rows.iter_mut().zip(rows.iter().rev()) {
        if row.len() != usize::from(rules.width) || row.contains(|cell| cell != '.' && cell != '#') {
            return Err(format!("`board` row {row:?} is not {} of `.` and `#`", rules.width));
        }
        *bits = row.bytes().rev().fold(0, |bits, cell| bits << 1 | u16::from(cell == b'#'));
    }
    Ok(board)
}

fn find_piece(rules: &Rules, case: &Case) -> Option<Piece> {
    let at_origin = Piece { kind: case.piece, facing: case.from as u8, x: 0, y: 0 };
    let (cells, offsets) = (sorted(case.cells), sorted(rules.cells(at_origin)));
    let piece = at_origin.shifted(cells[0].0 - offsets[0].0, cells[0].1 - offsets[0].1);
    (sorted(rules.cells(piece)) == cells).then_some(piece)
}

#[cfg(test)]
mod tests {
    use super::check_line;

    /// A T at the left wall is kicked one column in.
    const CASE: &str = r#"{"board":["..#......."],"piece":"T","from":"E","cells":[[0,4],[0,5],[0,6],[1,5]],
        "turn":"cw","result":{"cells":[[0,5],[1,4],[1,5],[2,5]],"kick":1,"spin":"none"}}"#;

    fn problem_with(old: &str, new: &str) -> String {
        check_line(&CASE.replace(old, new)).unwrap_err()
    }

    #[test]
    fn a_right_answer_passes() {
        assert_eq!(check_line(CASE), Ok(()));
    }

    #[test]
    fn wrong_cells_kick_or_spin_are_a_mismatch() {
        for (old, new) in [("[1,4]", "[1,6]"), (r#""kick":1"#, r#""kick":2"#), ("none", "mini")] {
            assert!(problem_with(old, new).starts_with("mismatch"), "{new}");
        }
    }

    #[test]
    fn a_malformed_line_names_its_error() {
        for (old, new, named) in [
            ("result", "answer", "missing field `result`"),
            ("..#.......", "..#", "`board` row"),
            ("..#.......", "..x.......", "`board` row"),
            ("[0,4]", "[-1,4]", "outside the field"),
            ("[0,4]", "[3,4]", "not those of T facing E"),
            ("cw", "half", "unknown variant `half`"),
        ] {
            let problem = problem_with(old, new);
            assert!(problem.starts_with("malformed") && problem.contains(named), "{problem}");
        }
    }
}
