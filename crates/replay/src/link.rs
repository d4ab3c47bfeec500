//! Runs and challenges as they arrive from other people: in a link that a chat app has handled, or in a file.

use encoding::envelope::{MAX_BYTES, ReadError, find_tag, last_checksum};
use encoding::typed::plain;

use super::{Challenge, Run};

/// Each try may read to the end of the text, so all of them together are held to this many bytes.
const MOST_BYTES_TRIED: usize = 4 * MAX_BYTES;

pub fn fragment_of(run: &Run) -> String {
    ["#", &run.encode()].concat()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Linked {
    Run(Run),
    Challenge(Challenge),
}

/// `fragment` may start with its `#`.
pub fn linked_in_fragment(fragment: &str) -> Result<Linked, ReadError> {
    if fragment.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    first_sound(&plain(fragment))
}

/// A file, or pasted text, holds a link or the text of its fragment somewhere.
pub fn linked_in_file(text: &str) -> Result<Linked, ReadError> {
    // Not its length: each byte that was not text has become three.
    if text.chars().count() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = plain(text);
    // A run in a field of a broken export must not pass for the whole file.
    first_sound(&text.split_inclusive(';').filter(|part| !is_field_with_run(part)).collect::<String>())
}

fn is_field_with_run(part: &str) -> bool {
    part.ends_with(';') && part.trim_start_matches(|c| matches!(c, 'a'..='z' | '-')).starts_with("=bf")
}

/// If none is sound, the fault is that of the one that looks most like ours.
fn first_sound(text: &str) -> Result<Linked, ReadError> {
    let last_checksum = last_checksum(text);
    let (mut from, mut tried, mut likeliest) = (0, 0, (0, None));
    while let Some((start, rest)) = find_tag(text, from, b'.').filter(|_| tried < MOST_BYTES_TRIED) {
        let is_whole = last_checksum > Some(start);
        let error = match Linked::decode(&text[start..]) {
            Ok(linked) => return Ok(linked),
            // Words after a cut make up the length that is missing.
            Err(ReadError::Damaged) if !is_whole => ReadError::Cut,
            Err(error) => error,
        };
        // Prose may mention "bf1." too. A header starts with a small number, which base64 writes as `A`.
        let likeness = 2 * u8::from(matches!(rest, [b'A', ..] | [b'c', b'.', ..]))
            + 2 * u8::from(text[..start].ends_with('#'))
            + u8::from(start == 0 || is_whole);
        if likeness > likeliest.0 {
            likeliest = (likeness, Some(error));
        }
        (from, tried) = (start + 1, tried + rest.len());
    }
    // With no whole tag, it may have been cut inside one.
    let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
    likeliest.1.map_or_else(|| Linked::decode(fragment), Err)
}

pub fn run_in_fragment(fragment: &str) -> Result<Run, ReadError> {
    linked_in_fragment(fragment)?.into_run()
}

pub fn run_in_file(text: &str) -> Result<Run, ReadError> {
    linked_in_file(text)?.into_run()
}

impl Linked {
    /// `text` starts with its tag, and nothing has altered it.
    pub fn decode(text: &str) -> Result<Self, ReadError> {
        Challenge::decode(text)
            .map_or_else(|| Run::decode(text).map(Linked::Run), |it| it.map(Linked::Challenge))
    }

    fn into_run(self) -> Result<Run, ReadError> {
        if let Linked::Run(run) = self { Ok(run) } else { Err(ReadError::Foreign) }
    }
}
