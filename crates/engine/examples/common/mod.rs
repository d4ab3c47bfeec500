//! Runs a check on each line of a file, as the checking examples do.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use engine::Cell;
use serde::de::DeserializeOwned;

/// Prints each problem, and then the counts.
pub fn check_file(path: &Path, check_line: fn(&str) -> Result<(), String>) -> ExitCode {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) => {
            eprintln!("cannot read {}: {error}", path.display());
            return ExitCode::from(2);
        }
    };
    if bytes.starts_with(b"\x1f\x8b") {
        eprintln!("{} is compressed: unzip it first, as with gunzip --keep", path.display());
        return ExitCode::from(2);
    }
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
    let (mut passed, mut failed) = (0, 0);
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        // Files that were joined have a byte-order mark at each seam.
        let line = line.trim_start_matches('\u{feff}');
        if line.trim().is_empty() {
            continue;
        }
        match check_line(line) {
            Ok(()) => passed += 1,
            Err(problem) => {
                println!("line {number}: {problem}");
                failed += 1;
            }
        }
    }
    if passed + failed == 0 {
        println!("{} holds no cases", path.display());
    }
    println!("{passed} passed, {failed} failed");
    if passed > 0 && failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

pub fn from_json<T: DeserializeOwned>(line: &str) -> Result<T, String> {
    // Serde sees one line at a time, so its own line number would mislead.
    serde_json::from_str(line).map_err(|error| error.to_string().replace("at line 1 ", "at "))
}

pub fn sorted(mut cells: [Cell; 4]) -> [Cell; 4] {
    cells.sort_unstable();
    cells
}
