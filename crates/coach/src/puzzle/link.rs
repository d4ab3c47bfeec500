//! A puzzle as a link: `bf2.p.PUZZLE.CHECKSUM`.

use encoding::envelope::{self, Checksum, MAX_BYTES, ReadError, find_tag, last_checksum};
use encoding::typed::plain;

use super::{Puzzle, pack_puzzle, unpack_puzzle};

const VERSION: u32 = 2;
/// Stands where a run has its header, which is never so short.
const KIND: &str = "p.";
/// More than the fullest field and the longest queue take.
const LONGEST: usize = 1200;
/// Bounds the time that a text full of broken links can take.
const MOST_TRIED: usize = 1000;

impl Puzzle {
    /// What follows the page's address, from the `#`.
    pub fn fragment(&self) -> String {
        let text = [&envelope::tag(VERSION), ".", KIND, &pack_puzzle(self)].concat();
        ["#", &text, ".", &Checksum::default().extended(&text).to_hex()].concat()
    }

    /// The first sound puzzle link in a fragment, a file or pasted text, or else what is wrong with the first
    /// one. [`ReadError::Foreign`] means that there is none.
    pub fn find(text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let text = plain(text);
        let (mut from, mut faults) = (0, Vec::new());
        while let Some((start, rest)) = find_tag(&text, from, b'.').filter(|_| faults.len() < MOST_TRIED) {
            from = start + 1;
            if rest.starts_with(KIND.as_bytes()) || rest == b"p" {
                match decode(&text[start..text.floor_char_boundary(start + LONGEST)]) {
                    Ok(puzzle) => return Ok(puzzle),
                    Err(error) => faults.push(error),
                }
            }
        }
        Err(faults.first().copied().unwrap_or(ReadError::Foreign))
    }
}

/// Whatever follows the checksum is ignored.
fn decode(text: &str) -> Result<Puzzle, ReadError> {
    let rest = envelope::read_tag(text, '.', VERSION)?.1.strip_prefix(KIND).ok_or(ReadError::Cut)?;
    if let Some((packed, tail)) = rest.split_once('.')
        && tail.starts_with(&Checksum::default().extended(&text[..text.len() - tail.len() - 1]).to_hex())
    {
        return unpack_puzzle(packed);
    }
    Err(if last_checksum(rest).is_some() { ReadError::Damaged } else { ReadError::Cut })
}
