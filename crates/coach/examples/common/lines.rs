//! Standard input as lines, however it was saved.

use std::io::{self, Read};

use encoding::typed::is_invisible;

/// Without the blank ones at the end.
pub fn of_input() -> io::Result<Vec<String>> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.trim_end_matches(is_invisible).lines().map(String::from).collect())
}
